import { describe, expect, it } from "vitest";
import { hexOf } from "../../../../src/rules/core/hex";
import { groundAt, isBare, type Board, type Place } from "../../../../src/rules/penance/board/board";
import { fieldIn, placeIn } from "../../../../src/rules/penance/board/on-board";
import { placed } from "../../../../src/rules/penance/board/areas";
import { seedsOn } from "../../../../src/rules/penance/board/seed-beds";
import { othersInReach } from "../../../../src/rules/penance/cards/card-play";
import { Duel, HITS, holding, LIBRARY, MISSES, wounds, written } from "../cards/duel";
import { newCasket } from "../game";
import { boardWith, hexes, placeAt, type Painting } from "./field";

const keyOfCard = (name: string, set = "") =>
  Object.values(LIBRARY.cards).find((card) => card.name === name && card.set.startsWith(set)).key;

/** "a" on 0,0 faces "b". */
function duel(
  hand: Parameters<typeof holding>[1],
  bAt: string,
  painting: Painting = {},
  fields = {},
  others = [],
) {
  const places = [placeAt("a", "0,0", { team: "players" }), placeAt("b", bAt)];
  return new Duel([holding("a", hand, fields), newCasket("b"), boardWith(painting), ...places, ...others]);
}
const board = (game: Duel) => game.state.board as Board;
const terrainOn = (game: Duel, keys: string) => hexes(keys).map((hex) => groundAt(board(game), hex).terrain);
const at = (game: Duel, unit: string) => (game.state[`${unit}-token`] as Place).at;

describe("a card's push", () => {
  const bash = written("bash", {
    kind: "attack",
    target: "enemy",
    range: 1,
    steps: [{ do: "attack", damage: 1, onHit: [{ do: "push", hexes: 2 }] }],
  });

  it("waits with the hit, is not contested, and meets the ground", () => {
    const game = duel([bash], "1,0", { "3,0": "lava" });
    game.play("bash", `${HITS} ${wounds(1)}`);
    expect(at(game, "b")).toBe("1,0");
    game.apply();
    expect([at(game, "b"), game.b.hp, game.b.heat]).toEqual(["3,0", 39, 2]);
  });

  it("does not follow a miss", () => {
    const game = duel([bash], "1,0");
    game.play("bash", MISSES);
    expect(at(game, "b")).toBe("1,0");
  });

  it("as a pull, ends beside its player with no collision", () => {
    const hook = written("hook", {
      target: "enemy",
      range: 4,
      steps: [{ do: "push", hexes: 5, pull: true }],
    });
    const game = duel([hook], "4,-1");
    game.play("hook");
    expect([at(game, "b"), game.b.hp]).toEqual(["1,0", 44]);
  });

  it("is left to the table where there are no hexes", () => {
    const game = new Duel([holding("a", [bash]), newCasket("b")]);
    game.play("bash", `${HITS} ${wounds(1)}`);
    game.apply();
    expect(game.events("pushOwed")).toMatchObject([{ actor: "b", hexes: 2 }]);
  });
});

describe("a zone", () => {
  const smoke = keyOfCard("Smoke Bomb", "alchemical");

  it("goes on the hexes chosen, which must be in reach and in sight", () => {
    const game = duel([smoke], "0,5", { "-1,0": "wall" });
    const refusals = ["1,0", "5,0", "-2,0", "2,0 3,0 4,0 2,1"].map((keys) =>
      game.try(game.order(smoke, { hexes: hexes(keys) })),
    );
    expect(refusals).toEqual(["badHex", "badHex", "badHex", "tooManyHexes"]);
    game.play(smoke, "", { hexes: hexes("2,0 0,4") });
    expect(terrainOn(game, "2,0 0,4 3,0")).toEqual(["smoke", "smoke", "clear"]);
    expect(board(game).patches.at(-1).rounds).toBe(2);
  });

  it("goes ahead of a player who chooses none, and a wall never on a unit", () => {
    const wall = keyOfCard("Ice Wall");
    const game = duel([wall], "2,0");
    game.play(wall);
    expect(board(game).patches[0].hexes).toEqual(["2,-1", "3,-1", "1,0", "3,0", "1,1"]);
  });
});

