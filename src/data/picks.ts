import type { DiceRequest } from "../rules/core/dice";

/** Answers a pick from the source of Foundry's dice, with no Roll that could be shown or typed in. */
export function pickAtRandom({ sides }: DiceRequest): number[] {
  return [Math.min(sides, Math.floor(CONFIG.Dice.randomUniform() * sides) + 1)];
}
