import * as v from "valibot";
import { whole, words } from "../../core/schemas";
import { sentence, slug, STEP, TRAIT, yes } from "../cards/vocabulary";
import { EXPERTISES } from "./settlement-state";
import { BUILDINGS, EVENT_TABLES, FORCE_TABLES, LOOT_TABLES, OPENINGS, TIERS } from "./settlement-tables";

// What the rows of the settlement's tables can say. Only the build runs this file: import it as types.

const small = whole(-99, 99);
/** A number, or so many d6 with each pip worth `times`. */
const SUM = v.union([small, v.strictObject({ dice: whole(1, 6), times: v.optional(small) })]);
export type Sum = v.InferOutput<typeof SUM>;

const outcomes = v.array(v.lazy((): v.GenericSchema<Outcome> => OUTCOME));

function verb<const Name extends string, Fields extends v.ObjectEntries>(
  name: Name,
  fields: Fields,
): v.StrictObjectSchema<{ do: v.LiteralSchema<Name, undefined> } & Fields, undefined> {
  return v.strictObject({ do: v.literal(name), ...fields });
}

const TOWN_OUTCOMES = [
  verb("change", { what: v.picklist(["population", "morale", "scrap", "credits"]), by: SUM }),
  /** The phase's upkeep is shared once more. */
  verb("upkeep", {}),
  verb("open", { what: v.picklist(OPENINGS) }),
  verb("loot", { table: v.picklist(LOOT_TABLES) }),
  /** Two Common rolls, or a Rare one if they match. */
  verb("spoils", {}),
  verb("find", { loot: slug, count: whole(1, 9) }),
  /** One piece of equipment from the stores, at random. */
  verb("loseEquipment", {}),
  /** What the table must do. */
  verb("manual", { text: sentence }),
] as const;

/** These befall each of the pilots concerned, who are at first the whole roster. */
const PILOT_OUTCOMES = [
  verb("morale", { by: small }),
  verb("taint", { by: small }),
  /** Flips a card, with no Grit check. */
  verb("wound", { minor: yes }),
  /** Removes a Minor. */
  verb("heal", {}),
  /** HP and components. */
  verb("restore", {}),
  /** The most damaged component. */
  verb("mend", {}),
  /** It lasts until the next mission is over. */
  verb("boon", {
    traits: v.optional(v.array(TRAIT)),
    morale: v.optional(small),
    bar: v.optional(v.picklist(["grounded", "ambushed"])),
    expertise: v.optional(v.picklist(EXPERTISES)),
  }),
] as const;

export type TownOutcome = v.InferOutput<(typeof TOWN_OUTCOMES)[number]>;
export type PilotOutcome = v.InferOutput<(typeof PILOT_OUTCOMES)[number]>;

export type Outcome =
  | TownOutcome
  | PilotOutcome
  /** For one pilot at a time, of those with at least this Taint. */
  | { do: "each"; taint?: number; then: Outcome[] }
  /** For so many pilots, picked at random. */
  | { do: "pick"; count: number; then: Outcome[] }
  /** A d6, and the band that it falls in. A `save` adds the pilot's Grit. */
  | { do: "roll"; save?: true; bands: { upTo: number; then: Outcome[] }[] }
  | { do: "spend"; scrap: number; otherwise: Outcome[] };

const OUTCOME: v.GenericSchema<Outcome> = v.variant("do", [
  ...TOWN_OUTCOMES,
  ...PILOT_OUTCOMES,
  verb("each", { taint: v.optional(whole(1, 99)), then: outcomes }),
  verb("pick", { count: whole(1, 6), then: outcomes }),
  verb("roll", { save: yes, bands: v.array(v.strictObject({ upTo: whole(1, 6), then: outcomes })) }),
  verb("spend", { scrap: whole(1, 9), otherwise: outcomes }),
]);

/** A row with no outcomes is the table's to play. */
const EVENT_ROW = { outcomes: v.optional(outcomes) };

const LOOT_ROW = {
  /** What the Market pays. It will not buy a thing without one. */
  value: v.optional(whole(1, 9999)),
  /** It is no item, but a die of Scrap with so many sides. */
  scrap: v.optional(whole(2, 6)),
  /** It is no item, but a roll on the next table. */
  next: yes,
  /** It is the card set that has its key. */
  equipment: yes,
  /** Used up: the first on the pilot, and the second by their casket. */
  outcomes: v.optional(outcomes),
  steps: v.optional(v.array(STEP)),
  /** Hexes to the target that its steps need. */
  range: v.optional(whole(1, 9)),
  /** Used up by hand, at the table. */
  consumable: yes,
  /** These hold for whoever has it. */
  traits: v.optional(v.array(TRAIT)),
  /** It can be fitted only where this building works. */
  needs: v.optional(v.picklist(BUILDINGS)),
  /** It pays for an upgrade. */
  upgrade: yes,
  /** The tier that it is refined as. */
  shard: v.optional(whole(1, 4)),
};

const DIFFICULTY_ROW = {
  /** The budget, in enemy HP. */
  least: whole(1, 999),
  most: v.optional(whole(1, 999)),
  forces: v.picklist(FORCE_TABLES),
};

const CREATURE = v.strictObject({ name: words(80), hp: whole(1, 999) });
/** A faction without one is the GM's to field. */
const FACTION_ROW = { pool: v.optional(v.strictObject(v.entriesFromList(TIERS, CREATURE))) };

const COMPOSITION_ROW = v.entriesFromList(TIERS, v.optional(whole(0, 20), 0));

const MODIFIER_ROW = {
  ...EVENT_ROW,
  /** 1d3 more of the swarm arrive in each of these rounds. */
  waves: v.optional(v.array(whole(2, 20))),
  /** What the strongest enemy has, and what the others have while it stands. */
  commander: v.optional(v.strictObject({ own: v.array(TRAIT), others: v.array(TRAIT) })),
};

function alike<Key extends string, Fields>(keys: readonly Key[], fields: Fields): Record<Key, Fields> {
  return Object.fromEntries(keys.map((key) => [key, fields])) as Record<Key, Fields>;
}

export const SETTLEMENT_ROWS = {
  ...alike(EVENT_TABLES, EVENT_ROW),
  ...alike(LOOT_TABLES, LOOT_ROW),
  ...alike(FORCE_TABLES, COMPOSITION_ROW),
  "mission-difficulty": DIFFICULTY_ROW,
  "enemy-factions": FACTION_ROW,
  "mission-modifiers": MODIFIER_ROW,
};
