import * as v from "valibot";
import type { Rolling } from "../../core/dice";
import { distance, HEX, hexOf, type Hex } from "../../core/hex";
import { piece } from "../../core/schemas";
import type { Field } from "../board/field";
import { fighterAt } from "../board/on-board";
import { askToDiscard } from "../cards/discards";
import { addEffect } from "../cards/effects";
import { cardsIn, hasDeck } from "../cards/piles";
import type { Trait } from "../cards/vocabulary";
import { isWreck, takeHit } from "../combat/hit";
import { act } from "../combat/sp";
import { requireTurn } from "../combat/turn-marks";
import { crewOf } from "../crew";
import { defineCommand, type PenancePlay } from "../play";
import type { Casket } from "../state";
import type { Camp, ObjectiveOf, Scenario } from "./scenario";
import { campOf, casketsOf, hexesToSite, roundOf, sceneOf } from "./standing";

declare module "../events" {
  interface PenanceEvents {
    chargePlanted: { charges: number };
    detonated: { reactors: number; ruined: number };
    stunned: object;
    scanned: { found: boolean };
    revealed: object;
  }
}

export const PLANT_COST = 3;
export const DETONATE_COST = 1;
export const BLAST = { radius: 5, damage: 8 };
export const SCAN = { cost: 4, radius: 5, range: 8 };

const DARKNESS: Trait[] = [
  { modify: "targetNumber", by: 2 },
  { grant: "cannotAttack", if: [{ count: "range", atLeast: 7 }] },
];

const DEED = { casket: piece, scenario: piece };

interface Sabotage {
  scenario: Scenario;
  field: Field;
  terms: ObjectiveOf<"sabotage">;
  casket: Casket;
  hex: Hex;
}

function sabotageBy(play: PenancePlay, command: { casket: string; scenario: string }, camp: Camp): Sabotage {
  const casket = play.get(command.casket, "casket");
  const { scenario, field } = sceneOf(play, command.scenario);
  const terms = scenario.briefing.objective;
  const place = field.places.find(({ unit }) => unit === casket.id);
  if (terms.kind !== "sabotage" || scenario.ending || !place) play.refuse({ reason: "noScenario" });
  if (campOf(place) !== camp) play.refuse({ reason: "wrongCamp", actor: casket.id });
  requireTurn(play, casket);
  return { scenario, field, terms, casket, hex: hexOf(place.at) };
}

/** The reactors that still stand and have no charge. */
export function untouched({ charges, ruined }: Scenario, { reactors }: ObjectiveOf<"sabotage">): string[] {
  return reactors.filter((site) => !ruined.includes(site) && !charges.some(({ id }) => id === site));
}

export function reveal(play: PenancePlay, scenario: Scenario, field: Field): void {
  if (scenario.revealed) return;
  scenario.revealed = true;
  for (const { unit } of casketsOf(field, "crew")) play.emit({ type: "revealed", actor: unit });
}

export const plant = defineCommand({
  schema: DEED,
  args: null,
  rights: ({ casket }) => casket,
  map: () => "ground",
  run(play: PenancePlay, command) {
    const { scenario, field, terms, casket, hex } = sabotageBy(play, command, "crew");
    const site = untouched(scenario, terms).find((one) => hexesToSite(field, hex, one) <= 1);
    if (!site) play.refuse({ reason: "noReactor", actor: casket.id });
    const hasCard = cardsIn(casket, "hand").length > 0;
    if (hasDeck(casket) && !hasCard) play.refuseUnlessForced({ reason: "noCardToSpare", actor: casket.id });
    scenario.charges.push({ id: site, round: roundOf(scenario) });
    play.emit({ type: "chargePlanted", actor: casket.id, charges: scenario.charges.length });
    act(play, casket, PLANT_COST);
    if (hasCard) askToDiscard(play, casket, 1);
  },
});

/** The charges that were planted on an earlier turn. */
export function primed(scenario: Scenario): string[] {
  return scenario.charges.filter(({ round }) => round < roundOf(scenario)).map(({ id }) => id);
}

export const detonate = defineCommand({
  schema: DEED,
  args: null,
  rights: ({ casket }) => casket,
  map: () => "everyone",
  *run(play: PenancePlay, command) {
    const { scenario, field, casket } = sabotageBy(play, command, "crew");
    const sites = primed(scenario);
    if (sites.length === 0) play.refuse({ reason: "noCharges", actor: casket.id });
    const wasLit = scenario.ruined.length === 0;
    scenario.ruined.push(...sites);
    scenario.charges = scenario.charges.filter(({ id }) => !sites.includes(id));
    play.emit({
      type: "detonated",
      actor: casket.id,
      reactors: sites.length,
      ruined: scenario.ruined.length,
    });
    act(play, casket, DETONATE_COST);
    reveal(play, scenario, field);

    for (const place of field.places) {
      const unit = fighterAt(play.state, place);
      const isCaught = sites.some((site) => hexesToSite(field, hexOf(place.at), site) <= BLAST.radius);
      if (unit?.kind === "casket" && isCaught && !isWreck(unit)) yield* blast(play, unit);
      if (unit && wasLit && !isWreck(unit))
        addEffect(play, unit, { traits: DARKNESS, until: "mission" }, { name: "", origin: "darkness" });
    }
  },
});

function* blast(play: PenancePlay, casket: Casket): Rolling<void> {
  yield* takeHit(play, casket, { amount: BLAST.damage }, "damage");
  if (isWreck(casket)) return;
  const { pilot } = crewOf(play.state, casket);
  if (pilot) pilot.lostTurn = true;
  else casket.spOwed += casket.frame.sp;
  play.emit({ type: "stunned", actor: casket.id });
}

export const scan = defineCommand({
  schema: { ...DEED, centre: v.optional(HEX) },
  args: null,
  rights: ({ casket }) => casket,
  map: () => "ground",
  run(play: PenancePlay, command) {
    const { scenario, field, casket, hex } = sabotageBy(play, command, "enemy");
    const { centre = hex } = command;
    const away = distance(hex, centre);
    if (scenario.revealed) play.refuse({ reason: "nobodyHidden" });
    if (away > SCAN.range)
      play.refuseUnlessForced({
        reason: "outOfRange",
        actor: casket.id,
        details: { distance: away, reach: SCAN.range },
      });
    const found = casketsOf(field, "crew").some(({ at }) => distance(hexOf(at), centre) <= SCAN.radius);
    play.emit({ type: "scanned", actor: casket.id, found });
    act(play, casket, SCAN.cost);
    if (found) reveal(play, scenario, field);
  },
});
