import type * as v from "valibot";

// Only the build runs this file, and the script takes its types. So import it, and the schemas that it lists, as types.

/** A row that says nothing but its name and text. */
const PLAIN = {};

/** Each file of `tables/`, with the fields that its rows have besides `roll`, `name` and `text`. */
export const ROW_FIELDS = {
  backgrounds: PLAIN,
  motivations: PLAIN,
  quirks: PLAIN,
  appearances: PLAIN,
} satisfies Record<string, v.ObjectEntries>;
