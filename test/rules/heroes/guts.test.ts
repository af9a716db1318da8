import { describe, expect, it } from "vitest";
import { toFraction } from "../../../src/rules/core/chance";
import { gutsChance } from "../../../src/rules/heroes/guts";
import { ATTACK, BRACE, Game, hit, types } from "./game";

const NEXT_SCENE = { type: "nextScene" as const, heroes: ["hero", "foe"] };

describe("a Guts roll", () => {
  it("must beat the damage: two dice beat 7 in 15 throws of 36", () => {
    expect(toFraction(gutsChance(2, 7))).toBe("5/12");
  });

  it.each([
    [3, "333", { guts: 2, condition: "up" }],
    [3, "332", { guts: 3, condition: "unconscious" }],
    [3, "111", { guts: 3, condition: "unconscious" }],
  ])("with %i Guts left that rolls %s against 8 leaves %o", (guts, dice, after) => {
    const game = new Game({ guts });
    game.play(hit(8));
    expect(game.hero.guts).toBe(guts);
    game.play({ type: "rollGuts", hero: "hero", cause: "1-action" }, dice);
    expect(game.hero).toMatchObject({ ...after, pending: [] });
  });

  it("that costs the last of the Guts has the hero sit out", () => {
    const game = new Game({ guts: 1, rollsAtOnce: true });
    expect(types(game.play(hit(2), "3"))).toEqual(["hurt", "gutsRoll", "sittingOut"]);
    expect(game.hero).toMatchObject({ guts: 0, condition: "out" });
  });

  it("is not owed for no damage, or by a hero who is already down", () => {
    expect(types(new Game().play(hit(0)))).toEqual(["hurt"]);
    for (const down of [{ condition: "unconscious" }, { guts: 0 }] as const)
      expect(types(new Game(down).play(hit(5)))).toEqual(["alreadyDown"]);
  });

  it("that knocks a hero out drops their other waiting rolls", () => {
    const game = new Game();
    game.play(hit(30));
    game.play(hit(1));
    game.play({ type: "rollGuts", hero: "hero", cause: "1-action" }, "66666");
    expect(game.hero).toMatchObject({ condition: "unconscious", pending: [] });
  });
});

describe("recovery", () => {
  it("at the next scene wakes the unconscious as they were, and refills those who sat out", () => {
    const game = new Game({ condition: "unconscious", guts: 2 }, { condition: "out", guts: 0 });
    game.play(NEXT_SCENE);
    expect([game.hero, game.foe]).toMatchObject([
      { condition: "up", guts: 2 },
      { condition: "up", guts: 5 },
    ]);
  });

  it("does not come with the next scene to those who stayed in", () => {
    const game = new Game({ guts: 1 }, { guts: 0 });
    expect(game.play(NEXT_SCENE)).toEqual([{ type: "returned", actor: "foe", guts: 5 }]);
    expect(game.hero.guts).toBe(1);
    expect(game.refusal(NEXT_SCENE)?.reason).toBe("nobodyDown");
  });

  it("brings back one who sat out, however the Guts were restored", () => {
    const game = new Game({ condition: "out", guts: 0 }, { condition: "out", guts: 2 });
    expect(types(game.play({ type: "restoreGuts", targets: ["hero"], amount: 1 }))).toEqual([
      "gutsRestored",
      "returned",
    ]);
    expect(game.hero.condition).toBe("up");
    expect(game.refusal(NEXT_SCENE)?.reason).toBe("nobodyDown");
  });

  it("on the GM's word stops at full Guts, and wakes nobody", () => {
    const game = new Game({ guts: 3, condition: "unconscious" });
    expect(game.play({ type: "restoreGuts", targets: ["hero"], amount: 9 })).toMatchObject([{ amount: 2 }]);
    expect(game.hero).toMatchObject({ guts: 5, condition: "unconscious" });
  });
});

describe("undo", () => {
  it("of an attack takes back the answer and the knock-out", () => {
    const game = new Game({}, { rollsAtOnce: true });
    const before = game.state;
    game.play(ATTACK, "66666");
    game.play(BRACE, "11 11111");
    expect(game.foe.condition).toBe("unconscious");
    expect(game.undo("1-action")).toEqual({ ok: true, state: before });
  });

  it("of a hit is refused once a later Guts roll has had a die fewer for it", () => {
    const game = new Game({ guts: 3, rollsAtOnce: true });
    game.play(hit(1), "666");
    game.play(hit(1), "66");
    expect(game.undo("1-action")).toMatchObject({ ok: false, blockedBy: "2-action" });
    game.undo("2-action");
    expect(game.undo("1-action")).toMatchObject({ ok: true, state: { hero: { guts: 3 } } });
  });
});
