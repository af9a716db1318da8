import { describe, expect, it } from "vitest";
import { edgeOf, hexOf } from "../../../../src/rules/core/hex";
import { groundAt, type Board } from "../../../../src/rules/penance/board/board";
import type { Casket } from "../../../../src/rules/penance/state";
import { Game, threads } from "../game";
import { boardWith, gameOn, hpOf, ofClass, placeAt, third, whereIs, type Painting } from "./field";

const shove = (direction?: string) =>
  ({ type: "shove", casket: "casket", target: "foe", direction: direction && hexOf(direction) }) as const;
/** Wins by 3, so pushes two hexes. */
const WON = "d6:6 d6:3";

it("a Vanguard shoves a Warden into a Scout, which stops in lava with its fragile thread whole", () => {
  const game = gameOn({ "4,0": "lava" }, "1,0", {
    casket: ofClass("vanguard"),
    others: [
      placeAt("casket", "0,0", { size: 1 }),
      ...third("3,0", "scout", { threads: threads({ 1: "fragile" }) }),
    ],
  });
  game.play(shove(), "d6:5 d6:3 d6:4");
  expect(game.event("collided")).toMatchObject({ die: 4, total: 6 });
  expect([whereIs(game, "foe"), hpOf(game, "foe"), whereIs(game, "third")]).toEqual(["2,0", 42, "4,0"]);
  const scout = game.state.third as Casket;
  expect([scout.hp, scout.heat, scout.threads[0].state, game.casket.sp]).toEqual([30, 2, "fragile", 2]);
});

describe("the contest", () => {
  it.for([
    ["d6:3 d6:3", "1,0"],
    ["d6:4 d6:3", "2,0"],
    ["d6:5 d6:3", "2,0"],
    ["d6:6 d6:3", "3,0"],
  ])("with %s leaves the target on %s, unhurt, unturned and not having moved", ([dice, at]) => {
    const game = gameOn({}, "1,0");
    game.play(shove(), dice);
    expect(game.state["foe-token"]).toMatchObject({ at, facing: 0 });
    expect(game.state.foe).toMatchObject({ hp: 44, turn: { moved: 0 } });
  });

  it("gains 1 from a run-up only where the world says so", () => {
    const totals = [false, true].map((shoveMomentum) => {
      const game = gameOn({}, "1,0", { options: { shoveMomentum } });
      game.play({ type: "move", actor: "casket", hexes: 3 });
      game.play(shove(), "d6:3 d6:6");
      return game.event("shoved").own.total;
    });
    expect(totals).toEqual([3, 4]);
  });

  it("is rolled with no hexes too, for the table to move the token", () => {
    const game = new Game({ foe: ofClass("colossus") });
    game.play(shove(), WON);
    expect(game.event("shoved")).toMatchObject({ hexes: 1, byHand: true });
  });

  it("goes any way but toward the shover, at a neighbour that can be moved", () => {
    const game = gameOn({}, "1,0");
    expect(["-1,0", "0,0", "5,5"].map((way) => game.refusal(shove(way)).reason)).toEqual([
      "towardShover",
      "towardShover",
      "noDirection",
    ]);
    game.play(shove("-1,1"), WON);
    expect(whereIs(game, "foe")).toBe("-1,2");
    expect(game.refusal(shove()).reason).toBe("notAdjacent");
    expect(
      gameOn({}, "", { others: [placeAt("foe", "1,0", { immovable: true })] }).refusal(shove()).reason,
    ).toBe("immovable");
  });
});

describe("a push of two from 1,0", () => {
  const after = (painting: Painting, dice = "", others = []) => {
    const game = gameOn(painting, "1,0", { others });
    game.play(shove(), `${WON} ${dice}`);
    return Object.assign([whereIs(game, "foe"), 44 - hpOf(game, "foe")], { game }) as unknown[] & {
      game: Game;
    };
  };

  it.for([
    [3, "1,0", 2, "wall"],
    [4, "1,0", 1, "barricade"],
    [6, "3,0", 1, "rubble"],
  ] as const)(
    "into a wall, on a %i, ends on %s with %i damage and leaves %s",
    ([die, at, damage, terrain]) => {
      const result = after({ "2,0": "wall" }, `d6:${die}`);
      expect([...result, groundAt(result.game.state.board as Board, hexOf("2,0")).terrain]).toEqual([
        at,
        damage,
        terrain,
      ]);
    },
  );

  it("lands on a broken wall where the hex beyond is barred", () => {
    expect([...after({ "2,0": "wall", "3,0": "wall" }, "d6:6")]).toEqual(["2,0", 1]);
  });

  it("is stopped for 2 by higher ground, a drawn wall, what cannot be moved, and the edge", () => {
    const fenced = boardWith({}, { [edgeOf(hexOf("2,0"), hexOf("3,0"))]: { move: true, sight: "open" } });
    expect([...after({ "3,0": { level: 1 } })]).toEqual(["2,0", 2]);
    expect([...after({}, "", [fenced])]).toEqual(["2,0", 2]);
    expect([...after({}, "", [placeAt("cart", "3,0", { immovable: true })])]).toEqual(["2,0", 2]);
    expect([...after({}, "", [placeAt("casket", "4,0"), placeAt("foe", "5,0")])]).toEqual(["6,0", 2]);
  });

  it("ends with a fall of any height, and then the hazard there, as two hits", () => {
    const result = after({ "2,0": { terrain: "fire", level: -1 } });
    const hits = result.game.latest.events.flatMap((event) =>
      event.type === "hit" ? `${event.source} ${event.amount}` : [],
    );
    expect([...result, ...hits]).toEqual(["2,0", 7, "fall 3", "hazard 4"]);
  });

  it.for([
    ["warden", 3, "2,0", 1],
    ["warden", 4, "3,0", 1],
    ["colossus", 6, "3,0", 1],
    ["scout", 4, "4,0", 2],
  ] as const)(
    "into a %s, on a %i, stays put and leaves that on %s, with %i damage each",
    ([name, die, at, damage]) => {
      const result = after({}, `d6:${die}`, third("2,0", name));
      const { game } = result;
      expect([...result, whereIs(game, "third"), ofClass(name).hp - hpOf(game, "third")]).toEqual([
        "1,0",
        damage,
        at,
        damage,
      ]);
    },
  );

  it("is taken back whole by an undo", () => {
    const { game } = after({ "2,0": "wall" }, "d6:6");
    game.undo(game.latest.id);
    expect(game.state).toEqual(gameOn({ "2,0": "wall" }, "1,0").state);
  });
});
