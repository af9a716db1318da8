import { describe, expect, it } from "vitest";
import { hexOf } from "../../../../src/rules/core/hex";
import { footingOn } from "../../../../src/rules/penance/board/footing";
import { asksTheTable } from "../../../../src/rules/penance/cards/card";
import { legalReactions } from "../../../../src/rules/penance/cards/reactions";
import { Duel, HITS, holding, LIBRARY, wounds } from "../cards/duel";
import { newCasket } from "../game";
import { boardWith, type Painting } from "./field";

const FORGE = "crucible/living-forge";
const HAMMER = "crucible/hammer-strike";
const LAVA: Painting = { "0,0": "lava" };
const DRY: Painting = { "5,0": "lava" };

/** A casket that stands on 0,0. */
function standing(id: string, hand: string[], painting: Painting, forge = 0) {
  const casket = holding(id, hand, { footing: footingOn(boardWith(painting), hexOf("0,0")) });
  casket.counters.forge = forge;
  return casket;
}

describe("Living Forge", () => {
  it.for<[string, Painting, number, number]>([
    ["in lava", LAVA, 0, 2],
    ["in lava and beside fire", { ...LAVA, "1,0": "fire" }, 0, 2],
    ["in fire", { "0,0": "fire" }, 0, 1],
    ["beside two fires", { "1,0": "fire", "0,1": "fire" }, 0, 1],
    ["two hexes from fire", { "2,0": "fire" }, 0, 0],
    ["in lava, with 4 of its 5", LAVA, 4, 5],
  ])("feeds a casket that starts its turn %s", ([, painting, before, after]) => {
    const game = new Duel([standing("a", [FORGE], painting, before)]);
    game.turn("start", "a");
    expect([game.a.counters.forge, game.events("terrainUnknown")]).toEqual([after, []]);
  });

  it("is left to the table where the map marks no terrain", () => {
    const game = new Duel([standing("a", [FORGE], {})]);
    game.turn("start", "a");
    expect(game.a.counters.forge).toBe(0);
    expect(game.events("terrainUnknown")).toMatchObject([{ name: "Living Forge", steps: { length: 2 } }]);
  });
});

describe("a card that gains by lava", () => {
  it.for<[string, Painting, boolean, number]>([
    ["reads lava on the map", LAVA, false, 4],
    ["believes the map before the player", DRY, true, 3],
    ["takes the table's yes on a bare map", {}, true, 4],
    ["takes the table's no on a bare map", {}, false, 3],
  ])("%s", ([, painting, confirm, damage]) => {
    const game = new Duel([standing("a", [HAMMER], painting), newCasket("b")]);
    game.play(HAMMER, `${HITS} ${wounds(damage)}`, { confirm });
    expect(game.b.pending).toMatchObject([{ hit: { amount: damage } }]);
  });

  it("asks only where the map cannot answer", () => {
    const asks = (painting: Painting) => asksTheTable(LIBRARY.cards[HAMMER], standing("a", [], painting));
    expect([LAVA, DRY, {}].map(asks)).toEqual([false, false, true]);
  });

  it("is one reaction on a map, which prevents 5 in lava and 3 out of it", () => {
    const blessing = "crucible/forge-blessing";
    const hpAfter = (painting: Painting) => {
      const game = new Duel([
        holding("a", ["dwarves/thundering-blow"]),
        standing("b", [blessing], painting, 1),
      ]);
      game.play("dwarves/thundering-blow", `${HITS} ${wounds(7)}`);
      expect(legalReactions(game.state, game.b.pending[0] as never)).toHaveLength(1);
      game.defend({ react: blessing });
      return game.b.hp;
    };
    expect([LAVA, DRY].map(hpAfter)).toEqual([28, 26]);
  });
});