describe("seeds", () => {
  const [bind, growth, wrath, overgrowth] = ["root-bind", "wild-growth", "natures-wrath", "overgrowth"].map(
    (key) => `elves/${key}`,
  );
  const elf = (hand: string[]) =>
    duel(
      hand,
      "2,0",
      {},
      {
        faction: "elves",
        sp: 20,
        ledger: { ...newCasket("").ledger, turn: { ...newCasket("").ledger.turn, extraSp: 15 } },
      },
    );

  it("stay in their hex, and three sprout a Snare beside whoever stands there as the Elf's turn ends", () => {
    const game = elf([bind, growth]);
    game.play(bind);
    game.play(growth);
    const seeds = seedsOn(board(game));
    expect([seeds.size, seeds.get("2,0"), game.b.counters.seeds, isBare(board(game))]).toEqual([
      19,
      3,
      0,
      true,
    ]);
    game.turn("end", "a");
    expect(game.events("conjured")).toMatchObject([{ unit: "snare", hex: "2,-1" }]);
    expect(seedsOn(board(game)).has("2,0")).toBe(false);
  });

  it("are reaped for 2 damage each, from enemies only", () => {
    const game = elf([bind, growth, wrath, overgrowth]);
    expect(game.try(game.order(overgrowth))).toBe("noSeeds");
    for (const card of [bind, growth, wrath]) game.play(card);
    expect([game.b.hp, game.a.hp, board(game).patches]).toEqual([38, 30, []]);
  });
});

it("a summons comes to the hex chosen, unless its player has all that the card allows", () => {
  const hire = "exchange/hire-mercenary";
  const withHirelings = (count: number) => {
    const hirelings = ["0,1", "0,2"].slice(0, count).map((key) => placeAt(key, key, { summoner: "a" }));
    const game = duel([hire], "2,0", {}, { counters: { ...newCasket("").counters, credit: 3 } }, hirelings);
    expect(game.try(game.order(hire, { hexes: hexes("2,0") }))).toBe(count < 2 ? "badHex" : "enoughSummoned");
    game.try(game.order(hire, { hexes: hexes("-3,0") }));
    return [game.a.counters.credit, ...(count < 2 ? game.events("conjured").map(({ hex }) => hex) : [])];
  };
  expect([withHirelings(1), withHirelings(2)]).toEqual([[0, "-3,0"], [3]]);
});

it("further targets are those in sight and in the card's shape, in hex order", () => {
  const spots = { c: "2,1", d: "0,2", e: "1,0", f: "-2,0" };
  const game = duel(
    [],
    "3,0",
    { "-1,0": "wall" },
    {},
    Object.entries(spots).map(([id, key]) => placeAt(id, key)),
  );
  const all = ["b", ...Object.keys(spots)].map((id) => ({ id, ally: false, hexes: 3 }));
  const casket = { ...game.a, neighbours: placed(fieldIn(game.state), placeIn(game.state, "a"), all) };
  const reached = (shape?: "cone" | "line") => {
    const definition = written("blast", {
      target: "enemy",
      range: 3,
      others: { who: "enemies", within: 3, of: "self", shape },
    });
    return othersInReach({
      state: game.state,
      casket,
      definition,
      target: game.b,
      from: { id: "", source: "card" },
    }).join("");
  };
  expect([reached(), reached("cone"), reached("line")]).toEqual(["ecd", "ec", "e"]);
});

it("a teleport passes a wall and an enemy for nothing, and the next move pays again", () => {
  const step = "elves/sylvan-step";
  const game = duel([step], "2,0", { "1,0": "wall", "4,0": "rubble", "5,0": "rubble" });
  game.play(step);
  game.do({ type: "move", actor: "a", hexes: 4, route: hexes("0,0 1,0 2,0 3,0 4,0") });
  expect([at(game, "a"), game.a.sp]).toEqual(["4,0", 4]);
  game.do({ type: "move", actor: "a", hexes: 1, route: ["4,0", "5,0"].map(hexOf) });
  expect(game.a.sp).toBe(2);
});
