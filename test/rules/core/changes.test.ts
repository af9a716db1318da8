import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  changed,
  changesBetween,
  fits,
  readField,
  reversed,
  UnrecordableChange,
  writeField,
} from "../../../src/rules/core/changes";
import { drive, type Rolling } from "../../../src/rules/core/dice";
import { withConsequences } from "../../../src/rules/core/history";
import { Play } from "../../../src/rules/core/play";

const box = {
  kind: "box",
  id: "box",
  coins: 5,
  lid: { open: false },
  gems: [{ id: "a" }, { id: "b" }, { id: "c" }],
};

describe("changes", () => {
  const after = { ...box, coins: 2, lid: { open: true }, gems: [{ id: "c" }, { id: "d" }] };
  const changes = changesBetween({ box }, { box: after });

  it("are amounts, states and entries, and none for what stayed", () => {
    expect(changes).toMatchObject([
      { kind: "counter", actor: "box", field: "coins", amount: -3 },
      { kind: "state", field: "lid.open", before: false, after: true },
      { kind: "entry", field: "gems", id: "a", after: null },
      { kind: "entry", field: "gems", id: "b", after: null },
      { kind: "entry", field: "gems", id: "d", before: null },
    ]);
    expect(changesBetween({ box }, { box: structuredClone(box) })).toEqual([]);
  });

  it("reverse a counter whatever it now holds, but a state only as they left it", () => {
    const [coins, lid] = changes.map(reversed);
    expect([fits(10, coins), changed(10, coins)]).toEqual([true, 13]);
    expect([fits(true, lid), fits(false, lid)]).toEqual([true, false]);
  });

  it("put removed entries back where they stood", () => {
    expect(changes.slice(2).map(reversed).reduce<unknown>(changed, after.gems)).toEqual(box.gems);
  });
});

describe("changes of any shape", () => {
  const replayed = (before, changes) => {
    const piece = structuredClone(before);
    for (const change of JSON.parse(JSON.stringify(changes))) {
      expect(fits(readField(piece, change.field), change)).toBe(true);
      writeField(piece, change.field, changed(readField(piece, change.field), change));
    }
    return piece;
  };
  const holdsBothWays = (before, after) => {
    const changes = changesBetween({ box: before }, { box: after });
    expect(replayed(before, changes)).toEqual(after);
    expect(replayed(after, changes.map(reversed))).toEqual(before);
  };

  it.each([
    ["a reordered list", { gems: box.gems }, { gems: box.gems.toReversed() }],
    ["an entry put on top", { gems: box.gems }, { gems: [{ id: "z" }, ...box.gems] }],
    ["a list of words emptied", { tags: ["a"] }, { tags: [] }],
    ["a new key", { lid: {} }, { lid: { locked: true } }],
    ["null to an object", { lid: null }, { lid: { open: true } }],
    ["a fraction that does not add up again", { coins: 0.1 }, { coins: 1e17 }],
  ])("record %s", (_name, before, after) => holdsBothWays({ ...box, ...before }, { ...box, ...after }));

  it("turn any plain data into any other, and back", () => {
    const { fields } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(null, true, false, "", "a", 0, 1, -3, 0.5, 0.1, 0.7),
        fc.array(tie("value"), { maxLength: 3 }),
        fc.array(fc.record({ id: fc.constantFrom(..."abcde"), value: fc.nat(1) }), { maxLength: 4 }),
        fc.dictionary(fc.constantFrom("x", "y", "x.y", "0"), tie("value")),
      ),
      fields: fc.dictionary(fc.constantFrom("x", "y"), tie("value")),
    }));
    const pieces = fields.map((data) => ({ kind: "box", id: "box", ...JSON.parse(JSON.stringify(data)) }));
    fc.assert(fc.property(pieces, pieces, holdsBothWays), { seed: 1, numRuns: 3000 });
  });

  it.each([
    ["a new piece", { box, chest: { kind: "box", id: "chest" } }],
    ["a lost piece", {}],
    ["a number that is none", { box: { ...box, coins: NaN } }],
    ["a set", { box: { ...box, gems: new Set() } }],
  ])("refuse %s", (_name, after) => {
    expect(() => changesBetween({ box }, after)).toThrow(UnrecordableChange);
  });
});

describe("a play", () => {
  type BoxPlay = Play<typeof box, never, null, "locked">;
  const start = (forced = false): BoxPlay =>
    new Play({ state: { box }, options: null, actionId: "abcdefghijklmnop", forced });
  const run = (play: BoxPlay, rule: Rolling<void>) => drive(play.run(rule), () => [3]);

  function* rob(play: BoxPlay, id: string): Rolling<void> {
    const [coins] = yield { actor: id, purpose: "theft", count: 1, sides: 6 };
    play.get(id, "box").coins -= coins;
    play.refuseUnlessForced({ reason: "locked" });
  }

  it("costs nothing when refused midway, unless the GM lets it through", () => {
    const [plain, forced] = [start(), start(true)];
    expect(run(plain, rob(plain, "box"))).toEqual({
      ok: false,
      refusal: { reason: "locked", overridable: true },
    });
    expect(run(forced, rob(forced, "box"))).toMatchObject({ ok: true, state: { box: { coins: 2 } } });
    expect(box.coins).toBe(5);
  });

  it("refuses a missing piece even then", () => {
    const play = start(true);
    expect(run(play, rob(play, "chest"))).toEqual({
      ok: false,
      refusal: { reason: "missing", actor: "chest" },
    });
  });

  it("makes distinct ids as long as its own, the same each time", () => {
    const ids = (play: BoxPlay) => Array.from({ length: 50 }, () => play.newId());
    expect(new Set(ids(start()).filter((id) => /^[a-z0-9]{16}$/.test(id))).size).toBe(50);
    expect(ids(start())).toEqual(ids(start()));
  });
});

it("an action's consequences are its answers and theirs, and no others", () => {
  const history = [
    ["a", "z"],
    ["b", ""],
    ["c", "a"],
    ["d", "b"],
    ["e", "c"],
  ].map(([id, cause]) => ({ id, cause, events: [], changes: [], stands: true }));
  expect(withConsequences(history).map(({ id }) => id)).toEqual(["a", "c", "e"]);
});
