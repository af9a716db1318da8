import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { onFace, type DiceRequest } from "../../src/rules/core/dice";

/** Dice that fall the same way for the same seed. */
export class Luck {
  readonly #generator: RandomGenerator;

  constructor(seed: number) {
    const generator = xoroshiro128plus(seed);
    // Close seeds start with close numbers, until the generator has jumped.
    generator.jump();
    this.#generator = generator;
  }

  /** A whole number from `min` to `max`. */
  between(min: number, max: number): number {
    return uniformInt(this.#generator, min, max);
  }

  oneOf<Choice>(choices: readonly Choice[]): Choice {
    return onFace(choices, this.between(1, choices.length));
  }

  readonly roll = ({ count, sides }: DiceRequest): number[] =>
    Array.from({ length: count }, () => this.between(1, sides));
}
