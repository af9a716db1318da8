import { onFace, type DiceRequest } from "../../src/rules/core/dice";

/** Dice that fall the same way for the same seed. */
export class Luck {
  #state: number;

  constructor(seed: number) {
    this.#state = seed >>> 0;
  }

  /** A whole number from `min` to `max`, by the Mulberry32 generator. */
  between(min: number, max: number): number {
    this.#state = (this.#state + 0x6d2b79f5) >>> 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return min + Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * (max - min + 1));
  }

  oneOf<Choice>(choices: readonly Choice[]): Choice {
    return onFace(choices, this.between(1, choices.length));
  }

  readonly roll = ({ count, sides }: DiceRequest): number[] =>
    Array.from({ length: count }, () => this.between(1, sides));
}
