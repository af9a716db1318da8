import type { LongTable, Tables } from "../../../rules/penance/tables/tables";
import { bundleAt } from "../../bundle";

export const TABLES = bundleAt<Tables>("systems/penance/tables.json", (tables) => {
  for (const table of Object.values<LongTable>(tables)) translate(table);
  Hooks.callAll("penance.tablesLoaded");
});
export const { load: loadTables, loaded: loadedTables } = TABLES;

/** The tables are in English. A translation gives what it will under `PENANCE_TABLES.<table>.<row>`. */
function translate(table: LongTable): void {
  const said = (path: string, english: string): string => {
    const key = `PENANCE_TABLES.${table.key}.${path}`;
    return game.i18n.has(key) ? game.i18n.localize(key) : english;
  };
  table.name = said("name", table.name);
  for (const row of table.rows) {
    row.name = said(`${row.key}.name`, row.name);
    row.text = said(`${row.key}.text`, row.text);
  }
}
