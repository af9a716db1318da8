import type { Trait } from "../cards/vocabulary";
import {
  FOUNDING,
  type Building,
  type Deed,
  type EventTable,
  type Opening,
  type PhaseStep,
  type Tier,
} from "./settlement-tables";

/** A pilot on the roster. The id is theirs. */
export interface Member {
  id: string;
  /** The last of their missions that a phase has followed. */
  seen: string;
}

/** A name and a picture, which the memorial keeps when the actor is gone. */
export interface Likeness {
  id: string;
  name: string;
  img: string;
}

export interface Fallen extends Likeness {
  /** The name of the mission that killed them, or "". */
  mission: string;
  missions: number;
  phase: number;
  honoured: boolean;
}

export const GOODS = ["equipment", "loot"] as const;

/** One thing in the stores. */
export interface StoredItem {
  id: string;
  kind: (typeof GOODS)[number];
  /** Of a card set, or of a row of a loot table. */
  key: string;
  /** The pilot who has it, or "". */
  holder: string;
  upgraded: boolean;
}

export const BOON_SPANS = ["held", "mission", "gritCheck"] as const;
export const BOON_BARS = ["", "grounded", "ambushed"] as const;
export const EXPERTISES = ["attack", "defense", "utility"] as const;
export type Expertise = (typeof EXPERTISES)[number];

/** What a pilot has from the settlement, for good or ill. It holds its own traits, so it needs no table. */
export interface Boon {
  /** A held item's is the item's. */
  id: string;
  name: string;
  /** While its item is held, until the next mission is over, or until the next Grit check. */
  lasts: (typeof BOON_SPANS)[number];
  traits: Trait[];
  /** What it has added to Morale, and takes back as it ends. */
  morale: number;
  /** They cannot deploy, or they lose their first turn. */
  bar: (typeof BOON_BARS)[number];
  /** The kind of card that costs 1 SP less, down to 1. The pilot may name another until they set out. */
  expertise: Expertise | "";
}

export interface Enemies {
  /** Its name in the bestiary. */
  name: string;
  tier: Tier;
  count: number;
  hp: number;
}

/** A generated mission. Its other texts are the keys of the rows that were rolled. */
export interface MissionOffer {
  id: string;
  difficulty: string;
  faction: string;
  enemies: Enemies[];
  modifier: string;
  /** More of the swarm, who arrive as a round begins. */
  waves: { round: number; count: number }[];
}

export interface Phase {
  /** 0 before the first. */
  number: number;
  /** The steps that have been taken, each with its action. */
  done: { id: PhaseStep; action: string }[];
  /** The pilots who came back from the mission that it follows. */
  returned: string[];
  /** The actions that pilots have spent. The id is the action's. */
  deeds: { id: string; pilot: string; deed: Deed }[];
  /** The key of the row that was rolled on each table. */
  events: { id: EventTable; row: string }[];
  /** What can be done once a phase. */
  consulted: boolean;
  measureTaken: boolean;
  offers: MissionOffer[];
  /** The offer that was taken, and the action that took it. A mission of the GM's own has an action and no offer. */
  chosen: { offer: string; action: string };
}

export interface Settlement {
  readonly kind: "settlement";
  readonly id: string;
  readonly salvage: number;
  /** Of those on the roster. */
  readonly likenesses: readonly Likeness[];
  population: number;
  morale: number;
  scrap: number;
  debt: number;
  roster: Member[];
  /** Each works from the phase whose number is `opens`. */
  buildings: { id: Building; opens: number }[];
  stores: StoredItem[];
  memorial: Fallen[];
  openings: { id: Opening }[];
  /** The ids of the wounds on which surgery has failed. */
  inoperable: { id: string }[];
  phase: Phase;
}

export function newPhase(number: number): Phase {
  return {
    number,
    done: [],
    returned: [],
    deeds: [],
    events: [],
    consulted: false,
    measureTaken: false,
    offers: [],
    chosen: { offer: "", action: "" },
  };
}

export function newSettlement(id: string, fields: Partial<Settlement> = {}): Settlement {
  return {
    kind: "settlement",
    id,
    ...FOUNDING,
    scrap: 0,
    debt: 0,
    likenesses: [],
    roster: [],
    buildings: [],
    stores: [],
    memorial: [],
    openings: [],
    inoperable: [],
    phase: newPhase(0),
    ...fields,
  };
}
