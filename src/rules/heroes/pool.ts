import type { Chance } from "../core/chance";
import { rollDice, sum, type Rolling } from "../core/dice";
import { total, type Modifier } from "../core/modifiers";
import { chanceOf, convolve } from "../core/odds";
import type { Thrown } from "./events";
import type { Pool } from "./schemas";
import type { Hero } from "./state";

/** The dice of an attribute and an ability. An ability with no points in it adds no part. */
export function poolOf(hero: Hero, { attribute, ability: id }: Pool): Modifier[] {
  const ability = hero.abilities.find((one) => one.id === id && one.rank > 0);
  const trained = ability ? [{ source: "ability", name: ability.name, value: ability.rank }] : [];
  return [{ source: attribute, value: hero.attributes[attribute] }, ...trained];
}

export function isTrained(pool: readonly Modifier[]): boolean {
  return pool.some(({ source }) => source === "ability");
}

export function* throwDice(actor: string, purpose: string, count: number): Rolling<Omit<Thrown, "pool">> {
  const dice = yield* rollDice({ actor, purpose, count, sides: 6 });
  return { dice, result: sum(dice) };
}

export function* throwPool(hero: Hero, purpose: string, pool: Modifier[]): Rolling<Thrown> {
  return { pool, ...(yield* throwDice(hero.id, purpose, total(pool))) };
}

/** The chance that so many dice give a Result that passes the test. */
export function poolChance(count: number, test: (result: number) => boolean): Chance {
  return chanceOf(
    convolve({ count, sides: 6 }, 0, (soFar, face) => soFar + face),
    test,
  );
}
