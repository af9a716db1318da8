import type { Chance } from "../core/chance";
import { gmOnly } from "../core/command";
import type { Rolling } from "../core/dice";
import { amount, piece, reference, some } from "../core/schemas";
import { conditionOf, isDown } from "./condition";
import { maxGuts } from "./creation";
import { demand, takeDemand } from "./demands";
import { defineCommand, type HeroPlay } from "./play";
import { poolChance, throwDice } from "./pool";
import type { Hero } from "./state";

declare module "./events" {
  interface HeroEvents {
    hurt: { amount: number };
    alreadyDown: { amount: number };
    gutsRoll: Omit<Thrown, "pool"> & { damage: number; passed: boolean; guts: number };
    knockedOut: object;
    sittingOut: object;
    returned: { guts: number };
    gutsRestored: { amount: number; guts: number };
  }
}

/** Unlike an action, a Guts roll must beat its number. */
function withstands(result: number, damage: number): boolean {
  return result > damage;
}

export function gutsChance(guts: number, damage: number): Chance {
  return poolChance(guts, (result) => withstands(result, damage));
}

export function* takeDamage(play: HeroPlay, hero: Hero, amount: number): Rolling<void> {
  play.emit({ type: isDown(hero) ? "alreadyDown" : "hurt", actor: hero.id, amount });
  if (isDown(hero) || amount === 0) return;
  if (hero.rollsAtOnce) yield* gutsRoll(play, hero, amount);
  else demand(play, hero, { kind: "guts", against: amount, opponent: "", dice: 0, attack: false });
}

function* gutsRoll(play: HeroPlay, hero: Hero, damage: number): Rolling<void> {
  const thrown = yield* throwDice(hero.id, "guts", hero.guts);
  const passed = withstands(thrown.result, damage);
  if (passed) hero.guts--;
  play.emit({ type: "gutsRoll", actor: hero.id, ...thrown, damage, passed, guts: hero.guts });
  if (passed && hero.guts > 0) return;

  hero.condition = passed ? "out" : "unconscious";
  hero.pending = [];
  play.emit({ type: passed ? "sittingOut" : "knockedOut", actor: hero.id });
}

export const hurt = defineCommand({
  schema: { targets: some(piece), amount },
  args: null,
  rights: ({ targets }) => targets,
  *run(play: HeroPlay, { targets, amount }) {
    for (const id of targets) yield* takeDamage(play, play.get(id, "hero"), amount);
  },
});

export const rollGuts = defineCommand({
  schema: { hero: piece, cause: reference },
  args: null,
  rights: ({ hero }) => hero,
  *run(play: HeroPlay, command) {
    const hero = play.get(command.hero, "hero");
    yield* gutsRoll(play, hero, takeDemand(play, hero, command.cause, "guts").against);
  },
});

export function giveBackGuts(play: HeroPlay, hero: Hero, most: number): void {
  const amount = Math.max(0, Math.min(most, maxGuts(hero) - hero.guts));
  const wasOut = conditionOf(hero) === "out";
  hero.guts += amount;
  play.emit({ type: "gutsRestored", actor: hero.id, amount, guts: hero.guts });
  if (wasOut && hero.guts > 0) bringBack(play, hero);
}

function bringBack(play: HeroPlay, hero: Hero): void {
  hero.condition = "up";
  play.emit({ type: "returned", actor: hero.id, guts: hero.guts });
}

export const restoreGuts = defineCommand({
  schema: { targets: some(piece), amount },
  args: null,
  rights: ({ targets }) => targets,
  run(play: HeroPlay, { targets, amount }) {
    for (const id of targets) giveBackGuts(play, play.get(id, "hero"), amount);
  },
});

/** Brings back whoever is down. Those who sat out return with full Guts; the unconscious wake as they were. */
export const nextScene = defineCommand({
  schema: { heroes: some(piece) },
  args: null,
  rights: gmOnly,
  run(play: HeroPlay, { heroes }) {
    const down = heroes.map((id) => play.get(id, "hero")).filter(isDown);
    if (down.length === 0) play.refuse({ reason: "nobodyDown" });
    for (const hero of down) {
      if (hero.guts === 0) hero.guts = maxGuts(hero);
      bringBack(play, hero);
    }
  },
});
