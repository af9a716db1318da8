import * as v from "valibot";
import { gmOnly } from "../../core/command";
import { rollDice, rollDie, type Rolling } from "../../core/dice";
import { piece } from "../../core/schemas";
import { defineCommand, type PenancePlay } from "../play";
import { rollOn, tablesOf, type RowOf, type Tables } from "../tables/tables";
import { addToStores } from "./holdings";
import { share } from "./money";
import type { Settlement } from "./settlement-state";
import { BOSS_LOOT, KILL_LOOT, LOOT_TABLES, type LootTable, type Tier } from "./settlement-tables";

export type Loot = RowOf<LootTable>;

declare module "../events" {
  interface PenanceEvents {
    lootFound: { name: string; text: string; table?: LootTable; roll?: number };
  }
}

export function allLoot(tables: Tables): Loot[] {
  return LOOT_TABLES.flatMap((table) => tables[table].rows).filter(({ next, scrap }) => !next && !scrap);
}

export function lootNamed(tables: Tables, key: string): Loot | undefined {
  return allLoot(tables).find((row) => row.key === key);
}

export function* rollForLoot(play: PenancePlay, town: Settlement, table: LootTable): Rolling<void> {
  yield* takeLoot(play, town, table, yield* rollOn(town.id, "loot", tablesOf(play)[table]));
}

export function* takeLoot(
  play: PenancePlay,
  town: Settlement,
  table: LootTable,
  { roll, row }: { roll: number; row: Loot },
): Rolling<void> {
  const better = LOOT_TABLES[LOOT_TABLES.indexOf(table) + 1];
  if (row.next && better) {
    yield* rollForLoot(play, town, better);
    return;
  }
  play.emit({ type: "lootFound", actor: town.id, name: row.name, text: row.text, table, roll });
  if (row.scrap) share(play, town, "loot", { scrap: yield* rollDie(town.id, "scrap", row.scrap) });
  else addToStores(play, town, { kind: "loot", key: row.key });
}

export function* lootKills(play: PenancePlay, town: Settlement, kills: Record<Tier, number>): Rolling<void> {
  for (const tier of ["swarm", "elite"] as const) {
    const { table, needed } = KILL_LOOT[tier];
    const faces = yield* rollDice({ actor: town.id, purpose: "drops", count: kills[tier], sides: 10 });
    for (const face of faces) if (face >= needed) yield* rollForLoot(play, town, table);
  }
  for (let boss = 0; boss < kills.boss; boss++)
    for (const table of BOSS_LOOT) yield* rollForLoot(play, town, table);
}

/** A roll that the GM awards. */
export const rollLoot = defineCommand({
  schema: { settlement: piece, table: v.picklist(LOOT_TABLES) },
  args: null,
  rights: gmOnly,
  usesTables: true,
  *run(play: PenancePlay, { settlement, table }) {
    yield* rollForLoot(play, play.get(settlement, "settlement"), table);
  },
});
