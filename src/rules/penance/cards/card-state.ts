import type { Hex } from "../../core/hex";
import type { Waiting } from "../../core/waiting";
import type { Grip, Side } from "../combat/attack-tables";
import type { Recipe } from "./card";
import type { Homebrew } from "./homebrew";
import type { Trait } from "./vocabulary";
import { COUNTERS, type ConditionName, type Counter, type Duration, type Fact } from "./words";

export const PILES = ["deck", "hand", "discard", "graveyard"] as const;
export type Pile = (typeof PILES)[number];

/** Weapon-slot cards are Primary, and shield-slot cards Offhand. */
export const SLOTS = ["primary", "offhand", "none"] as const;
export type Slot = (typeof SLOTS)[number];

/** The keys of the cards that clog a deck, and are not HP. */
export const BLANKS = ["damage", "decay"] as const;
export type Blank = (typeof BLANKS)[number];

/** One card of a casket's deck. */
export interface DeckCard {
  id: string;
  key: string;
  /** A card is `playing` only within a command. */
  pile: Pile | "playing";
  /** Rises from the oldest card of a pile to the newest. In the deck it is 0, unless the card has been looked at. */
  place: number;
  slot: Slot;
  grip: Grip;
  /** It cannot be recovered on this mission: it has been once, or was single-use. */
  spent: boolean;
}

/** Cards that their holder must still choose to discard. */
export interface Discard extends Waiting {
  kind: "discard";
  /** 0 for as many as the hand is over its limit. */
  count: number;
}

/** A mulligan is open from the deal until the hand is used. */
export const DEAL_STATES = ["undealt", "mulligan", "kept"] as const;
export const TURN_PHASES = ["open", "lost", "ended"] as const;

/** A casket with no cards has no deck, and its HP is a number. */
export interface Deck {
  recipe: Recipe;
  cards: DeckCard[];
  /** Its custom cards, as they were when they went in. */
  homebrew: Homebrew[];
  deal: (typeof DEAL_STATES)[number];
  /** On this mission. */
  reshuffles: number;
  /** Since its turn last started. */
  reshuffled: boolean;
  phase: (typeof TURN_PHASES)[number];
  pending: Discard[];
}

/** A condition or a timed bonus. It holds its own traits, so it needs no library. */
export interface Effect {
  id: string;
  /** The name of the card that gave it, or "". */
  name: string;
  /** What gave it, where that has no name but in the language file, or "". */
  origin: string;
  condition: ConditionName | "";
  /** The unit that gave it, and the only one that it counts against, or "". */
  source: string;
  against: string;
  traits: Trait[];
  until: Duration;
  /** How many more of the bearer's turns must start before it can end. */
  turns: number;
  once: boolean;
}

export const TURN_COUNTS = [
  "played",
  "attacks",
  "sacrificed",
  /** SP bought by overspending. */
  "bought",
  /** SP gained, by which it may exceed its maximum. */
  "extraSp",
  "freeHexes",
  /** Those of the free hexes that are a teleport, and those that ignore terrain. */
  "teleportHexes",
  "smoothHexes",
  "freeSides",
  /** Hits taken, where a trait asks. */
  "hurt",
] as const;

/** What a unit has done, as far as cards ask. `used` names the cards and traits whose limit is reached. */
export interface Ledger {
  turn: Record<(typeof TURN_COUNTS)[number], number> & { used: string[] };
  mission: { kills: number; used: string[] };
}

/** Another unit that stands on the same map. Wrecks and hidden tokens do not count. */
export interface Neighbour {
  id: string;
  hexes: number;
  ally: boolean;
  /** Only on hexes: where it stands from this unit, whether this unit can see it, and if it is on its front side. */
  onBoard?: { offset: Hex; isSeen: boolean; isAhead: boolean };
  /** Its deck's, if it has one. */
  faction?: Recipe["faction"];
}

/** What cards can leave on any unit, with a deck or without. */
export interface CardMarks {
  effects: Effect[];
  counters: Record<Counter, number>;
  ledger: Ledger;
}

/** Something that gives a unit traits: a passive, an effect, a weapon, a scar. */
export interface TraitSource {
  /** Unique among the unit's sources, and lasting, as the ledger notes a trait's use by it. */
  id: string;
  /** What kind of thing it is. Its words stand in where it has no name. */
  source: string;
  name?: string;
  traits: readonly Trait[];
  /** As an effect's `source` and `against`. */
  giver?: string;
  against?: string;
}

/** What a waiting hit remembers of its attack. */
export interface Strike {
  range: number;
  side: Side;
  facts: readonly Fact[];
  confirmed: boolean;
  /** A pierce, an Execution or a trait has ruled out reactions. */
  closed: boolean;
  /** Defence dice that blocked, and that Taint could still have rolled again. */
  blocks: number;
  componentDamageIfPaid: number;
  /** The attacker's and the target's traits that act as the hit lands, and that they may no longer have by then. */
  riders: TraitSource[];
  wards: TraitSource[];
}

export function emptyRecipe(faction: Recipe["faction"]): Recipe {
  return { faction, core: [], tactics: [], equipment: [], counts: [] };
}

export function noDeck(): Deck {
  return {
    recipe: emptyRecipe(""),
    cards: [],
    homebrew: [],
    deal: "undealt",
    reshuffles: 0,
    reshuffled: false,
    phase: "open",
    pending: [],
  };
}

export function newTurnLedger(): Ledger["turn"] {
  return {
    played: 0,
    attacks: 0,
    sacrificed: 0,
    bought: 0,
    extraSp: 0,
    freeHexes: 0,
    teleportHexes: 0,
    smoothHexes: 0,
    freeSides: 0,
    hurt: 0,
    used: [],
  };
}

export function noMarks(): CardMarks {
  return {
    effects: [],
    counters: Object.fromEntries(COUNTERS.map((counter) => [counter, 0])) as Record<Counter, number>,
    ledger: { turn: newTurnLedger(), mission: { kills: 0, used: [] } },
  };
}
