import path from "node:path";
import { expect, test } from "vitest";
import { drive } from "../../src/rules/core/dice";
import { rollOn } from "../../src/rules/penance/tables/tables";
import { readTables, readWrittenTables } from "../../tools/builder/tables";
import { inScratchFolder, writeFile } from "../../tools/support/files";

test("rows with no roll of their own follow one another", () => {
  const { roll, row } = drive(rollOn("", "", readTables().backgrounds), () => [19]);
  expect([roll, row.key, row.name]).toEqual([19, "child-of-war", "Child of War"]);
});

test("a d66 reads its first die as the tens", () => {
  const rows = [11, 41].map((min) => ({ key: `from-${min}`, name: "", text: "", min, max: min + 25 }));
  const { roll, row } = drive(rollOn("", "", { key: "", name: "", die: "d66", rows }), () => [5, 2]);
  expect([roll, row.key]).toEqual([52, "from-41"]);
});

test.for([
  ["quirks", "die: 3, rows: [{ name: A }, { name: B }]", "0 rows have the roll 3"],
  ["quirks", "die: 2, rows: [{ name: A, roll: [1, 2] }, { name: B, roll: 2 }]", "2 rows have the roll 2"],
  ["quirks", "die: d66, rows: [{ name: A, roll: [11, 67] }]", "the die cannot give A"],
  ["quirks", "rows: [{ name: A }, { name: A }]", "two rows are named A"],
  ["quirks", "rows: [{ name: A, grit: 1 }]", "rows.0.grit"],
  ["querks", "rows: [{ name: A }]", "the catalog of tables does not list it"],
])("the build refuses %s with %s", ([key, fields, message]) =>
  inScratchFolder(async (folder) => {
    writeFile(path.join(folder, `${key}.yaml`), `{ name: T, about: T, icon: hood, ${fields} }`);
    expect(() => readWrittenTables(folder)).toThrow(message);
  }),
);
