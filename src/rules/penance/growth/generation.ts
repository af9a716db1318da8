import { pickAllowed, sum, type Rolling } from "../../core/dice";
import { takesDecay } from "../pilot/pilot-damage";
import { STARTING_MORALE, type Faction } from "../pilot/pilot-tables";
import type { WoundCard } from "../pilot/wound-tables";
import { facesOf, rollOn, rowAt, type RowOf, type Tables } from "../tables/tables";
import { draftFrom, type QualityDraft } from "./qualities";

export const STORY_TABLES = {
  background: "backgrounds",
  motivation: "motivations",
  quirk: "quirks",
  appearance: "appearances",
} as const;
export type StoryPart = keyof typeof STORY_TABLES;
export const STORY_PARTS = Object.keys(STORY_TABLES) as StoryPart[];

export const TRAIT_TABLES = ["simple-traits", "complex-traits"] as const;
export type TraitTable = (typeof TRAIT_TABLES)[number];

/** Who a new pilot is, by the keys of rows. A trait's is `<table>/<row>`, and a part that is left out is "". */
export interface Origins extends Record<StoryPart, string> {
  traits: string[];
}

export function* rollStory(tables: Tables, part: StoryPart): Rolling<string> {
  return (yield* rollOn("", part, tables[STORY_TABLES[part]])).row.key;
}

/** One trait that is not among those `held`, or two for the row that stands for two, where that is allowed. */
export function* rollTraits(
  tables: Tables,
  key: TraitTable,
  held: readonly string[],
  mayDouble = true,
): Rolling<string[]> {
  const table = tables[key];
  const isOpen = ({ key: row, twice }: RowOf<TraitTable>): boolean =>
    twice ? mayDouble : !held.includes(`${key}/${row}`);
  const face = yield* pickAllowed("", "trait", facesOf(table), (one) => isOpen(rowAt(table, one)));
  if (face === null) return [];
  const row = rowAt(table, face);
  if (!row.twice) return [`${key}/${row.key}`];
  const first = yield* rollTraits(tables, key, held, false);
  return [...first, ...(yield* rollTraits(tables, key, [...held, ...first], false))];
}

/** Rolls each part that is not `chosen`, in the order of the game's tables. */
export function* rollOrigins(
  tables: Tables,
  chosen: Partial<Origins> = {},
  second?: TraitTable,
): Rolling<Origins> {
  const background = chosen.background ?? (yield* rollStory(tables, "background"));
  const first = chosen.traits ?? (yield* rollTraits(tables, "simple-traits", []));
  return {
    background,
    traits: [...first, ...(second ? yield* rollTraits(tables, second, first) : [])],
    motivation: chosen.motivation ?? (yield* rollStory(tables, "motivation")),
    quirk: chosen.quirk ?? (yield* rollStory(tables, "quirk")),
    appearance: chosen.appearance ?? (yield* rollStory(tables, "appearance")),
  };
}

export function* rollName(tables: Tables): Rolling<string> {
  const given = yield* rollOn("", "name", tables["given-names"]);
  return `${given.row.name} ${(yield* rollOn("", "name", tables.bynames)).row.name}`;
}

/** Every trait that can be chosen, by its key. */
export function traitRows(tables: Tables): Map<string, { table: TraitTable; row: RowOf<TraitTable> }> {
  return new Map(
    TRAIT_TABLES.flatMap((table) =>
      tables[table].rows
        .filter(({ twice }) => !twice)
        .map((row) => [`${table}/${row.key}`, { table, row }] as const),
    ),
  );
}

/** What a pilot of these origins starts with. */
export function recruitFrom(
  tables: Tables,
  faction: Faction | "",
  { traits }: Origins,
): { morale: number; qualities: QualityDraft[]; wounds: WoundCard[] } {
  const known = traitRows(tables);
  const rows = [...new Set(traits)].flatMap((key) => known.get(key) ?? []);
  return {
    morale: STARTING_MORALE + sum(rows.map(({ row }) => row.morale)),
    qualities: rows.map(({ table, row }) => draftFrom("trait", table, row)),
    wounds: takesDecay({ faction }) ? [] : rows.flatMap(({ row }) => row.wound ?? []),
  };
}
