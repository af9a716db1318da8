import * as v from "valibot";
import { gmOnly } from "../../core/command";
import type { Rolling } from "../../core/dice";
import { flag, piece } from "../../core/schemas";
import type { Field } from "../board/field";
import { fighterAt } from "../board/on-board";
import { isWreck, takeHit } from "../combat/hit";
import { defineCommand, type PenancePlay } from "../play";
import { moveCaravan } from "./escort";
import { endOnHill, startOnHill } from "./hill";
import { reveal } from "./sabotage";
import { CAMPS, roundNumber, type Camp, type ObjectiveOf, type Scenario, type Verdict } from "./scenario";
import { campOf, casketsOf, isOnSite, isSensed, rivalOf, sceneOf, verdictOn } from "./standing";

// A scenario's part in a fight. The tracker sends these, each as a consequence of the action that called for it.

declare module "../events" {
  interface PenanceEvents {
    scored: { camp: Camp; points: number; score: number };
    spireShattered: object;
    scenarioEnded: Verdict & { reward: string };
  }
}

const CATHEDRAL_POINTS = 2;
const SHATTER_DAMAGE = 10;

/** Each of these names a unit on the map, by which the map is found. */
const ON_THE_MAP = { unit: piece, scenario: piece };

function conclude(play: PenancePlay, scenario: Scenario, actor: string, verdict: Verdict | null): void {
  if (!verdict || scenario.ending) return;
  Object.assign(scenario, verdict);
  const reward = (verdict.winner === "crew" && scenario.briefing.reward) || "";
  play.emit({ type: "scenarioEnded", actor, ...verdict, reward });
}

export const scenarioTurn = defineCommand({
  schema: { ...ON_THE_MAP, phase: v.picklist(["start", "end"]), round: roundNumber },
  args: null,
  rights: gmOnly,
  about: ({ unit }) => unit,
  map: () => "everyone",
  *run(play: PenancePlay, { phase, round, ...command }) {
    const { scenario, field } = sceneOf(play, command.scenario);
    const { objective, rounds = Infinity } = scenario.briefing;
    const unit = play.get(command.unit, "casket", "support", "pilot");
    const place = field.places.find((one) => one.unit === unit.id);
    if (scenario.ending || !place || unit.kind !== "casket") return;
    const win = (ending: Verdict["ending"]): void => {
      conclude(play, scenario, unit.id, { winner: campOf(place), ending });
    };

    if (objective.kind === "hill" && round <= rounds) {
      const isOn = isOnSite(field, place, objective.site) && !isWreck(unit);
      if (phase === "start" && isOn) yield* startOnHill(play, unit);
      if (phase === "end" && (yield* endOnHill(play, scenario, unit, isOn)) >= objective.turns) win("held");
    }
    if (phase === "start" || campOf(place) !== "crew") return;
    if (objective.kind === "escort" && scenario.caravanRound < round) {
      scenario.caravanRound = round;
      if (yield* moveCaravan(play, field, objective)) win("delivered");
    }
    const isDone = objective.kind === "sabotage" && scenario.ruined.length >= objective.needed;
    if (isDone && !isWreck(unit) && isOnSite(field, place, objective.exit)) win("escaped");
  },
});

export const endRound = defineCommand({
  schema: { ...ON_THE_MAP, round: roundNumber },
  args: null,
  rights: gmOnly,
  map: () => "everyone",
  *run(play: PenancePlay, { round, unit: actor, ...command }) {
    const { scenario, field } = sceneOf(play, command.scenario);
    if (scenario.ending || round <= scenario.round) return;
    scenario.round = round;
    const { objective, rounds = Infinity } = scenario.briefing;
    if (objective.kind === "control")
      conclude(play, scenario, actor, score(play, scenario, field, objective));
    if (objective.kind === "hill" && round === rounds) yield* shatter(play, scenario, field, actor);

    const hasTime = objective.kind === "sabotage" && scenario.ruined.length >= objective.needed;
    if (round >= rounds && objective.kind !== "hill" && !hasTime)
      conclude(play, scenario, actor, { winner: "enemy", ending: "outOfTime" });
  },
});

/** What a camp would score if the round ended now. */
export function pointsOf(field: Field, camp: Camp, { shrines, cathedral }: ObjectiveOf<"control">): number {
  const holding = (side: Camp, site: string): number =>
    casketsOf(field, side).filter((place) => isOnSite(field, place, site)).length;
  const held = (site: string): number => (holding(rivalOf(camp), site) > 0 ? 0 : holding(camp, site));
  return shrines.reduce((points, site) => points + held(site), held(cathedral) > 0 ? CATHEDRAL_POINTS : 0);
}

function score(
  play: PenancePlay,
  scenario: Scenario,
  field: Field,
  terms: ObjectiveOf<"control">,
): Verdict | null {
  for (const camp of CAMPS) {
    const points = pointsOf(field, camp, terms);
    const [scorer] = casketsOf(field, camp);
    if (points === 0 || !scorer) continue;
    scenario.score[camp] += points;
    play.emit({ type: "scored", actor: scorer.unit, camp, points, score: scenario.score[camp] });
  }
  const { score: totals } = scenario;
  const winner = CAMPS.find((camp) => totals[camp] >= terms.toWin && totals[camp] > totals[rivalOf(camp)]);
  return winner ? { winner, ending: "points" } : null;
}

function* shatter(play: PenancePlay, scenario: Scenario, field: Field, actor: string): Rolling<void> {
  scenario.holders = [];
  play.emit({ type: "spireShattered", actor });
  for (const unit of field.places.flatMap((place) => fighterAt(play.state, place) ?? []))
    if (!isWreck(unit)) yield* takeHit(play, unit, { amount: SHATTER_DAMAGE }, "damage");
}

/** Looks the field over after an action. As a rule it finds nothing, and is then not sent. */
export const judge = defineCommand({
  schema: { ...ON_THE_MAP, attacked: v.optional(flag), corrupted: v.optional(piece) },
  args: null,
  rights: gmOnly,
  map: () => "everyone",
  run(play: PenancePlay, { unit, attacked, corrupted, ...command }) {
    const { scenario, field } = sceneOf(play, command.scenario);
    const { objective } = scenario.briefing;
    if (scenario.ending) return;
    if (objective.kind === "sabotage" && (attacked || isSensed(field))) reveal(play, scenario, field);
    if (objective.kind === "hill") {
      const stays = ({ id }: { id: string }): boolean =>
        field.places.some(
          (place) => place.unit === id && !place.isWreck && isOnSite(field, place, objective.site),
        );
      for (const { id } of scenario.holders.filter((holder) => !stays(holder)))
        play.emit({ type: "hillHeld", actor: id, turns: 0 });
      scenario.holders = scenario.holders.filter(stays);
    }
    const pilot = corrupted === undefined ? null : play.get(corrupted, "pilot");
    const isLost =
      objective.kind === "boss" &&
      field.places.some((place) => place.unit === pilot?.casket && campOf(place) === "crew");
    const verdict = verdictOn(play.state, scenario, field);
    conclude(play, scenario, unit, isLost ? { winner: "enemy", ending: "corrupted" } : verdict);
  },
});
