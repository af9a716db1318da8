import { describe, expect, it } from "vitest";
import { changed, changesBetween, fits, reversed } from "../../../src/rules/core/changes";
import { drive, type Rolling } from "../../../src/rules/core/dice";
import { Play } from "../../../src/rules/core/play";
import { withConsequences } from "../../../src/rules/core/undo";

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
  ].map(([id, cause]) => ({ id, cause, events: [], changes: [] }));
  expect(withConsequences(history).map(({ id }) => id)).toEqual(["a", "c", "e"]);
});
