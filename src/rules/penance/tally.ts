import { rollDie, type Rolling } from "../core/dice";
import { total, type Modifier } from "../core/modifiers";
import type { Tally, Test } from "./events";

export function* rollTally(
  actor: string,
  purpose: string,
  sides: number,
  modifiers: Modifier[],
): Rolling<Tally> {
  const die = yield* rollDie(actor, purpose, sides);
  return { die, modifiers, total: die + total(modifiers) };
}

export function against(dc: number, tally: Tally): Test {
  return { ...tally, dc, passed: tally.total >= dc };
}
