import type { Cover, Height, Side } from "./combat/attack-tables";
import type { Component } from "./combat/casket-tables";
import type { CheckKind, Trigger } from "./pilot/pilot-tables";
import type { Shop } from "./campaign/shop-tables";
import type { Fibre, ThreadState } from "./threads/thread-tables";
import type { WoundCard } from "./pilot/wound-tables";

/** One application of damage, at its size after defence. */
export interface Hit {
  amount: number;
  critical?: boolean;
  breach?: boolean;
  componentDamage?: number;
  /** Where the Component Damage lands; rolled if left out. */
  component?: Component;
  /** Destroys that component outright. */
  destroysComponent?: boolean;
  heat?: number;
}

/** Where an attack is made from, as read off the map or entered by hand. */
export interface Situation {
  range: number;
  /** The target's side that is struck. */
  side: Side;
  /** The attacker's side on which the target lies. */
  bearing: Side;
  attackerMoved: number;
  defenderMoved: number;
  cover: Cover;
  height: Height;
  /** The table's own adjustments, on top of all that the rules give. */
  extraTarget: number;
  extraRoll: number;
  extraDamage: number;
  extraDefense: number;
  extraAdvantage: number;
}

export interface AttackOrder {
  attacker: string;
  weapon: string;
  /** Left out when the target is not on the table. */
  target?: string;
  component?: Component;
  situation: Situation;
}

/** Which turn of which combat. Left out when a table keeps turns by hand. */
export interface TurnMark {
  combat: string;
  round: number;
}

export interface Debrief {
  pilot: string;
  pay: number;
  /** The GM says that they were brought out of a wrecked or paralysed casket. */
  rescued?: boolean;
}

/** What each command carries. Pieces are named by id; `distance` is in hexes, left out with no map. */
export interface PenanceCommands {
  damage: { targets: string[]; hit: Hit };
  heal: { targets: string[]; amount: number };
  /** `exact` is for a level typed in: the amount is not a gain that a wound enlarges. */
  changeHeat: { targets: string[]; amount: number; exact?: boolean };
  changeTaint: { targets: string[]; amount: number };
  link: { pilot: string; casket: string };
  unlink: { pilot: string };

  rollGrit: { pilot: string; trigger?: Trigger; modifier?: number };
  /** Rolls every check that the action `cause` left this pilot owing. */
  rollPending: { pilot: string; cause: string; modifier?: number };
  callCheck: { pilots: string[]; kind: CheckKind; trigger: Trigger };
  waiveCheck: { pilot: string; check: string };
  pilotCheck: { pilot: string; dc: number; thread?: number; modifier?: number };
  giveWound: { pilot: string; card: WoundCard };
  removeWound: { pilot: string; wound: string };

  setThread: { casket: string; thread: number; state: ThreadState; fibre?: Fibre };
  snapThread: { casket: string; thread?: number };
  threadRebellion: { casket: string };
  fieldRepair: { repairer: string; casket: string; thread: number; distance?: number };
  replaceThreads: { casket: string; shop: Shop; threads: number[] };
  precisionControl: { casket: string };
  overcharge: { casket: string };
  disconnect: { casket: string; threads: number[] };
  /** With no rescuer, the GM says so. */
  extract: { casket: string; rescuer?: string; distance?: number };
  tickExtraction: { casket: string };

  startMission: { pilots: string[]; name: string };
  endMission: { mission: string; crew: Debrief[] };
  downtime: { caskets: string[]; days: number; restore: boolean };

  attack: AttackOrder;
  move: { actor: string; hexes: number };
  /** Sides to the right; to the left if negative. */
  pivot: { casket: string; sides: number };
  vent: { casket: string };
  rollInitiative: { actors: string[] };
  startTurn: { actor: string; mark?: TurnMark };
  endTurn: { actor: string; mark?: TurnMark };
  endCombat: { actors: string[] };
}

export type PenanceCommand = {
  [Type in keyof PenanceCommands]: { type: Type } & PenanceCommands[Type];
}[keyof PenanceCommands];
