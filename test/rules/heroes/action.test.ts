import { describe, expect, it } from "vitest";
import { toFraction } from "../../../src/rules/core/chance";
import { actionChance, opposeChance } from "../../../src/rules/heroes/action";
import { ATTACK, BRACE, Game, SHOT, types } from "./game";

const ACT = { type: "act", ...SHOT, targetNumber: 15 } as const;

describe("an action", () => {
  it.each([
    [4, 15, "575/1296"],
    [5, 15, "1009/1296"],
    [6, 15, "541/576"],
    [2, 15, "0"],
    [5, 30, "1/7776"],
    [10, 10, "1"],
  ])("with %i dice reaches %i with a chance of %s", (dice, targetNumber, expected) => {
    expect(toFraction(actionChance(dice, targetNumber))).toBe(expected);
  });

  it.each([
    ["66543", 24, 9, true],
    ["33333", 15, 0, true],
    ["33332", 14, -1, false],
  ])("that rolls %s has the Result %i and the Outcome %i", (dice, result, outcome, succeeded) => {
    expect(new Game().play(ACT, dice)).toMatchObject([{ type: "acted", result, outcome, succeeded }]);
  });

  it.each([undefined, "sorcery"])("fails with no dice, however easy, when the ability is %s", (ability) => {
    const events = new Game().play({ ...ACT, ability, targetNumber: 1, description: "Abracadabra" });
    expect(events).toEqual([{ type: "overreached", actor: "hero", description: "Abracadabra" }]);
  });

  it("refuses an ability that is not the hero's", () => {
    expect(new Game().refusal({ ...ACT, ability: "flying" })?.reason).toBe("noAbility");
  });

  it.each([{ condition: "unconscious" }, { condition: "out", guts: 0 }, { guts: 0 }] as const)(
    "by a hero with %o takes the GM's leave",
    (down) => {
      const game = new Game(down);
      expect(game.refusal(ACT)).toMatchObject({ reason: "heroDown", overridable: true });
      expect(types(game.play(ACT, "11111", true))).toEqual(["acted"]);
    },
  );

  it("of Desperation rolls Brains and Charm, and needs no ability", () => {
    const game = new Game({ abilities: [], attributes: { prowess: 5, agility: 2, brains: 1, charm: 2 } });
    const events = game.play({ type: "desperation", hero: "hero", targetNumber: 15, description: "" }, "665");
    expect(events).toMatchObject([{ type: "acted", result: 17, outcome: 2, succeeded: true }]);
  });
});

describe("an opposed action", () => {
  it("waits for the target to pick a pool, and a won attack deals its Outcome", () => {
    const game = new Game();
    game.play(ATTACK, "33333");
    expect(game.foe.pending).toMatchObject([{ kind: "oppose", against: 15, opponent: "hero", dice: 5 }]);
    expect(game.play(BRACE, "54")).toMatchObject([
      { type: "opposed", winner: "hero", outcome: 6 },
      { type: "hurt", actor: "foe", amount: 6 },
      { type: "demanded" },
    ]);
    expect(game.foe.pending).toMatchObject([{ kind: "guts", against: 6 }]);
  });

  it("hurts nobody when the defence wins", () => {
    const game = new Game();
    game.play(ATTACK, "11111");
    const events = game.play({ ...BRACE, ability: "stealth" }, "22222");
    expect(events).toMatchObject([{ type: "opposed", winner: "foe", outcome: 5 }]);
    expect(game.state).toEqual(new Game().state);
  });

  it("hurts nobody when it is not an attack", () => {
    const game = new Game();
    game.play({ ...ATTACK, attack: false }, "66666");
    expect(game.play(BRACE, "11")).toMatchObject([{ type: "opposed", winner: "hero", outcome: 28 }]);
  });

  it("has both sides roll again for as long as they tie", () => {
    const game = new Game();
    game.play(ATTACK, "22222");
    const [opposed] = game.play(BRACE, "55 11112 33 11111 66");
    expect(opposed).toMatchObject({
      rounds: [
        { attacker: 10, defender: 10 },
        { attacker: 6, defender: 6 },
        { attacker: 5, defender: 12 },
      ],
      winner: "foe",
      outcome: 7,
    });
  });

  it("asks nothing of the target when the attacker lacks the ability", () => {
    const game = new Game();
    expect(types(game.play({ ...ATTACK, ability: "sorcery" }))).toEqual(["overreached"]);
    expect(game.foe.pending).toEqual([]);
  });

  it("is answered once, or waived", () => {
    const game = new Game();
    game.play(ATTACK, "33333");
    expect(game.refusal({ type: "rollGuts", hero: "foe", cause: "1-action" })?.reason).toBe("noDemand");
    game.play({ type: "dismissDemand", hero: "foe", cause: "1-action" });
    expect(game.refusal(BRACE)?.reason).toBe("noDemand");
  });

  it("needs somebody else, who is there and standing", () => {
    expect(new Game().refusal({ ...ATTACK, target: "hero" })?.reason).toBe("selfTarget");
    expect(new Game().refusal({ ...ATTACK, target: "nobody" })?.reason).toBe("missing");
    expect(new Game({}, { condition: "out", guts: 0 }).refusal(ATTACK)).toMatchObject({
      reason: "heroDown",
      actor: "foe",
    });
  });

  // One die wins outright on a 5 or a 6, and ties on a 4. Against one die it takes half of the rematches.
  // Against two it wins 20 of the 216 throws and ties 15, so it takes 20/201 of them.
  it.each([
    [1, 4, 1, "5/12"],
    [1, 4, 2, "211/603"],
    [2, 13, 5, "0"],
    [6, 5, 5, "1"],
  ])(
    "is won with %i dice against a Result of %i from %i with a chance of %s",
    (mine, against, dice, chance) => {
      expect(toFraction(opposeChance(mine, { against, dice }))).toBe(chance);
    },
  );
});
