import { readWrittenTables } from "../builder/tables";
import { SYSTEM_PATH } from "../support/manifest";
import type { Drafts } from "./sources";

/** A RollTable for each of the long tables that has a die. */
export function longTableDrafts(): Drafts {
  const rolled = readWrittenTables().filter(({ die }) => die !== undefined);
  return {
    "campaign-tables": rolled.map(({ key, name, about, icon, die, rows }) => {
      const img = `${SYSTEM_PATH}assets/icons/${icon}.svg`;
      return {
        slug: key,
        name,
        img,
        description: about,
        formula: die === "d66" ? "1d6 * 10 + 1d6" : `1d${String(die)}`,
        results: rows.map((row) => ({
          slug: `row-${row.min}-result`,
          name: row.name,
          img,
          description: row.text,
          range: [row.min, row.max],
        })),
      };
    }),
  };
}
