import { describe, expect, it } from "vitest";
import { edgeOf, hexOf, keyOf } from "../../../../src/rules/core/hex";
import { fieldOf } from "../../../../src/rules/penance/board/field";
import { destinations } from "../../../../src/rules/penance/board/outlook";
import { MARCH, pathOf, reach, routesFrom } from "../../../../src/rules/penance/board/paths";
import { newSupport, without } from "../game";
import { boardWith, fieldWith, gameOn, hexes, hpOf, ofClass, placeAt, whereIs } from "./field";

const along = (keys: string, actor = "casket") =>
  ({ type: "move", actor, hexes: 1, route: hexes(keys) }) as const;
const ROUGH = { "1,0": "rubble", "2,0": "water", "3,0": { level: 1 } } as const;
const endTurn = { type: "endTurn", actor: "casket" } as const;

describe("the price of ground", () => {
  it("is 6 SP for a Warden through rubble and water and up a level, and 4.5 for a Scout", () => {
    const across = along("0,0 1,0 2,0 3,0");
    expect(gameOn(ROUGH).refusal(across)).toMatchObject({ reason: "noSp", details: { cost: 6, sp: 5 } });
    const scout = gameOn(ROUGH, "0,5", { casket: ofClass("scout") });
    scout.play(across);
    expect([scout.casket.sp, scout.casket.turn.moved, whereIs(scout, "casket")]).toEqual([1.5, 3, "3,0"]);
  });

  it("is doubled whole by a severed middle thread", () => {
    const game = gameOn(ROUGH, "0,5", { casket: { threads: without(3) } });
    game.play(along("0,0 1,0"));
    expect(game.event("spSpent").amount).toBe(4);
  });

  it("is halved only from road to road", () => {
    const game = gameOn({ "1,0": "road", "2,0": "road", "3,0": "road" });
    game.play(along("0,0 1,0 2,0 3,0 4,0"));
    expect(game.event("spSpent").amount).toBe(3);
  });

  it("comes out of another unit's Move, unless it flies", () => {
    const start = (flies: boolean) => ({
      others: [newSupport("ally", 10), placeAt("ally", "0,1", { flies })],
    });
    const ground = { "1,1": "rubble", "2,1": "rubble" } as const;
    const walker = gameOn(ground, "0,5", start(false));
    walker.play(along("0,1 1,1", "ally"));
    expect(walker.refusal(along("1,1 2,1", "ally"))).toMatchObject({
      reason: "roughGoing",
      details: { hexes: 2, left: 1 },
    });
    expect(gameOn(ground, "0,5", start(true)).play(along("0,1 1,1 2,1 3,1", "ally"))).toEqual(["moved"]);
  });
});

describe("what is in the way", () => {
  it("is a wall or an enemy, but not an ally or a wreck", () => {
    const through = along("0,0 1,0 2,0");
    expect(gameOn({ "1,0": "wall" }).refusal(through).reason).toBe("impassable");
    expect(gameOn({}, "1,0").refusal(through).reason).toBe("throughEnemy");
    expect(gameOn({}, "1,0", { foe: { hp: 0 } }).play(through)).toContain("moved");
    expect(gameOn({}, "0,5", { others: [placeAt("ally", "1,0")] }).play(through)).toContain("moved");
  });

  it("leaves a unit's reach: round a drawn wall, and never onto another unit", () => {
    const [mover, fence] = [placeAt("casket", "0,0"), { move: true, sight: "open" } as const];
    const board = boardWith({}, { [edgeOf(hexOf("0,0"), hexOf("1,0"))]: fence });
    const routes = reach(fieldOf(board, [mover, placeAt("ally", "0,1")]), mover, { gait: MARCH, budget: 1 });
    expect(routes.map(({ hex }) => keyOf(hex))).toEqual(["0,0", "0,-1", "1,-1", "-1,0", "-1,1"]);
  });
});

describe("between equal routes", () => {
  const mover = placeAt("casket", "0,0");
  const routeTo = (key: string, painting = {}, cautious = false) =>
    pathOf(routesFrom(fieldWith(painting, mover), mover, { gait: MARCH, cautious }).get(key))
      .map(keyOf)
      .join(" ");

  it("fewer hexes win, and then hex order at the first difference", () => {
    expect(routeTo("2,0", { "1,0": "rubble" })).toBe("1,0 2,0");
    expect(routeTo("2,2")).toBe("1,0 2,0 2,1 2,2");
    expect(routeTo("-2,-2")).toBe("0,-1 0,-2 -1,-2 -2,-2");
  });

  it("a cautious unit goes round a hazard and a fall", () => {
    expect(routeTo("2,0", { "1,0": "lava" }, true)).toBe("1,-1 2,-1 2,0");
    expect(routeTo("1,0", { "1,0": { level: -2 }, "0,1": { level: -1 } }, true)).toBe("0,1 1,0");
  });
});

it("a full turn's SP is shown as buying any one hex, and a hazard as risky", () => {
  const mover = placeAt("casket", "0,0");
  const field = fieldWith({ "1,0": "lava", "0,1": "wall", "-1,0": { level: -2 } }, mover);
  const shown = destinations(field, mover, { gait: { base: 2, factor: 2 }, budget: 3, anyFirstStep: true });
  expect(shown).toHaveLength(5);
  expect(shown.filter(({ risky }) => risky).map(({ hex }) => keyOf(hex))).toEqual(["-1,0", "1,0"]);
});

describe("the ground acts", () => {
  it("on a step down of two levels or more, by 3 a level and 6 at most", () => {
    const after = (from: number, to: number) => {
      const game = gameOn({ "0,0": { level: from }, "1,0": { level: to } });
      game.play(along("0,0 1,0"));
      return 44 - hpOf(game, "casket");
    };
    expect([after(1, 0), after(2, 0), after(2, -2)]).toEqual([0, 6, 6]);
  });

  it.for([
    ["lava", { hp: 43, heat: 4 }],
    ["water", { hp: 44, heat: 1 }],
    ["taintPool", { hp: 44, taint: 1 }],
    [{ terrain: "water", heat: -2 }, { heat: 0 }],
  ] as const)("on a turn that ends in %j", ([ground, expected]) => {
    const game = gameOn({ "1,0": ground }, "0,5", { casket: { heat: 2 } });
    game.play(along("0,0 1,0"));
    expect(game.casket).toMatchObject({ hp: 44, heat: 2, taint: 0 });
    game.play(endTurn);
    expect(game.casket).toMatchObject(expected);
  });

  it("on the next turn too, and only that one, where it is electrified", () => {
    const game = gameOn({ "0,0": "electrified" });
    game.play(endTurn);
    const sp = [1, 2].map(() => (game.play({ type: "startTurn", actor: "casket" }), game.casket.sp));
    expect([game.casket.hp, ...sp]).toEqual([41, 4, 5]);
  });

  it("for two rounds, where it is smoke, and then shows what lay beneath", () => {
    const game = gameOn({ "1,0": "rubble" });
    game.play({ type: "paint", board: "board", hexes: hexes("1,0"), paint: { terrain: "smoke" } });
    const age = () => game.play({ type: "ageTerrain", board: "board" });
    expect([age(), age(), age()]).toEqual([[], ["faded"], []]);
    expect(game.state.board).toEqual(boardWith({ "1,0": "rubble" }));
  });
});
