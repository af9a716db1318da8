import { describe, expect, it } from "vitest";
import { edgeOf, hexesWithin, hexOf, keyOf, traces } from "../../../../src/rules/core/hex";
import { total } from "../../../../src/rules/core/modifiers";
import { hexesSeenWithin, isInArea, neighbourOrder, placed } from "../../../../src/rules/penance/board/areas";
import type { Fence } from "../../../../src/rules/penance/board/board";
import { fieldOf, sideFacing } from "../../../../src/rules/penance/board/field";
import { sightBetween } from "../../../../src/rules/penance/board/sight";
import { groundBetween } from "../../../../src/rules/penance/board/situation";
import { attackObstacle } from "../../../../src/rules/penance/combat/attack-obstacles";
import { planAttack } from "../../../../src/rules/penance/combat/attack-plan";
import { Game } from "../game";
import { boardWith, fieldWith, placeAt, type Painting } from "./field";

const ORIGIN = hexOf("0,0");
const sight = (to: string, painting: Painting, ...places) =>
  sightBetween(fieldWith(painting, ...places), ORIGIN, hexOf(to));

/** A shot of 4 damage from 0,0. */
function shot(to: string, range: number, painting: Painting) {
  const aim = new Game().aim({ range, ...groundBetween(fieldWith(painting), ORIGIN, hexOf(to)) });
  const attack = { ...aim, weapon: { ...aim.weapon, range: 9 } };
  const { targetNumber, damage } = planAttack(attack);
  return attackObstacle(attack)?.reason ?? [total(targetNumber), total(damage)];
}

describe("a line along an edge", () => {
  it("has a trace on each side", () => {
    expect(traces(ORIGIN, hexOf("1,1")).flat().map(keyOf).sort()).toEqual(["0,1", "1,0"]);
  });

  it("gives heavy cover past one wall, and no sight between two", () => {
    expect(shot("1,1", 2, { "1,0": "wall" })).toEqual([7, 4]);
    expect(shot("1,1", 2, { "1,0": "wall", "0,1": "wall" })).toBe("noSight");
  });
});

describe("forest", () => {
  const two = { "2,0": "forest", "3,0": "forest" } as const;

  it("is light cover, and blocks sight only two in a row", () => {
    expect(shot("4,0", 4, { "3,0": "forest" })).toEqual([7, 4]);
    expect(shot("4,0", 4, two)).toBe("noSight");
    expect(shot("4,0", 4, { "1,0": "forest", "3,0": "forest" })).toEqual([7, 4]);
  });

  it("is seen over from a level up, for 1 more damage, and 1 less the other way", () => {
    expect(shot("4,0", 4, { ...two, "0,0": { level: 1 } })).toEqual([5, 5]);
    expect(shot("4,0", 4, { ...two, "4,0": { level: 1 } })).toEqual([8, 3]);
  });
});

it.for([
  ["a pillar, even from above", { "0,0": { level: 2 }, "2,0": "pillar" }, "pillar"],
  ["smoke", { "2,0": "smoke" }, "smoke"],
  ["ground higher than both ends", { "2,0": { level: 1 } }, "ridge"],
] as const)("sight is blocked by %s", ([, painting, because]) => {
  expect(sight("4,0", painting)).toEqual({ clear: false, cover: "none", because });
});

it("a drawn wall blocks sight even between neighbours, and a limited one only with a second", () => {
  const behind = (to: string, kind: Fence["sight"], ...edges: string[]) => {
    const fences = edges.map((edge) => [
      edgeOf(hexOf(edge), { q: hexOf(edge).q + 1, r: 0 }),
      { move: false, sight: kind },
    ]);
    return sightBetween(fieldOf(boardWith({}, Object.fromEntries(fences)), []), ORIGIN, hexOf(to)).clear;
  };
  expect([
    behind("1,0", "blocked", "0,0"),
    behind("3,0", "limited", "0,0"),
    behind("3,0", "limited", "0,0", "2,0"),
  ]).toEqual([false, true, false]);
});

it("cover is the single best, from the end of the line or a casket on it, and none between neighbours", () => {
  expect(sight("3,0", { "1,0": "rubble" }).cover).toBe("none");
  expect(sight("3,0", { "2,0": "rubble", "3,0": "denseForest" })).toMatchObject({
    cover: "heavy",
    because: "denseForest",
  });
  expect(sight("3,0", {}, placeAt("ally", "1,0"))).toEqual({
    clear: true,
    cover: "light",
    because: "casket",
  });
  expect(
    sight("3,0", {}, placeAt("ally", "1,0", { isCasket: false }), placeAt("foe", "2,0", { hidden: true }))
      .cover,
  ).toBe("none");
  expect(sight("3,0", { "0,0": { level: 1 }, "3,0": "smoke" }).cover).toBe("obscured");
  expect(sight("1,0", { "1,0": "pillar" }).cover).toBe("none");
});

it("a bare board leaves cover to the table", () => {
  expect(groundBetween(fieldWith({}, placeAt("ally", "1,0")), ORIGIN, hexOf("3,0"))).toEqual({});
});

it("a line through a corner counts as the side nearer the front", () => {
  const sides = ["1,0", "1,1", "0,1", "-2,1", "-1,0", "1,-1"].map((key) =>
    sideFacing(placeAt("foe", "0,0"), hexOf(key)),
  );
  expect(sides).toEqual([1, 1, 2, 3, 4, 6]);
});

describe("an area", () => {
  it("as a radius, has the hexes that its origin can see", () => {
    const seen = (painting: Painting) => hexesSeenWithin(fieldWith(painting), ORIGIN, 2).map(keyOf);
    expect(seen({})).toHaveLength(19);
    expect(seen({}).filter((key) => !seen({ "1,0": "wall" }).includes(key))).toEqual(["2,0"]);
  });

  it("as a cone of 3, has seven hexes, its corners included", () => {
    const keys = hexesWithin(ORIGIN, 3)
      .map(keyOf)
      .filter((key) => key !== "0,0");
    const field = fieldWith({}, ...keys.map((key) => placeAt(key, key)));
    const crowd = placed(
      field,
      placeAt("casket", "0,0"),
      keys.map((id) => ({ id, ally: false, hexes: 3 })),
    );
    const caught = crowd.filter((one) => isInArea(one, "cone")).sort(neighbourOrder);
    expect(caught.map(({ id }) => id).join(" ")).toBe("2,-1 3,-1 1,0 2,0 3,0 1,1 2,1");
  });
});
