import { describe, expect, it } from "vitest";
import { desperationOf, maxGuts, pointsLeft } from "../../../src/rules/heroes/creation";
import { Game, newHero } from "./game";

const spend = (on: string) => ({ type: "spendPoint", hero: "hero", on }) as const;
const ONES = { prowess: 1, agility: 1, brains: 1, charm: 1 };

describe("creation", () => {
  it("derives Guts from Prowess and Agility, and Desperation from Brains and Charm", () => {
    const attributes = { prowess: 1, agility: 2, brains: 3, charm: 5 };
    expect([maxGuts({ attributes }), desperationOf({ attributes })]).toEqual([3, 8]);
  });

  it.each([
    ["a blank hero", { attributes: ONES, abilities: [] }, 6, 10],
    ["a finished one", {}, 0, 0],
    ["no Resources", { resources: 0 }, 0, 3],
    ["riches", { resources: 5 }, 0, -2],
    ["a good background", { award: 2 }, 0, 2],
    ["too much muscle", { attributes: { ...ONES, prowess: 5, agility: 5 } }, -2, 0],
  ])("counts the points left to %s", (_, changes, attributes, abilities) => {
    expect(pointsLeft(newHero("hero", changes))).toEqual({ attributes, abilities });
  });
});

describe("rewards", () => {
  it("add up, and come with full Guts", () => {
    const game = new Game({ points: 1, guts: 2 }, { guts: 2 });
    game.play({ type: "endSession", awards: [{ hero: "hero", points: 3 }] });
    expect([game.hero, game.foe]).toMatchObject([
      { points: 4, guts: 5 },
      { points: 0, guts: 2 },
    ]);
  });

  it("raise an attribute, an ability or Resources by 1 a point, outside the creation budget", () => {
    const game = new Game({ points: 3 });
    for (const on of ["charm", "sorcery", "resources"]) game.play(spend(on));
    expect(game.hero).toMatchObject({ points: 0, resources: 4, attributes: { charm: 2 } });
    expect(game.hero.abilities.map(({ rank }) => rank)).toEqual([2, 5, 3, 1]);
    expect(pointsLeft(game.hero)).toEqual({ attributes: 0, abilities: 0 });
  });

  it("spent on Prowess add one to the Guts in hand, and heal nothing", () => {
    const game = new Game({ points: 1, guts: 2 });
    game.play(spend("prowess"));
    expect([game.hero.guts, maxGuts(game.hero)]).toEqual([3, 6]);
  });

  it.each([
    [0, "guns", "noPoints"],
    [1, "driving", "atMaximum"],
    [1, "flying", "noAbility"],
  ])("with %i in hand are not spent on %s: %s", (points, on, reason) => {
    expect(new Game({ points }).refusal(spend(on))?.reason).toBe(reason);
  });

  it("cannot be taken back once they are spent", () => {
    const game = new Game();
    game.play({ type: "endSession", awards: [{ hero: "hero", points: 1 }] });
    game.play(spend("guns"));
    expect(game.undo("1-action")).toMatchObject({ ok: false, blockedBy: "2-action" });
  });
});
