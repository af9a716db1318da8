import * as v from "valibot";
import type { Waiting } from "../../core/waiting";
import { CARD, type Playable } from "../cards/card";
import { size, TRAIT, type Trait } from "../cards/vocabulary";
import { SCAR_KINDS, SKILL_TIERS, type QualityKind } from "./growth-tables";

/** A power has no target, and so no range. */
export const POWER = v.omit(CARD, ["range"]);

/** Traits that each ally has while it stands `within` so many hexes. */
export const AURA = v.strictObject({ within: size, traits: v.array(TRAIT) });

/** A scar, a trait, a skill or a Flesh Bargain. It holds all that it does, so play needs no table. */
export interface Quality {
  id: string;
  kind: QualityKind;
  /** `<table>/<row>`, or "" for one that a user has made. */
  key: string;
  name: string;
  /** Its row's own words. What it does is told from its traits and its power. */
  text: string;
  grit: number;
  traits: Trait[];
  /** What its pilot may choose to do, as if it were a card. */
  power: Playable | null;
  aura: v.InferOutput<typeof AURA> | null;
}

export const GROWTH_KINDS = ["scar", "skill"] as const;
export const GROWTH_TABLES = [
  ...SCAR_KINDS.map((kind) => `${kind}-scars` as const),
  ...SKILL_TIERS.map(({ table }) => table),
];
export type GrowthTable = (typeof GROWTH_TABLES)[number];

export const GROWTH_REASONS = ["service", "brink", "taint", "grief", "slaughter", "judged", "xp"] as const;

/** A scar or a skill that a pilot has earned, and has still to roll or choose. */
export interface GrowthRoll extends Waiting {
  kind: (typeof GROWTH_KINDS)[number];
  /** "" where a d4 picks the scar's table. */
  table: GrowthTable | "";
  reason: (typeof GROWTH_REASONS)[number];
  /** The key of the row that was rolled, where that has left a choice. */
  rolled: string;
}

/** What has happened to a pilot's casket on the mission under way. */
export interface Exploits {
  kills: number;
  casketKills: number;
  /** Turns that it ended at 1 or 2 HP. */
  brinkTurns: number;
  overheats: number;
  /** Its HP has been low enough to cost Energy. */
  mauled: boolean;
  wrecked: boolean;
}

export function noExploits(): Exploits {
  return { kills: 0, casketKills: 0, brinkTurns: 0, overheats: 0, mauled: false, wrecked: false };
}

export interface Growth {
  pending: GrowthRoll[];
  exploits: Exploits;
  /** Taint stays, so it scars only once. */
  taintScarred: boolean;
  /** The traits whose one use in a lifetime is gone. */
  spent: string[];
}

export function newGrowth(): Growth {
  return { pending: [], exploits: noExploits(), taintScarred: false, spent: [] };
}

export const CHRONICLE_KINDS = [
  "outcome",
  "snap",
  "scar",
  "skill",
  "fleshBargain",
  "death",
  "retirement",
] as const;

/** Something worth remembering, kept on the pilot whom it befell. */
export interface ChronicleEntry {
  id: string;
  kind: (typeof CHRONICLE_KINDS)[number];
  /** The id of their mission, or else of their last. "" before the first. */
  mission: string;
  /** The outcome, the thread's number, or the name of what was gained. */
  what: string;
}
