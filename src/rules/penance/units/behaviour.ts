import * as v from "valibot";
import { whole, words } from "../../core/schemas";
import type { Place } from "../board/board";
import { SIZES } from "../board/terrain";
import { stepsIn, subjectOf, title } from "../cards/card";
import type { TraitSource } from "../cards/card-state";
import { REQUIREMENTS, size, STEP, TRAIT, yes, type AttackStep } from "../cards/vocabulary";

// How a unit that is not a casket plays itself. A card says whom it picks and how it moves; the rest is the
// vocabulary of the caskets' cards.

/** From the most pressing. */
export const PRIORITIES = ["critical", "high", "medium", "low"] as const;

export const ENEMY_CRITERIA = ["nearest", "farthest", "weakest", "mostTainted", "mostBleeding"] as const;
export const CRITERIA = [...ENEMY_CRITERIA, "ally", "casket", "woundedAlly", "wreck"] as const;
export type Criterion = (typeof CRITERIA)[number];

export const MOVEMENTS = ["hold", "approach", "flank", "retreat"] as const;
export type Movement = (typeof MOVEMENTS)[number];

export const ORDERS = ["rally", "attack", "defend", "hold"] as const;
export type Order = (typeof ORDERS)[number];

export const UNIT_RANKS = ["support", "swarm", "elite", "boss"] as const;

const BEHAVIOUR_LIMITS = { cards: 30, copies: 12, phases: 4, cardsATurn: 5, summons: 6 };

/** What a printed d6 of damage counts as, where it is not rolled. */
export const DAMAGE_A_DIE = 2;

const steps = v.optional(v.array(STEP), []);
const traits = v.optional(v.array(TRAIT), []);
const hexes = whole(1, 30);

const AREA = v.strictObject({
  who: v.picklist(["enemies", "allies", "all"]),
  /** The whole map, if left out. */
  within: v.optional(size),
  of: v.optional(v.picklist(["self", "target"]), "self"),
  max: v.optional(size),
});
export type Area = v.InferOutput<typeof AREA>;

const CARD_FIELDS = {
  name: title,
  copies: v.optional(whole(1, BEHAVIOUR_LIMITS.copies), 1),
  priority: v.optional(v.picklist(PRIORITIES), "medium"),
  /** It joins the deck as this phase begins. */
  phase: v.optional(whole(1, BEHAVIOUR_LIMITS.phases), 1),
  /** It leaves the deck once played. */
  once: yes,
  /** Those that ask about the target narrow whom it may pick. */
  when: REQUIREMENTS,
  target: v.optional(v.picklist(CRITERIA), "nearest"),
  move: v.optional(v.picklist(MOVEMENTS), "hold"),
  /** In place of the unit's Move. */
  hexes: v.optional(hexes),
  /** This move ignores the ground, as a flyer's does. */
  leap: yes,
  range: v.optional(hexes, 1),
  minRange: v.optional(hexes, 1),
  others: v.optional(AREA),
  /** Each of the others is spared by a Corruption Save, or by 1d6 + Grit that reaches this. */
  save: v.optional(v.union([v.literal("taint"), whole(2, 9)])),
  steps,
  /** Hexes that it then backs away. */
  withdraw: v.optional(hexes),
  summon: v.optional(
    v.strictObject({
      /** The UUID of its actor. */
      unit: words(200),
      name: title,
      count: whole(1, BEHAVIOUR_LIMITS.summons),
      /** The most that may stand at once. */
      most: v.optional(whole(1, BEHAVIOUR_LIMITS.summons), BEHAVIOUR_LIMITS.summons),
    }),
  ),
};

const BEHAVIOUR_CARD = v.strictObject(CARD_FIELDS);
export type BehaviourCard = v.InferOutput<typeof BEHAVIOUR_CARD>;

/** What a unit does in place of the usual answer to an order. One that `refuses` draws as ever. */
const RESPONSE = v.optional(v.union([v.literal("refuses"), BEHAVIOUR_CARD]));

