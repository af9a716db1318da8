import { pickAtRandom } from "../data/picks";
import { facesRolled, formulaFor, isOfKind, labelOf, type RollLabel } from "../data/rolls";
import { rollFromJSON } from "../platform/documents";
import { t } from "../platform/text";
import type { DiceRequest, Rolling } from "../rules/core/dice";

export interface Rolled<Result> {
  result: Result;
  rolls: Roll[];
}

export interface RollOptions {
  /** Rolls already made, each of which is used once if the rule asks for its like. */
  reuse?: readonly Roll[];
  /** Whether a user who rolls physical dice is asked for them. */
  interactive: boolean;
}

/** Runs a rule to its end on Foundry's dice. */
export async function rollThrough<Result>(
  rule: Rolling<Result>,
  { reuse = [], interactive }: RollOptions,
): Promise<Rolled<Result>> {
  const spare = new Set(reuse);
  const rolls: Roll[] = [];
  let step = rule.next();
  while (!step.done) {
    const request = step.value;
    if (request.among) {
      step = rule.next(pickAtRandom(request));
      continue;
    }
    const made = [...spare].find((roll) => answers(roll, request));
    const roll = made ?? (await rollFormula(formulaFor(request), request, interactive));
    spare.delete(roll);
    rolls.push(roll);
    step = rule.next(facesRolled(roll));
  }
  return { result: step.value, rolls };
}

export async function rollFormula(
  formula: string,
  { actor, purpose }: RollLabel,
  interactive: boolean,
): Promise<Roll> {
  const options: Roll.Options & RollLabel & { flavor: string } = {
    actor,
    purpose,
    flavor: t(`Purpose.${purpose}`),
  };
  return await new Roll(formula, {}, options).evaluate({ allowInteractive: interactive });
}

function answers(roll: Roll, { actor, purpose, count, sides, kind }: DiceRequest): boolean {
  const label = labelOf(roll);
  const [die, ...others] = roll.dice;
  if (label.actor !== actor || label.purpose !== purpose || !die || others.length > 0) return false;
  const faces = facesRolled(roll);
  return (
    isOfKind(die, kind) &&
    die.faces === sides &&
    faces.length === count &&
    faces.every((face) => Number.isInteger(face) && face >= 1 && face <= sides)
  );
}

/** Rolls as they came over the socket. One that cannot be read is left out, and so is rolled afresh. */
export function readRolls(texts: readonly string[]): Roll[] {
  return texts.flatMap((text) => {
    try {
      const roll = rollFromJSON(text);
      return Number.isFinite(roll.total) ? [roll] : [];
    } catch {
      return [];
    }
  });
}
