import { deepStrictEqual, ok } from "node:assert";
import fc from "fast-check";
import { expect, it } from "vitest";
import { changesBetween } from "../../../src/rules/core/changes";
import { drive } from "../../../src/rules/core/dice";
import { undo } from "../../../src/rules/core/undo";
import { HERO_COMMANDS, type HeroCommand } from "../../../src/rules/heroes/commands";
import { pointsLeft } from "../../../src/rules/heroes/creation";
import { playHeroes } from "../../../src/rules/heroes/game";
import { ATTRIBUTES, type Hero } from "../../../src/rules/heroes/state";
import { Luck } from "../../../tools/simulate/luck";
import { HERO_RULES } from "../session";
import { newHero } from "./game";

const IDS = ["one", "two", "three"];
const ABILITIES = ["guns", "driving", "stealth", "sorcery", "flying"];
const EVENT_TYPES = 15;

function randomCommand(state: Record<string, Hero>, luck: Luck): HeroCommand {
  const die = (sides: number) => luck.between(1, sides);
  const hero = luck.oneOf(IDS);
  const { cause = "", opponent = "" } = state[hero].pending[0] ?? {};
  const pool = {
    hero,
    attribute: luck.oneOf(ATTRIBUTES),
    ability: die(6) > 1 ? luck.oneOf(ABILITIES) : undefined,
  };
  return luck.oneOf<HeroCommand>([
    { type: "act", ...pool, targetNumber: die(30), description: "" },
    { type: "desperation", hero, targetNumber: die(30), description: "" },
    { type: "challenge", ...pool, target: luck.oneOf(IDS), attack: die(4) > 1, description: "" },
    { type: "oppose", ...pool, cause, opponent },
    { type: "hurt", targets: [hero], amount: die(20) - 1 },
    { type: "hurt", targets: IDS, amount: 1 },
    { type: "rollGuts", hero, cause },
    { type: "dismissDemand", hero, cause },
    { type: "restoreGuts", targets: [hero], amount: die(2) },
    { type: "nextScene", heroes: IDS },
    { type: "endSession", awards: [{ hero, points: die(3) }] },
    { type: "spendPoint", hero, on: luck.oneOf([...ATTRIBUTES, ...ABILITIES, "resources"]) },
  ]);
}

function checkInvariants(hero: Hero) {
  const { attributes, abilities, resources, guts, condition, pending } = hero;
  ok(
    Object.values(attributes).every((value) => value >= 1 && value <= 5),
    "attributes",
  );
  ok(
    [resources, ...abilities.map(({ rank }) => rank)].every((value) => value >= 0 && value <= 5),
    "ratings",
  );
  ok(guts >= 0 && guts <= attributes.prowess + attributes.agility, `Guts are ${guts}`);
  ok(guts > 0 || condition === "out", "in play with no Guts");
  ok(condition === "up" || pending.length === 0, "down, and owing a roll");
  ok(hero.points >= 0, "points");
  deepStrictEqual(pointsLeft(hero), { attributes: 0, abilities: 0 });
}

it("holds its invariants over random play, where a refusal changes nothing and the last action can be undone", () => {
  const seen = new Set<string>();
  const property = fc.property(fc.nat(), (seed) => {
    const luck = new Luck(seed);
    let state: Record<string, Hero> = Object.fromEntries(
      IDS.map((id) => [id, newHero(id, { rollsAtOnce: luck.between(1, 2) === 1, guts: luck.between(1, 5) })]),
    );
    for (let step = 0; step < 60; step++) {
      const before = structuredClone(state);
      const id = `${step}-action`;
      const command = randomCommand(state, luck);
      const outcome = drive(
        playHeroes(HERO_COMMANDS, { state, options: null, actionId: id }, command),
        luck.roll,
      );
      deepStrictEqual(state, before);
      if (!outcome.ok) continue;

      state = outcome.state;
      Object.values(state).forEach(checkInvariants);
      for (const { type } of outcome.events) seen.add(type);
      const action = {
        id,
        cause: "",
        events: outcome.events,
        changes: changesBetween(before, state),
        stands: true,
        played: null,
      };
      const undone = undo(state, [action], HERO_RULES);
      ok(undone.ok);
      deepStrictEqual(changesBetween(before, undone.state), []);
    }
  });
  fc.assert(property, { seed: 2004, numRuns: 100 });
  expect(seen.size).toBe(EVENT_TYPES);
});
