import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toFraction } from "../../../../src/rules/core/chance";
import { RECIPE, type Recipe } from "../../../../src/rules/penance/cards/card";
import type { DeckReading } from "../../../../src/rules/penance/cards/card-list";
import { writeDeckFile } from "../../../../src/rules/penance/cards/deck-export";
import { figuresOf } from "../../../../src/rules/penance/cards/deck-figures";
import { MAX_DECK_FILE, readDeckFile } from "../../../../src/rules/penance/cards/deck-file";
import { planDeck } from "../../../../src/rules/penance/cards/deck-plan";
import * as v from "valibot";
import { LIBRARY, WARDEN } from "./decks";

const read = (text: string, faction: Recipe["faction"] = "") =>
  readDeckFile(text, LIBRARY, faction) as DeckReading;
const theirs = (deck: object) => JSON.stringify({ name: "Żar", deck }, null, 2);
const idsOf = (set: string) => LIBRARY.sets[set].cards.map((key) => key.split("/")[1]);
const oneEach = (...ids: string[][]) => Object.fromEntries(ids.flat().map((id) => [id, 1]));
const keysOf = ({ recipe }: DeckReading) => planDeck(LIBRARY, "warden", recipe).cards.map(({ key }) => key);

const wholeOf = (set: string) =>
  Object.fromEntries(LIBRARY.sets[set].cards.map((key) => [key.split("/")[1], LIBRARY.cards[key].copies]));

const DWARF = {
  ...oneEach(idsOf("universal"), idsOf("dwarves").slice(0, 8)),
  ...wholeOf("dwarves-primary"),
  ...wholeOf("dwarves-secondary"),
};

describe("the game's own builder's file", () => {
  test("of whole sets is a legal deck of its faction, whatever the casket's", () => {
    const reading = read(theirs(DWARF), "crucible");
    expect(reading.recipe).toMatchObject({
      faction: "dwarves",
      equipment: ["dwarves-primary", "dwarves-secondary"],
    });
    expect(planDeck(LIBRARY, "warden", reading.recipe).objections).toEqual([]);
    expect(keysOf(reading)).toHaveLength(Object.values(DWARF).reduce((total, copies) => total + copies));
    expect(reading.ambiguous).toContainEqual({ id: "forge-fury", key: "dwarves/forge-fury", guess: false });
    expect(reading.ambiguous.filter(({ guess }) => guess)).toEqual([]);
  });

  test("of loose cards holds just those, which is objected to, and exports as it is", () => {
    const reading = read(
      theirs({ "blood-offering": 1, "souls-recall": 2, "holy-smite": 3, "last-rites": 0 }),
    );
    expect(keysOf(reading)).toEqual([
      ...Array(2).fill("universal/souls-recall"),
      "church/blood-offering",
      ...Array(3).fill("church/holy-smite"),
    ]);
    expect(planDeck(LIBRARY, "warden", reading.recipe).objections).toContainEqual({ reason: "unevenSets" });
    expect(read(writeDeckFile("", reading.recipe)).recipe).toEqual(reading.recipe);
  });

  test("an id of several factions goes by the deck's, and is a guess in a deck of none of them", () => {
    const crucible = read(theirs({ "pack-fury": 1, "magma-veins": 1, "forge-fury": 1 }));
    expect(crucible.ambiguous).toEqual([{ id: "forge-fury", key: "crucible/forge-fury", guess: false }]);
    const church = read(theirs({ "blood-offering": 1, absolution: 1, "forge-fury": 1 }));
    expect(church.ambiguous).toEqual([{ id: "forge-fury", key: "dwarves/forge-fury", guess: true }]);
  });

  test("ids that are not their cards' names are known", () => {
    const ids = "nature-stride crushing-blow-dmg desperate-gambit-atk alpha-pounce predator-ambush";
    expect(keysOf(read(theirs(oneEach(ids.split(" ")))))).toHaveLength(5);
  });

  test("unknown cards and bad counts are named and left out", () => {
    const bad = {
      absolution: -1,
      "last-rites": 1.5,
      "holy-smite": "many",
      "second-skin": null,
      "field-suture": 51,
    };
    const reading = read(theirs({ ...bad, constructor: 1, "Fire Ball": 1, "blood-offering": 1 }));
    expect(reading).toMatchObject({
      unknown: ["Fire Ball", "constructor"],
      miscounted: Object.keys(bad).sort(),
    });
    expect(keysOf(reading)).toEqual(["church/blood-offering"]);
  });

  test("reads the same when it has been saved again", () => {
    const entries = Object.entries(DWARF).map(([id, copies]) => [id, ` ${copies}`]);
    const text = JSON.stringify({ deck: Object.fromEntries(entries.reverse()), name: "Zar" }, null, "\t");
    expect(read(`\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`)).toEqual(read(theirs(DWARF)));
  });
});

