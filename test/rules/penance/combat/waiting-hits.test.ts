import { describe, expect, it } from "vitest";
import type { Casket } from "../../../../src/rules/penance/state";
import { Game, newSupport, strike } from "../game";

/** A plain Hit for 4, of which no defence die blocks a point. */
const FOUR = "d6:3,3 d6:3,3,3,3";
const foeOf = (game: Game) => game.state.foe as Casket;

describe("a world that applies hits at once", () => {
  const options = { hitsAtOnce: true };

  it("deals the hit with its attack, and one undo takes back both", () => {
    const game = new Game({ options });
    const before = game.state;
    expect(game.play(strike(), FOUR)).toEqual(["attack", "hit", "spSpent"]);
    expect([foeOf(game).hp, foeOf(game).pending, game.event("attack").dealt]).toEqual([40, [], true]);
    game.undo(game.latest.id);
    expect(game.state).toEqual(before);
  });

  it("still holds a hit that has no target, or one that cannot be written to", () => {
    const game = new Game({ options, foe: { writable: false } });
    game.play(strike(), FOUR);
    game.play({ ...strike(), target: undefined }, FOUR);
    expect([foeOf(game).hp, ...game.casket.pending.map(({ kind }) => kind)]).toEqual([
      44,
      "heldHit",
      "heldHit",
    ]);
  });
});

describe("a hit that is changed as it is dealt", () => {
  function struck() {
    const game = new Game({ others: [newSupport("levy", 10)] });
    game.play(strike(), FOUR);
    const [{ id, hit }] = foeOf(game).pending;
    const deal = (target: string, amount: number, diverted?: boolean) =>
      ({
        type: "damage",
        targets: [target],
        hit: { ...hit, amount },
        answers: { holder: "foe", id, diverted },
      }) as const;
    return { game, deal };
  }

  it("says nothing if it is dealt as it was rolled", () => {
    const { game, deal } = struck();
    expect(game.play(deal("foe", 4))).toEqual(["hit"]);
  });

  it("counts at its new size, which can snap a thread", () => {
    const { game, deal } = struck();
    game.play(deal("foe", 10), "d6:5 d10:3");
    expect(game.event("hitChanged")).toMatchObject({ actor: "foe", rolled: 4, amount: 10, meantFor: "" });
    expect([foeOf(game).hp, game.event("threadSnapped").thread]).toEqual([34, 3]);
  });

  it("goes to another target only when diverted, and never to its attacker", () => {
    const { game, deal } = struck();
    expect(game.refusal(deal("levy", 4)).reason).toBe("noHit");
    expect(game.refusal(deal("casket", 4, true)).reason).toBe("selfTarget");
    game.play(deal("levy", 4, true));
    expect(game.event("hitChanged")).toMatchObject({ actor: "levy", amount: 4, meantFor: "foe" });
    expect([game.event("hit").actor, foeOf(game).hp, foeOf(game).pending]).toEqual(["levy", 44, []]);
  });
});
