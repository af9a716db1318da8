import type { Modifier } from "../core/modifiers";
import type { Hit } from "./commands";
import type { Check, ServiceEntry } from "./state";
import type { AttackResult, Side } from "./combat/attack-tables";
import type { Component, Condition, CorruptionEvent } from "./combat/casket-tables";
import type { GritResult, Trigger } from "./pilot/pilot-tables";
import type { Shop } from "./campaign/shop-tables";
import type { Fibre, ThreadState } from "./threads/thread-tables";
import type { WoundCard, WoundState } from "./pilot/wound-tables";

export type HitSource = "damage" | "bleeding" | "strain" | "overcharge";
export type SnapCause =
  "damage" | "critical" | "patch" | "overheating" | "taint" | "rebellion" | "dramatic" | "overuse";
export type RepairResult = "fragile" | "failing" | "unfixable";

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
  /** "" with no target on the table. */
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
}

/** What each event says, besides its type and whom it happened to. */
export interface PenanceEvents {
  // Of a casket or support unit.
  hit: { amount: number; hp: number; critical: boolean; source: HitSource };
  wreckHit: { amount: number };
  healed: { amount: number; hp: number };
  heatChanged: { amount: number; heat: number };
  taintChanged: { amount: number; taint: number };
  taintOverload: object;
  componentDamaged: { component: Component; amount: number; condition: Condition };
  neuralFeedback: object;
  capsuleBreach: object;
  destroyed: object;
  snapRoll: { die: number; needed: number; snapped: boolean };
  overheated: { die: number; needed: number; snapped: boolean };
  threadHeld: { thread: number };
  threadSnapped: { thread: number; cause: SnapCause };
  threadSet: { thread: number; state: ThreadState; fibre: Fibre };
  threadsCut: { threads: number[] };
  threadsRegrown: { threads: number[] };
  threadsReplaced: { threads: number[]; shop: Shop; fibre: Fibre; cost: number; days: number };
  fieldRepair: Tally & { repairer: string; thread: number; result: RepairResult };
  corruptionEvent: { event: CorruptionEvent };
  paralysed: object;
  paralysisEnded: object;
  extractionClock: { turns: number };
  extracted: { rescuer: string; inTime: boolean };
  precisionControl: Test;
  overcharged: object;
  spSpent: { amount: number; sp: number };
  attack: AttackReport;
  moved: { hexes: number };
  pivoted: { sides: number };
  initiative: Tally;
  turnStarted: { sp: number };
  dissociation: { die: number; lapsed: boolean };
  /** No die is rolled at full Heat. */
  strain: { die: number | null; total: number; spLost: number };
  needsRepair: { severed: number[]; fragile: number[]; urgent: number[] };
  downtime: { days: number; shopDays: number; restored: boolean };

  // Of a pilot.
  linked: { casket: string };
  unlinked: { casket: string };
  checkOwed: { check: Check };
  checkCancelled: { check: Check; by: "disconnect" | "waived" | "lostTurn" };
  nerveShock: Test;
  corruptionSave: Test;
  pilotCheck: Test;
  gritCheck: Tally & { trigger: Trigger; result: GritResult; card: WoundCard };
  woundTaken: { card: WoundCard; state: WoundState; fingers: number[] };
  woundRemoved: { card: WoundCard };
  woundsHealed: { cards: WoundCard[] };
  injuryLasts: { card: WoundCard };
  gritRose: { grit: number };
  nerveDamage: { penalty: number; retire: boolean };
  decayGained: { decay: number; trigger: Trigger };
  decaySpent: { decay: number };
  died: object;
  abandoned: { moraleLost: number };
  turnLost: object;
  missionStarted: { name: string };
  missionEnded: { entry: ServiceEntry; missions: number };
}

export type PenanceEvent = {
  [Type in keyof PenanceEvents]: { type: Type; actor: string } & PenanceEvents[Type];
}[keyof PenanceEvents];
