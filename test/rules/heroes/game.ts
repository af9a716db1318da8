import { expect } from "vitest";
import type { HeroCommand } from "../../../src/rules/heroes/commands";
import type { HeroEvent } from "../../../src/rules/heroes/events";
import type { Hero } from "../../../src/rules/heroes/state";
import { HERO_RULES, Session } from "../session";

/** Built to the budget, with 5 Guts and 5 Desperation. Agility and Guns give 5 dice. */
export function newHero(id: string, changes: Partial<Hero> = {}): Hero {
  return {
    kind: "hero",
    id,
    rollsAtOnce: false,
    award: 0,
    attributes: { prowess: 2, agility: 3, brains: 4, charm: 1 },
    abilities: [
      { id: "guns", name: "Guns", rank: 2 },
      { id: "driving", name: "Driving", rank: 5 },
      { id: "stealth", name: "Stealth", rank: 3 },
      { id: "sorcery", name: "Sorcery", rank: 0 },
    ],
    resources: 3,
    guts: 5,
    condition: "up",
    points: 0,
    raised: { attributes: 0, abilities: 0 },
    pending: [],
    ...changes,
  };
}

/** Two of those, "hero" and "foe". */
export class Game extends Session<Record<string, Hero>, HeroEvent> {
  constructor(hero: Partial<Hero> = {}, foe: Partial<Hero> = {}) {
    super({ hero: newHero("hero", hero), foe: newHero("foe", foe) }, HERO_RULES);
  }

  get hero() {
    return this.state.hero;
  }

  get foe() {
    return this.state.foe;
  }

  /** Plays a command with throws such as "345 11", one digit a die, and gives its events. */
  play(command: HeroCommand, dice = "", forced = false) {
    const outcome = this.#run(command, dice, forced);
    if (!outcome.ok) throw new Error(`Refused: ${outcome.refusal.reason}`);
    return outcome.events;
  }

  refusal(command: HeroCommand) {
    const outcome = this.#run(command, "", false);
    return outcome.ok ? null : outcome.refusal;
  }

  #run(command: HeroCommand, dice: string, forced: boolean) {
    const throws = dice.match(/\d+/g)?.map((faces) => [...faces].map(Number)) ?? [];
    const roll = ({ count, sides }) => {
      const faces = throws.shift() ?? [];
      expect({ count, sides }).toEqual({ count: faces.length, sides: 6 });
      return faces;
    };
    const outcome = this.send(command, roll, { forced });
    expect(throws, "throws left over").toEqual([]);
    return outcome;
  }
}

export const types = (events: HeroEvent[]) => events.map(({ type }) => type);

export const SHOT = { hero: "hero", attribute: "agility", ability: "guns", description: "" } as const;
export const ATTACK = { type: "challenge", ...SHOT, target: "foe", attack: true } as const;
/** Answers the first action with Prowess alone: 2 dice. */
export const BRACE = {
  type: "oppose",
  hero: "foe",
  attribute: "prowess",
  cause: "1-action",
  opponent: "hero",
} as const;

export const hit = (amount: number): HeroCommand => ({ type: "hurt", targets: ["hero"], amount });
