import type { Modifier } from "../core/modifiers";
import type { AttackResult, Side } from "./combat/attack-tables";
import type { Hit } from "./combat/schemas";

export type HitSource =
  | "damage"
  | "bleeding"
  | "bleed"
  | "strain"
  | "overcharge"
  | "collision"
  | "fall"
  | "hazard"
  | "splash";
export type SnapCause =
  | "damage"
  | "critical"
  | "patch"
  | "overheating"
  | "taint"
  | "rebellion"
  | "dramatic"
  | "overuse";
export type RepairResult = "fragile" | "failing" | "unfixable";

/** On an event that would hurt a pilot, where none is there to feel it. */
export interface Felt {
  unfelt?: true;
}

/** One die and what was added to it. */
export interface Tally {
  die: number;
  modifiers: Modifier[];
  total: number;
}

export interface Test extends Tally {
  dc: number;
  passed: boolean;
}

export interface AttackReport {
  /** The weapon's name. */
  weapon: string;
  /** "" with no target. */
  target: string;
  side: Side;
  targetNumber: Modifier[];
  /** What each attack die is worth, and whether it was kept. */
  dice: { worth: number; kept: boolean }[];
  roll: Modifier[];
  total: number;
  result: AttackResult;
  /** The damage before defence dice; empty on a miss. */
  damage: Modifier[];
  /** The faces of the defence dice. */
  defence: number[];
  /** What is left to apply to the target; null on a miss. */
  hit: Hit | null;
  /** The attack dealt that hit itself. */
  dealt?: boolean;
  /** The target was a wreck already, so the hit does nothing. */
  wreck?: true;
}

/** What each event says, besides its type and whom it happened to. Each rule's file adds those that it emits. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled in by declaration merging
export interface PenanceEvents {}

export type PenanceEvent = {
  [Type in keyof PenanceEvents]: { type: Type; actor: string } & PenanceEvents[Type];
}[keyof PenanceEvents];
