import type { Data } from "../../../common/objects";
import { CONFIG } from "../config";
import { RollTerm } from "./terms";

export interface DiceResult {
  result: number;
  active: boolean;
  discarded?: boolean;
}

/** The faces that the next dice will show, by number of sides. */
export const forcedFaces = new Map<number, number[]>();

export class DiceTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results", "method"];
  /** The letter after the `d` in a formula. */
  static DENOMINATION = "";

  number: number;
  faces: number;
  modifiers: string[];
  results: DiceResult[];
  method: string | undefined;

  constructor(data: Data = {}) {
    super(data);
    const { number = 1, faces = 6, modifiers = [], results = [], method } = data as Partial<DiceTerm>;
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
    this.results = results;
    this.method = method;
    this._evaluated = results.length > 0;
  }

  /** The key of this die in `CONFIG.Dice.fulfillment.dice`. */
  get denomination(): string {
    return (this.constructor as typeof DiceTerm).DENOMINATION;
  }

  override get expression(): string {
    const letter = (this.constructor as typeof DiceTerm).DENOMINATION;
    return `${this.number}d${letter === "d" ? this.faces : letter}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  override get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  override get isDeterministic(): boolean {
    return false;
  }

  randomFace(): number {
    return forcedFaces.get(this.faces)?.shift() ?? Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  getResultLabel({ result }: DiceResult): string {
    return String(result);
  }

  getResultCSS({ result, discarded }: DiceResult): (string | null)[] {
    const highest = result === this.faces ? "max" : null;
    const extreme = result === 1 ? "min" : highest;
    return [this.constructor.name.toLowerCase(), `d${this.faces}`, discarded ? "discarded" : null, extreme];
  }

  /** Rolls each die for which no possible face is given, then keeps the highest or lowest. */
  _roll(given: (number | undefined)[] = []): void {
    if (this.number > 999)
      throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    for (let die = this.results.length; die < this.number; die++) {
      const face = given[die] ?? 0;
      this.results.push({
        result: Number.isInteger(face) && face >= 1 && face <= this.faces ? face : this.randomFace(),
        active: true,
      });
    }
    for (const modifier of this.modifiers) {
      const [, end, count] = /^k([hl]?)(\d*)$/.exec(modifier) ?? [];
      if (end === undefined) throw new Error(`The sandbox has no dice modifier "${modifier}".`);
      const ranked = this.results.toSorted((a, b) =>
        end === "l" ? a.result - b.result : b.result - a.result,
      );
      for (const result of ranked.slice(Number(count) || 1))
        Object.assign(result, { active: false, discarded: true });
    }
  }
}

export class Die extends DiceTerm {
  static override DENOMINATION = "d";

  override get denomination(): string {
    return `d${this.faces}`;
  }
}