export const BEHAVIOUR = v.strictObject({
  rank: v.optional(v.picklist(["", ...UNIT_RANKS])),
  /** Its damage is printed in d6, and written here at `DAMAGE_A_DIE` each. */
  dice: yes,
  flying: yes,
  immovable: yes,
  blocksSight: yes,
  /** It takes no turn of its own. */
  inert: yes,
  traits,
  cards: v.optional(v.pipe(v.array(BEHAVIOUR_CARD), v.maxLength(BEHAVIOUR_LIMITS.cards)), []),
  cardsATurn: v.optional(whole(1, BEHAVIOUR_LIMITS.cardsATurn), 1),
  /** Its deck is its HP: damage loses cards, and a phase's cards replace older ones. */
  deckIsHp: yes,
  /** The second phase and those after, each from the first time that its HP falls this low. */
  phases: v.optional(
    v.pipe(
      v.array(v.strictObject({ name: title, at: size, traits })),
      v.maxLength(BEHAVIOUR_LIMITS.phases - 1),
    ),
    [],
  ),
  /** The first time that it would be destroyed, it returns with this HP. */
  rebirth: v.optional(v.strictObject({ name: title, hp: size })),
  /** What happens round it as it is destroyed. */
  lastAct: v.optional(BEHAVIOUR_CARD),
  orders: v.optional(
    v.strictObject({ rally: RESPONSE, attack: RESPONSE, defend: RESPONSE, hold: RESPONSE }),
    {},
  ),
  /** What the table must see to. */
  reminders: v.optional(v.array(v.pipe(words(400), v.nonEmpty())), []),
});
export type Behaviour = v.InferOutput<typeof BEHAVIOUR>;

/** Of a unit that has none written: it walks up to the nearest enemy and uses its weapon. */
export const PLAIN_BEHAVIOUR: Behaviour = v.parse(BEHAVIOUR, {});

/** What a unit's behaviour says of it on the board. */
export function buildOf({ rank, flying, immovable, blocksSight }: Behaviour): Partial<Place> {
  return {
    flies: flying ?? false,
    immovable: immovable ?? false,
    blocksSight: blocksSight ?? false,
    ...(rank === "boss" && { size: SIZES.colossus }),
  };
}

/** Its own traits, and those of each phase that it has reached. */
export function behaviourSources({ traits, phases }: Behaviour, phase: number): TraitSource[] {
  return [
    { id: "nature", source: "nature", traits },
    ...phases.slice(0, phase - 1).map(({ name, traits }) => ({ id: name, source: "nature", name, traits })),
  ];
}

export function behaviourCard(written: v.InferInput<typeof BEHAVIOUR_CARD>): BehaviourCard {
  return v.parse(BEHAVIOUR_CARD, written);
}

export function picksEnemy({ target }: BehaviourCard): boolean {
  return ENEMY_CRITERIA.some((criterion) => criterion === target);
}

/** Whether its steps need the target within range. */
export function reachesForTarget(card: BehaviourCard): boolean {
  return card.others?.of === "target" || card.steps.some((step) => subjectOf(step) === "target");
}

export function needsTarget(card: BehaviourCard): boolean {
  const asks = card.when?.some((one) => "of" in one && one.of === "target") ?? false;
  const measures = card.when?.some((one) => "count" in one && one.count === "range") ?? false;
  return reachesForTarget(card) || asks || measures || card.move === "approach" || card.move === "flank";
}

export function attackOn({ steps }: BehaviourCard): AttackStep | undefined {
  return steps.find((step): step is AttackStep => step.do === "attack" && subjectOf(step) === "target");
}

/** Every card that a unit can come to play. */
function allCards({ cards, lastAct, orders }: Behaviour): BehaviourCard[] {
  return [...cards, lastAct, ...Object.values(orders)].filter((card) => typeof card === "object");
}

/** What the schema lets through, and the rules could not play as it reads. */
export function behaviourFlaws(behaviour: Behaviour, maxHp: number): string[] {
  const { cards, phases, deckIsHp, lastAct } = behaviour;
  const opening = cards.reduce((count, card) => count + (card.phase === 1 ? card.copies : 0), 0);
  const flaws = {
    "two cards have one name": new Set(cards.map(({ name }) => name)).size < cards.length,
    "a card belongs to a phase that the unit does not have": cards.some(
      ({ phase }) => phase > phases.length + 1,
    ),
    "each phase must begin at less HP than the last": phases.some(
      ({ at }, index) => at >= (phases[index - 1]?.at ?? maxHp),
    ),
    "a deck that is HP must open with one card a point": deckIsHp === true && opening !== maxHp,
    "a last act neither moves nor has a target": lastAct !== undefined && needsTarget(lastAct),
    "a step acts on others that its card does not have": allCards(behaviour).some(
      (card) => !card.others && (card.save !== undefined || stepsIn(card).some(({ to }) => to === "others")),
    ),
    "a card's nearest hex is beyond its range": allCards(behaviour).some(
      ({ minRange, range }) => minRange > range,
    ),
  };
  return Object.entries(flaws).flatMap(([flaw, found]) => (found ? flaw : []));
}
