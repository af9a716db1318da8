import path from "node:path";
import { expect, test } from "vitest";
import { automationOf, damageOf } from "../../src/rules/penance/cards/card";
import { readLibrary } from "../../tools/builder/cards";
import { inScratchFolder, writeFile } from "../../tools/support/files";

test("the library keys each card by its set, and works out its figures", () => {
  const { cards, sets } = readLibrary();
  expect([sets.universal.cards.length, sets.longsword.cards.length]).toEqual([10, 6]);
  expect(cards["longsword/slash"]).toMatchObject({ cost: 2, range: { min: 1, max: 1 }, set: "longsword" });
  expect(["longsword/thrust", "longsword/parry"].map((key) => damageOf(cards[key]))).toEqual([3, null]);
  expect(
    ["longsword/slash", "universal/guardians-defiance", "targeting-sigil/weak-point-scan"].map((key) =>
      automationOf(cards[key]),
    ),
  ).toEqual(["full", "partial", "table"]);
});

test("the library has every faction and item, no two sets of one name, and automates three cards in four", () => {
  const library = readLibrary();
  const [cards, sets] = [Object.values(library.cards), Object.values(library.sets)];
  expect(sets.filter(({ kind }) => kind === "core")).toHaveLength(10);
  expect(sets.filter(({ craft }) => craft)).toHaveLength(75);
  expect(new Set(sets.map(({ name }) => name)).size).toBe(sets.length);
  expect(cards.filter((card) => automationOf(card) === "full").length / cards.length).toBeGreaterThan(0.75);
});

const set = (card: string) => `{ name: Club, kind: weapon, cards: { bash: { name: Bash, ${card} } } }`;

test.for([
  ["sets/club.yaml", set("kind: utility, steps: [{ do: juggle }]"), "cards.bash.steps.0.do"],
  ["sets/club.yaml", set("kind: utility, steps: [{ do: draw, amount: 1, extra: 1 }]"), "steps.0.extra"],
  [
    "sets/club.yaml",
    set("kind: attack, steps: [{ do: attack, damage: 2 }]"),
    "bash: A step acts on a target",
  ],
  ["sets/club.yaml", set("kind: utility, steps: [{ do: reduce, amount: 2 }]"), "bash: Only a reaction's"],
  ["sets/club.yaml", "name: [", "sets/club.yaml"],
  ["sets/club.yml", "", "this is not sets/<key>.yaml"],
  [
    "decks/odd.yaml",
    "{ name: Odd, class: scout, faction: elves, equipment: [club] }",
    "club is not in the library",
  ],
])("the build refuses a faulty %s, and says where: %s", ([file, text, message]) =>
  inScratchFolder(async (folder) => {
    writeFile(path.join(folder, file), text);
    expect(() => readLibrary(folder)).toThrow(message);
  }),
);
