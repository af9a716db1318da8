import * as v from "valibot";
import { whole } from "../../core/schemas";
import { TRAIT, yes } from "../cards/vocabulary";
import { FACTIONS } from "../pilot/pilot-tables";
import { WOUND_CARDS } from "../pilot/wound-tables";
import { AURA, POWER } from "./growth-state";

// The fields of the tables' rows, for the build.

const traits = v.optional(v.array(TRAIT), []);

const QUALITY_ROW = {
  grit: v.optional(whole(-3, 3), 0),
  traits,
  power: v.optional(POWER),
  aura: v.optional(AURA),
};

export const TRAIT_ROW = {
  ...QUALITY_ROW,
  /** What a new pilot starts with besides. */
  morale: v.optional(whole(-3, 3), 0),
  wound: v.optional(v.picklist(WOUND_CARDS)),
  /** It stands for two other rows. */
  twice: yes,
};

export const GROWTH_ROW = {
  ...QUALITY_ROW,
  /** It lets the player choose another row, though never a `rare` one. */
  free: yes,
  rare: yes,
  /** The player chooses one of these. */
  variants: v.optional(v.array(v.strictObject({ name: v.string(), traits }))),
  faction: v.optional(v.picklist(FACTIONS)),
};

export const BARGAIN_ROW = {
  ...QUALITY_ROW,
  faction: v.picklist(FACTIONS),
  scrap: whole(1, 5),
  wounds: v.optional(whole(0, 3), 0),
  /** Its Wounds are Trauma cards. */
  trauma: yes,
  taint: v.optional(whole(0, 5), 0),
};
