import { describe, expect, it } from "vitest";
import { both, chance, either, NEVER, not, toFraction, toNumber } from "../../../src/rules/core/chance";
import { drive, onFace, pick, pickAllowed, rollDice, rollDie, sum } from "../../../src/rules/core/dice";
import { limited, modifiers } from "../../../src/rules/core/modifiers";
import { chanceOf, chancesOf, convolve, merged, walk } from "../../../src/rules/core/odds";

describe("a chance", () => {
  it("is kept in lowest terms", () => {
    const [half, third] = [chance(3, 6), chance(2, 6)];
    expect([either(half, third), both(half, third), not(third), NEVER, not(NEVER)].map(toFraction)).toEqual([
      "5/6",
      "1/6",
      "2/3",
      "0",
      "1",
    ]);
  });

  it("reads as a number though its terms are too large for one", () => {
    expect(toNumber(chance(6n ** 500n + 1n, 4n * 6n ** 500n))).toBe(0.25);
  });
});

describe("dice", () => {
  const none = () => {
    throw new Error("A die was asked for.");
  };

  it("are not asked for where there is no choice", () => {
    expect(drive(pick("", "", ["only"]), none)).toBe("only");
    expect(drive(rollDice({ actor: "", purpose: "", count: 0, sides: 6 }), none)).toEqual([]);
    expect(
      drive(
        pickAllowed("", "", ["a", "b", "b"], (row) => row === "b"),
        none,
      ),
    ).toBe("b");
    expect(
      drive(
        pickAllowed("", "", ["a"], () => false),
        none,
      ),
    ).toBeNull();
  });

  it("keep a table's weights when a row is ruled out", () => {
    const odds = walk(() => pickAllowed("", "", ["a", "b", "b", "c"], (row) => row !== "a"));
    expect(chancesOf(odds as never, ["a", "b", "c"])).toEqual({ a: NEVER, b: chance(2, 3), c: chance(1, 3) });
  });

  it("have no face beyond their table", () => {
    for (const face of [0, 3]) expect(() => onFace(["a", "b"], face)).toThrow(RangeError);
  });
});

describe("exact odds", () => {
  it("weigh branches of different depths", () => {
    const odds = walk(function* () {
      return (yield* rollDie("", "", 6)) === 6 ? yield* rollDie("", "", 4) : 0;
    });
    expect([0, 4].map((wanted) => chanceOf(odds, (result) => result === wanted))).toEqual([
      chance(5, 6),
      chance(1, 24),
    ]);
  });

  it("are the same by convolution as by walking", () => {
    const pool = { actor: "", purpose: "", count: 3, sides: 6 };
    const folded = convolve(pool, 0, (soFar, face) => soFar + face);
    expect(chanceOf(folded, (result) => result === 10)).toEqual(chance(27, 216));
    expect(folded).toEqual(
      merged(
        walk(function* () {
          return sum(yield* rollDice(pool));
        }),
      ),
    );
  });

  it("cover pools of no dice and of a hundred", () => {
    const anySix = (count: number) =>
      chanceOf(
        convolve({ count, sides: 6 }, false, (seen, face) => seen || face === 6),
        Boolean,
      );
    expect([anySix(0), anySix(100)]).toEqual([NEVER, not(chance(5n ** 100n, 6n ** 100n))]);
  });
});

it("modifiers leave out zeros, and still add up when limited", () => {
  expect(limited(modifiers({ base: 2, nothing: 0, wound: -5 }), 0)).toEqual([
    { source: "base", value: 2 },
    { source: "wound", value: -5 },
    { source: "limit", value: 3 },
  ]);
});
