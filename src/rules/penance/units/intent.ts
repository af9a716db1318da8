import { hexesWithin, isSameHex, type Hex } from "../../core/hex";
import { clamp } from "../../core/modifiers";
import { groundAt } from "../board/board";
import { hasRoom, nearestTo } from "../board/hex-choice";
import type { Route } from "../board/paths";
import { LANDING_RADIUS } from "../board/summoning";
import { allHold } from "../cards/occasion";
import { traitsOf } from "../cards/traits";
import { gaitOf } from "../combat/movement";
import type { Support } from "../state";
import { behaviourCard, needsTarget, PRIORITIES, reachesForTarget, type BehaviourCard } from "./behaviour";
import { liveCards } from "./behaviour-deck";
import { approach, flank, reaches, retreat, routesFor, type Legs } from "./destination";
import { alliesIn, occasionIn, type Presence, type Survey } from "./survey";
import { candidatesFor, othersIn, pickTarget, type Choice } from "./targets";

// What a behaviour card would have its unit do. Nothing here changes anything, or needs a die.

export interface Intent {
  card: BehaviourCard;
  choice: Choice | null;
  route: Route;
}

/** The unit whose turn it is, and what it sees. */
export interface Outlook extends Survey {
  unit: Support;
  /** The Move that it spent by hand before it was left to itself. */
  spent: number;
}

/** What a unit does when no card's condition holds. */
export const APPROACH = behaviourCard({ name: "approach", move: "approach" });

/** A unit with no cards walks up to the nearest enemy and uses its first weapon. */
export function weaponCard({ weapons }: Support): BehaviourCard {
  const weapon = weapons.find(({ kind }) => kind === "attack");
  if (!weapon) return APPROACH;
  const { name, range, damage, traits } = weapon;
  return { ...APPROACH, name, range, steps: [{ do: "attack", damage, traits: [...traits] }] };
}

/** Null if the card's condition fails. With `chosen`, it is played on that target whatever its condition. */
export function intentOf(outlook: Outlook, card: BehaviourCard, chosen?: Presence): Intent | null {
  if (chosen) return aimed(outlook, card, { target: chosen, motive: "chosen" });
  if (card.summon && landingHexes(outlook, card).length === 0) return null;
  if (needsTarget(card)) {
    const choice = pickTarget(outlook, card.target, fitTargets(outlook, card));
    return choice && aimed(outlook, card, choice);
  }
  if (!allHold(card.when, occasionIn(outlook)) || findsNobody(outlook, card)) return null;
  return unaimed(outlook, card);
}

export function unaimed(outlook: Outlook, card: BehaviourCard): Intent {
  const legs = legsOf(outlook, card, card.move === "retreat" ? card.hexes : 0);
  return { card, choice: null, route: retreat(outlook, legs) };
}

/** The best of its cards whose condition holds: by priority, and then as printed. */
export function bestIntent(outlook: Outlook): Intent | null {
  const live = liveCards(outlook.unit);
  const rank = ({ priority }: BehaviourCard): number => PRIORITIES.indexOf(priority);
  const cards = outlook.unit.behaviour.cards.filter(({ name }) => live.includes(name));
  for (const card of cards.sort((a, b) => rank(a) - rank(b))) {
    const intent = intentOf(outlook, card);
    if (intent) return intent;
  }
  return null;
}

function fitTargets(outlook: Outlook, card: BehaviourCard): Presence[] {
  const isStuck = card.move === "hold" && reachesForTarget(card);
  return candidatesFor(outlook, card.target).filter(
    (other) =>
      allHold(card.when, occasionIn(outlook, other)) &&
      (!isStuck || reaches(outlook, outlook.self.hex, other.hex, card)),
  );
}

/** A card that is all about the enemies round its unit is no use with none there. */
function findsNobody(outlook: Outlook, card: BehaviourCard): boolean {
  const isForEnemies = card.others !== undefined && card.others.who !== "allies" && card.move === "hold";
  const leadsWithThem = card.steps[0]?.to === "others";
  const enemies = card.others && { ...card.others, who: "enemies" as const };
  return isForEnemies && leadsWithThem && !outlook.unit.behaviour.deckIsHp
    ? othersIn(outlook, enemies).length === 0
    : false;
}

function aimed(outlook: Outlook, card: BehaviourCard, choice: Choice): Intent {
  const { target } = choice;
  const legs = legsOf(outlook, card, card.move === "hold" ? 0 : card.hexes);
  const ways = {
    hold: () => routesFor(outlook, legs)[0],
    approach: () => approach(outlook, legs, target.hex, card),
    flank: () => flank(outlook, legs, target, card),
    retreat: () => retreat(outlook, legs),
  } satisfies Record<BehaviourCard["move"], () => Route>;
  return { card, choice, route: ways[card.move]() };
}

export function legsOf(outlook: Outlook, { leap }: BehaviourCard, hexes = outlook.unit.move): Legs {
  const { state, unit, spent } = outlook;
  const isRooted = traitsOf(occasionIn(outlook)).grants("cannotMove");
  const gait = gaitOf(state, unit);
  return {
    gait: leap ? { ...gait, ignoresTerrain: true } : gait,
    budget: isRooted ? 0 : Math.max(0, hexes - spent),
  };
}

/** Where a card's summoned units would stand: on the nearest safe, empty hexes, as many as may still come. */
export function landingHexes(outlook: Outlook, { summon }: BehaviourCard): Hex[] {
  if (!summon) return [];
  const { field, self, unit } = outlook;
  const minions = alliesIn(outlook).filter(
    (ally) => ally.unit.kind === "support" && ally.unit.summoner === unit.id,
  );
  const safe = hexesWithin(self.hex, LANDING_RADIUS).filter(
    (hex) => !isSameHex(self.hex, hex) && hasRoom(field, hex) && !groundAt(field.board, hex).hazard,
  );
  return nearestTo(self.hex, safe).slice(0, clamp(summon.most - minions.length, 0, summon.count));
}