test("every ready deck exports to a file that imports to the same deck", () => {
  for (const { name, class: _class, ...recipe } of Object.values(LIBRARY.readyDecks))
    expect(read(writeDeckFile(name, recipe))).toMatchObject({ recipe, unknown: [], ambiguous: [] });
});

test("our own file reads the same when it has been edited and saved again, and a blank count is no 0", () => {
  const key = "longsword/slash";
  const edited = (copies: string) => {
    const file = JSON.parse(writeDeckFile("", WARDEN));
    const changes = { counts: [{ copies, key }], faction: " Church", version: "1", name: "Żar" };
    return `\uFEFF${JSON.stringify({ ...file, ...changes }, null, 1).replaceAll("\n", "\r\n")}`;
  };
  expect(read(edited(" 2")).recipe).toEqual({ ...WARDEN, counts: [{ key, copies: 2 }] });
  expect(read(edited(""))).toEqual({ reason: "deckFileDamaged", details: { part: "counts" } });
});

test("a slip in a file that was edited by hand is refused by its place", () => {
  expect(read('{"deck": {"slash": 2,}}')).toEqual({
    reason: "deckFileUnreadable",
    details: { fault: expect.stringContaining("position 21") },
  });
});

test.for([
  ["", "deckFileUnreadable"],
  [theirs(DWARF).slice(0, 200), "deckFileUnreadable"],
  ["null", "notADeckFile"],
  ['{"deck": ["second-skin"]}', "notADeckFile"],
  ['{"format": "penance-deck", "version": 2}', "deckFileNewer"],
  ['{"format": "penance-deck", "version": 1, "faction": "elves", "core": 6}', "deckFileDamaged"],
  [" ".repeat(MAX_DECK_FILE + 1), "deckFileTooLarge"],
])("bad file %# is refused", ([text, reason]) => {
  expect(read(text)).toMatchObject({ reason });
});

test("any text is refused, or gives a recipe that can be planned in full", () => {
  const ids = Object.keys(LIBRARY.cards).flatMap((key) => [key, key.split("/")[1]]);
  const id = fc.oneof(fc.constantFrom(...ids), fc.constantFrom("__proto__", "toString"), fc.string());
  const files = [writeDeckFile("", WARDEN), theirs(DWARF)];
  const text = fc.oneof(
    fc.json(),
    fc
      .dictionary(id, fc.oneof(fc.nat(60), fc.nat(2), fc.jsonValue()), { maxKeys: 200, size: "large" })
      .map(theirs),
    fc
      .tuple(
        fc.constantFrom("faction", "core", "equipment", "counts", "version"),
        fc.oneof(fc.jsonValue(), fc.array(id)),
      )
      .map(([key, value]) => JSON.stringify({ ...JSON.parse(files[0]), [key]: value })),
    fc
      .tuple(fc.constantFrom(...files), fc.nat(700), fc.nat(9), fc.string({ maxLength: 3 }))
      .map(([file, at, cut, put]) => file.slice(0, at) + put + file.slice(at + cut)),
  );
  const outcomes = new Set<string>();
  fc.assert(
    fc.property(text, (file) => {
      const reading = readDeckFile(file, LIBRARY, "");
      outcomes.add("reason" in reading ? reading.reason : "read");
      if ("reason" in reading) return;
      expect(planDeck(LIBRARY, "warden", reading.recipe).unknown).toEqual([]);
      expect(v.is(RECIPE, reading.recipe)).toBe(true);
    }),
    { seed: 14, numRuns: 300 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(["read", "deckFileUnreadable", "deckFileDamaged"]));
});

test("the builder's figures: the cost curve, the opening hand and the locks", () => {
  const sword = planDeck(LIBRARY, "warden", { faction: "", core: [], tactics: [], equipment: ["longsword"] });
  const { curve, openingAttack, locks } = figuresOf(LIBRARY, sword.cards);
  expect(curve).toEqual([5, 5, 6, 0, 0, 0]);
  // Three attacks in sixteen cards: 1 − C(13, 6) / C(16, 6).
  expect(toFraction(openingAttack)).toBe("11/14");
  expect([...locks].map(([thread, cards]) => [thread, cards.length])).toEqual([
    [1, 6],
    [2, 3],
  ]);
});
