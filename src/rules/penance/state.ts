import type { Modifier } from "../core/modifiers";
import type { State } from "../core/play";
import type { Waiting } from "../core/waiting";
import type { Board, Place } from "./board/board";
import type { Footing } from "./board/footing";
import type { Card } from "./cards/card";
import type { CardMarks, Deck, Neighbour, Strike, TraitSource } from "./cards/card-state";
import type { Trait } from "./cards/vocabulary";
import type { Grip, WEAPON_KINDS } from "./combat/attack-tables";
import type { CasketClass, Component, ExtractionState, Frame } from "./combat/casket-tables";
import type { Hit, TurnMark } from "./combat/schemas";
import type { ChronicleEntry, Growth, Quality } from "./growth/growth-state";
import type { CheckKind, Faction, Trigger } from "./pilot/pilot-tables";
import type { WoundCard, WoundState } from "./pilot/wound-tables";
import type { Scenario } from "./scenarios/scenario";
import type { Boon, Settlement } from "./settlement/settlement-state";
import type { Objective } from "./settlement/settlement-tables";
import type { Fibre, ThreadState } from "./threads/thread-tables";
import type { Behaviour } from "./units/behaviour";
import type { Conduct } from "./units/conduct";

// Fields marked readonly are facts that the rules are told and never change. "" is a link to nothing.

export interface Wound {
  id: string;
  card: WoundCard;
  state: WoundState;
  /** The threads whose fingers it has put out of use. */
  fingers: number[];
  /** Left out for a wound that is just as its card has it. */
  custom?: { name: string; img: string; description: string };
}

/** A roll that a pilot owes. */
export interface Check extends Waiting {
  kind: CheckKind;
  trigger: Trigger;
  /** The casket that it arose in. */
  casket: string;
}

export const WAITING_HIT_KINDS = ["hit", "heldHit"] as const;

/** An attack's hit that is still to be dealt: a `hit` waits on its target, and a `heldHit` on its attacker. */
export interface WaitingHit extends Waiting {
  kind: (typeof WAITING_HIT_KINDS)[number];
  attacker: string;
  /** "" where it is still to be named. */
  target: string;
  hit: Hit;
  /** Null where no card or trait has a part in it. */
  strike: Strike | null;
}

/** One mission of a pilot's service record. Its id is the mission's. */
export interface ServiceEntry {
  id: string;
  name: string;
  fate: "survived" | "leftBehind" | "died";
  pay: number;
  /** Those that the crew met, where the GM has said. */
  objectives: Objective[];
  snaps: number;
  wounds: WoundCard[];
  grit: number;
}

export interface Pilot {
  readonly kind: "pilot";
  readonly id: string;
  readonly faction: Faction | "";
  /** From Active Effects. */
  readonly gritBonuses: readonly Modifier<"effects">[];
  /** Nobody is waited for: checks are rolled as they arise. */
  readonly rollsAtOnce: boolean;
  readonly inCombat: boolean;
  /** In a fight, in person or in their casket, while it is someone else's turn. */
  readonly offTurn: boolean;
  casket: string;
  repair: number;
  piloting: number;
  missions: number;
  severeInjuries: number;
  snaps: number;
  morale: number;
  credits: number;
  decay: number;
  /** Nerve shock has cost the next turn. */
  lostTurn: boolean;
  /** Busy with a repair until the next turn. */
  vulnerable: boolean;
  xp: number;
  retired: boolean;
  /** Their traits hold for the casket that the pilot is linked to. */
  qualities: Quality[];
  growth: Growth;
  chronicle: ChronicleEntry[];
  wounds: Wound[];
  pending: Check[];
  record: ServiceEntry[];
  boons: Boon[];
  /** The mission under way, with the pilot's snaps and Grit as it began. */
  mission: { id: string; name: string; snaps: number; grit: number };
}

export interface Thread {
  /** Its number, as text. */
  readonly id: string;
  readonly number: number;
  state: ThreadState;
  fibre: Fibre;
  /** A field repair has failed, so only a workshop can mend it. */
  unfixable: boolean;
}

export interface Weapon {
  readonly id: string;
  readonly name: string;
  readonly kind: (typeof WEAPON_KINDS)[number];
  readonly grip: Grip;
  readonly cost: number;
  readonly damage: number;
  readonly range: number;
  readonly defense: number;
  /** An attack's hold as it is made, and a shield's against the sides that it covers. */
  readonly traits: readonly Trait[];
}

/** What caskets and support units have in common: they move, attack and are hit. */
export interface UnitPiece extends CardMarks {
  readonly id: string;
  readonly defense: number;
  weapons: readonly Weapon[];
  /** What it has by nature, or by where it stands. */
  readonly traits: readonly TraitSource[];
  readonly neighbours: readonly Neighbour[];
  /** Left out where the map does not say. */
  readonly footing?: Footing;
  /** No player owns it, so it makes its choices by policy. */
  readonly unattended: boolean;
  readonly inCombat: boolean;
  /** In a fight, itself or else through its pilot, while it is someone else's turn. */
  readonly offTurn: boolean;
  /** The turn at which the tracker stands, if it is this unit's. */
  readonly trackerTurn: TurnMark | null;
  /** False with no GM online, for a unit that is not this user's. */
  readonly writable: boolean;
  hp: number;
  pending: WaitingHit[];
  /** Counted from the start of the unit's latest turn. */
  turn: {
    moved: number;
    pivoted: number;
    spent: number;
    /** No extraction clock ran as the turn began, so one that has started since loses nothing by it. */
    beganUpright: boolean;
    /** These two name the last turns handled. See combat/turn-marks.ts. */
    started: string;
    ended: string;
  };
  /** Waits for the unit's next attack. */
  next: { precise: boolean; overcharged: boolean; jammed: boolean };
}

export interface Casket extends UnitPiece {
  readonly kind: "casket";
  readonly class: CasketClass;
  /** Its `hp` is for a casket with no deck: ask `maxHp`. */
  readonly frame: Frame;
  /** The world plays with Taint exploitation. */
  readonly exploitable: boolean;
  sp: number;
  heat: number;
  taint: number;
  /** The world plays with Soulstone Energy. */
  readonly needsEnergy: boolean;
  energy: number;
  damage: Record<Component, number>;
  /** Always ten, in the order of the d10. */
  threads: Thread[];
  extraction: { state: ExtractionState; turns: number };
  /** Every thread was given up by Emergency Disconnect, so nothing more reaches the pilot. */
  cutLoose: boolean;
  /** New tokens of it share its state, as those of a casket with a pilot must. */
  linksTokens: boolean;
  /** Days of downtime until the workshop is done with it. */
  shopDays: number;
  /** SP that the ground has cost its next turn. */
  spOwed: number;
  /** With any cards, `hp` is their count, and changes only as they move. */
  deck: Deck;
  /** What the cards of its deck do, by key. */
  readonly definitions: Readonly<Record<string, Card>>;
}

export interface Support extends UnitPiece {
  readonly kind: "support";
  readonly maxHp: number;
  readonly move: number;
  readonly morale: number;
  readonly commander: string;
  readonly behaviour: Behaviour;
  /** The GM has taken it over. */
  readonly byHand: boolean;
  readonly summoner: string;
  conduct: Conduct;
}

export type Fighter = Casket | Support;
export type PenancePiece = Pilot | Fighter | Board | Place | Scenario | Settlement;
export type PenanceState = State<PenancePiece>;
