import path from "node:path";
import * as v from "valibot";
import { whole, words } from "../../src/rules/core/schemas";
import { ROW_FIELDS } from "../../src/rules/penance/tables/catalog";
import type { LongTable, Row, TableKey, Tables } from "../../src/rules/penance/tables/tables";
import { slugOf } from "../packs/ids";
import { failOn } from "../support/command";
import { listFiles, ROOT, writeFile } from "../support/files";
import { problemsIn } from "./yaml";

/** A table with what only its RollTable shows. */
export interface WrittenTable extends LongTable {
  about: string;
  /** The name of one of game-icons.net's icons. */
  icon: string;
}

const title = v.pipe(words(80), v.nonEmpty());
const face = whole(1, 100);

const ROW = {
  /** One face, or the lowest and the highest. Left out, it is the face after the last row's. */
  roll: v.optional(v.union([face, v.strictTuple([face, face])])),
  name: title,
  text: v.optional(words(600), ""),
};

function tableSchema(fields: v.ObjectEntries) {
  return v.strictObject({
    name: title,
    about: words(300),
    icon: title,
    die: v.optional(v.union([whole(2, 100), v.literal("d66")])),
    rows: v.pipe(v.array(v.strictObject({ ...fields, ...ROW })), v.nonEmpty()),
  });
}

const upTo = (most: number): number[] => Array.from({ length: most }, (_, at) => at + 1);
const D66 = upTo(6).flatMap((tens) => upTo(6).map((units) => tens * 10 + units));

/** Reads `<key>.yaml` for each table of the catalog. Fails with every row that is unsound, and every gap. */
export function readWrittenTables(folder = path.join(ROOT, "tables")): WrittenTable[] {
  const tables: WrittenTable[] = [];
  const files = listFiles(folder);
  const problems = files.flatMap((file) => {
    const key = file.replace(/\.yaml$/, "");
    if (key === file || !Object.hasOwn(ROW_FIELDS, key))
      return `${file}: the catalog of tables does not list it`;
    const found = problemsIn(path.join(folder, file), (written) =>
      addTable(tables, key as TableKey, written),
    );
    return found.map((problem) => `${file}: ${problem}`);
  });
  const missing = Object.keys(ROW_FIELDS).filter((key) => !files.includes(`${key}.yaml`));
  failOn("The tables have faults:", [...problems, ...missing.map((key) => `${key}.yaml is missing`)]);
  return tables;
}

/** The tables as the rules are given them, in `options.tables`. */
export function readTables(): Tables {
  const entries = readWrittenTables().map(({ key, name, die, rows }) => [key, { key, name, die, rows }]);
  return Object.fromEntries(entries) as Tables;
}

export function bundleTables(packageDir: string): void {
  writeFile(path.join(packageDir, "tables.json"), JSON.stringify(readTables()));
}

function addTable(tables: WrittenTable[], key: TableKey, written: unknown): string[] {
  const { rows: writtenRows, ...table } = v.parse(tableSchema(ROW_FIELDS[key]), written);
  const faces = table.die === "d66" ? D66 : upTo(table.die ?? writtenRows.length);
  const rows: Row[] = [];
  for (const { roll, ...row } of writtenRows) {
    const next = faces.find((one) => one > (rows.at(-1)?.max ?? 0)) ?? Infinity;
    const [min, max] = Array.isArray(roll) ? roll : [roll ?? next, roll ?? next];
    rows.push({ ...row, key: slugOf(row.name), min, max });
  }
  tables.push({ key, ...table, rows });
  return flawsIn(rows, faces);
}

function flawsIn(rows: Row[], faces: number[]): string[] {
  const rowsAt = (roll: number): number => rows.filter(({ min, max }) => min <= roll && roll <= max).length;
  return [
    ...faces.filter((roll) => rowsAt(roll) !== 1).map((roll) => `${rowsAt(roll)} rows have the roll ${roll}`),
    ...rows
      .filter(({ min, max }) => !faces.includes(min) || !faces.includes(max) || min > max)
      .map(({ name }) => `the die cannot give ${name}`),
    ...rows
      .filter((row) => rows.find(({ key }) => key === row.key) !== row)
      .map(({ name }) => `two rows are named ${name}`),
  ];
}
