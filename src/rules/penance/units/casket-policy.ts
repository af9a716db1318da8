import type { CommandOf } from "../../core/command";
import { cardCost, deedObstacle, deedOf, firstAttack, othersInReach, type Deed } from "../cards/card-play";
import type { DeckCard } from "../cards/card-state";
import { SALVAGE, scrapInHand, type salvage } from "../cards/deck-actions";
import { deedsOf, obstacleTo, type doDeed } from "../cards/deeds";
import { lockOn } from "../cards/locks";
import { cardOf, cardsIn, hasDeck } from "../cards/piles";
import type { playCard } from "../cards/play-card";
import type { attack } from "../combat/attack";
import { attackObstacle, weaponObstacle } from "../combat/attack-obstacles";
import { PLAIN_SITUATION } from "../combat/attack-plan";
import { strainFrom } from "../combat/heat";
import type { Situation } from "../combat/schemas";
import { inertia } from "../combat/sp";
import { vent, VENT } from "../combat/strain";
import { maxHp } from "../combat/wreck";
import { crewOf } from "../crew";
import type { Casket, Fighter, PenanceState } from "../state";
import { attackWorth, deedWorth, preparesAttack } from "./card-worth";

// A plain way to play a casket's turn, with a deck or without. It looks no further than its next action, and is asked
// again after each. Where the casket stands is its caller's to settle, by `reachesOf`.

/** An enemy, and how an attack on it would be made from where the casket stands. */
export interface Foe {
  unit: Fighter;
  situation: Situation;
}

export type CasketAction = CommandOf<{
  attack: typeof attack;
  playCard: typeof playCard;
  doDeed: typeof doDeed;
  salvage: typeof salvage;
  vent: typeof vent;
}>;

interface Option {
  action: CasketAction;
  worth: number;
  sp: number;
  role: "attack" | "preparation" | "other";
}

/** The most actions that a caller should ask for in one turn. Only what costs nothing could go on longer. */
export const MOST_ACTIONS = 20;

/** An attack that a casket could pay for now: how near it must be, and what it costs. */
export interface Reach {
  min: number;
  max: number;
  sp: number;
}

export function reachesOf(state: PenanceState, casket: Casket): Reach[] {
  const crew = crewOf(state, casket);
  const ofWeapons = casket.weapons
    .filter((weapon) => weapon.kind === "attack" && !weaponObstacle(state, casket, weapon))
    .map(({ range, cost }) => ({ min: 1, max: range, sp: cost }));
  const ofCards = cardsIn(casket, "hand").flatMap((card) => {
    const { range, steps = [] } = cardOf(casket, card) ?? {};
    const sp = cardCost({ state, casket, card })?.sp ?? Infinity;
    const strikes = steps.some((step) => step.do === "attack");
    return range && strikes && sp <= casket.sp && !lockOn(crew, card) ? { ...range, sp } : [];
  });
  return [...ofWeapons, ...ofCards];
}

/**
 * What the casket does next, or null once it is done: it vents if it is straining, readies an attack that it can
 * still pay for, attacks for the most damage a point of SP, and spends what is left on whatever does it good.
 */
export function nextAction(state: PenanceState, casket: Casket, foes: readonly Foe[]): CasketAction | null {
  if (inertia(crewOf(state, casket)) || casket.deck.phase === "lost") return null;
  if (casket.heat >= strainFrom(crewOf(state, casket)) && casket.sp >= VENT.cost)
    return { type: "vent", casket: casket.id };
  if (scrapInHand(casket).length >= SALVAGE.scrap && cardsIn(casket, "deck").length > 0)
    return { type: "salvage", casket: casket.id };

  // Of equal choices the first is taken, which is then on the weakest foe.
  const standing = foes.filter(({ unit }) => unit.hp > 0).sort((a, b) => a.unit.hp - b.unit.hp);
  const options = (
    hasDeck(casket) ? cardOptions(state, casket, standing) : weaponOptions(state, casket, standing)
  )
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth / (b.sp + 1) - a.worth / (a.sp + 1));
  const strike = options.find(({ role }) => role === "attack");
  const before = options.find(({ role, sp }) =>
    role === "preparation" ? strike && sp + strike.sp <= casket.sp : role === "other" && sp === 0,
  );
  return (
    (before ?? strike ?? options.find(({ role }) => role === "other"))?.action ?? factionDeed(state, casket)
  );
}

function weaponOptions(state: PenanceState, attacker: Casket, foes: readonly Foe[]): Option[] {
  const weapons = attacker.weapons.filter(({ kind }) => kind === "attack");
  return weapons.flatMap((weapon) =>
    foes.flatMap(({ unit: target, situation }): Option[] => {
      const made = { state, attacker, weapon, target, situation };
      if (attackObstacle(made)) return [];
      const action = {
        type: "attack",
        attacker: attacker.id,
        weapon: weapon.id,
        target: target.id,
        situation,
      } as const;
      return [{ action, worth: attackWorth(made), sp: weapon.cost, role: "attack" }];
    }),
  );
}

function cardOptions(state: PenanceState, casket: Casket, foes: readonly Foe[]): Option[] {
  const distinct = new Map(cardsIn(casket, "hand").map((card) => [`${card.key} ${card.grip}`, card]));
  return [...distinct.values()].flatMap((card) => {
    const definition = cardOf(casket, card);
    if (!definition || definition.kind === "passive" || definition.kind === "reaction") return [];
    const aims = definition.target === "enemy" ? foes : [undefined];
    return aims.flatMap((foe) =>
      (definition.boost ? [true, false] : [false]).flatMap((boosted) => {
        const choices = { target: foe?.unit, situation: foe?.situation, boosted, confirmed: false };
        const deed = deedOf({ state, casket, card, ...choices });
        return deed ? optionFor(withOthers(deed, foes), card) : [];
      }),
    );
  });
}

function withOthers(deed: Deed, foes: readonly Foe[]): Deed {
  const reached = othersInReach(deed).flatMap((id) => foes.filter(({ unit }) => unit.id === id));
  return { ...deed, others: reached.slice(0, deed.definition.others?.max) };
}

function optionFor(deed: Deed, card: DeckCard): Option[] {
  if (deedObstacle(deed)) return [];
  const { casket, target, situation = PLAIN_SITUATION, others = [], boosted: boost } = deed;
  const action: CasketAction = {
    type: "playCard",
    casket: casket.id,
    card: card.id,
    target: target?.id,
    situation,
    boost,
    confirm: false,
    pay: [],
    others: others.map((one) => ({ target: one.unit.id, situation: one.situation })),
  };
  return [{ action, role: roleOf(deed), worth: deedWorth(deed), sp: cardCost({ ...deed, card })?.sp ?? 0 }];
}

function roleOf(deed: Deed): Option["role"] {
  if (firstAttack(deed)) return "attack";
  return preparesAttack(deed) ? "preparation" : "other";
}

function factionDeed(state: PenanceState, casket: Casket): CasketAction | null {
  const canMend = casket.hp < maxHp(casket) && cardsIn(casket, "graveyard").some(({ spent }) => !spent);
  const deed = deedsOf(casket)
    .filter((name) => name === "carveRune" || (name === "scrapMend" && canMend))
    .find((name) => !obstacleTo(state, casket, name, null));
  return deed ? { type: "doDeed", casket: casket.id, deed } : null;
}
