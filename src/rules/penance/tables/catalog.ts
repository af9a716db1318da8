import type * as v from "valibot";
import { BARGAIN_ROW, GROWTH_ROW, TRAIT_ROW } from "../growth/rows";
import { SETTLEMENT_ROWS } from "../settlement/row-schemas";

// Only the build runs this file, and the script takes its types. So import it, and the schemas that it lists, as types.

/** A row that says nothing but its name and text. */
const PLAIN = {};

/** Each file of `tables/`, with the fields that its rows have besides `roll`, `name` and `text`. */
export const ROW_FIELDS = {
  ...SETTLEMENT_ROWS,
  backgrounds: PLAIN,
  motivations: PLAIN,
  quirks: PLAIN,
  appearances: PLAIN,
  "given-names": PLAIN,
  bynames: PLAIN,
  "simple-traits": TRAIT_ROW,
  "complex-traits": TRAIT_ROW,
  "physical-scars": GROWTH_ROW,
  "corruption-scars": GROWTH_ROW,
  "trauma-scars": GROWTH_ROW,
  "combat-scars": GROWTH_ROW,
  "basic-skills": GROWTH_ROW,
  "special-skills": GROWTH_ROW,
  "signature-skills": GROWTH_ROW,
  "flesh-bargains": BARGAIN_ROW,
} satisfies Record<string, v.ObjectEntries>;
