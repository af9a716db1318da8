import type { DiceRequest, DieKind } from "../rules/core/dice";
import { DICE } from "./penance/combat/dice";

export function formulaFor({ count, sides, kind }: DiceRequest): string {
  return `${count}d${kind ? DICE[kind].DENOMINATION : sides}`;
}

/** What a roll on a message was for. It travels in the roll's options. */
export interface RollLabel {
  actor: string;
  purpose: string;
}

export function labelOf(roll: Roll): RollLabel {
  const read = (key: keyof RollLabel): string => {
    const value: unknown = foundry.utils.getProperty(roll.options, key);
    return typeof value === "string" ? value : "";
  };
  return { actor: read("actor"), purpose: read("purpose") };
}

export function facesRolled(roll: Roll): number[] {
  return roll.dice.flatMap((die) => die.results.map(({ result }) => result));
}

export function isOfKind(die: foundry.dice.terms.DiceTerm, kind?: DieKind): boolean {
  return kind === undefined || die instanceof DICE[kind];
}
