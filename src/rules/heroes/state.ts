import type { Waiting } from "../core/waiting";

export const ATTRIBUTES = ["prowess", "agility", "brains", "charm"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const ROLES = ["hero", "villain", "extra"] as const;

/** `unconscious` after a failed Guts roll, `out` at 0 Guts. The next scene ends both. */
export const HERO_CONDITIONS = ["up", "unconscious", "out"] as const;
export type HeroCondition = (typeof HERO_CONDITIONS)[number];

/** The most that an attribute, an ability or Resources can be. */
export const MAX_RATING = 5;
/** The most that an Active Effect can make one of them. Each point is a die to roll, and to weigh for the odds. */
export const MAX_BOOSTED_RATING = 20;

export const TARGET_NUMBERS = { normal: 15, difficult: 20, nearImpossible: 30 };

export interface Ability {
  readonly id: string;
  readonly name: string;
  rank: number;
}

/** A roll that a hero owes: an answer to another's action, or a Guts roll. */
export interface Demand extends Waiting {
  kind: "oppose" | "guts";
  /** What must be beaten: the opponent's Result, or the damage. */
  against: number;
  /** Of an opposed action: who made it, with how many dice, and whether a win does damage. */
  opponent: string;
  dice: number;
  attack: boolean;
}

export interface Hero {
  readonly kind: "hero";
  readonly id: string;
  /** Nobody is waited for: Guts is rolled as the damage lands. */
  readonly rollsAtOnce: boolean;
  /** Extra ability points for a good background. */
  readonly award: number;
  attributes: Record<Attribute, number>;
  abilities: Ability[];
  resources: number;
  guts: number;
  condition: HeroCondition;
  /** Reward points in hand. */
  points: number;
  /** Reward points spent, which the creation budgets do not count. */
  raised: { attributes: number; abilities: number };
  pending: Demand[];
}
