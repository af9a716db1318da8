import { chosenAudience } from "../platform/chat";
import { isData } from "../platform/documents";
import { sum } from "../rules/core/dice";
import { MAX_AMOUNT } from "../rules/core/schemas";
import { refuse } from "./errors";
import { rollFormula } from "./rolls";

const MAX_DICE = 100;
const MAX_LENGTH = 200;
/** Foundry parses each pair of brackets as a roll within a roll. */
const MAX_DEPTH = 10;
/** The purpose of a typed formula's roll, which goes on the message although no rule asked for it. */
export const AMOUNT_PURPOSE = "amount";

const NUMBER = /^\d+([.,]\d+)?(e\+?\d+)?$/i;
/** Dice of a stated count and size, which may keep their highest or lowest. Nothing that explodes or rerolls. */
const DICE = /(?<![\d)])(\d*)d(\d+)(k[hl]?\d*)?/gi;
const ARITHMETIC = /^[\d\s+\-*/()]+$/;

/** Reads damage as people type it: a whole number or a dice formula. A sign in front is ignored. */
export function readAmount(input: unknown): number | { formula: string } {
  if (typeof input !== "string" && typeof input !== "number")
    refuse("amountUnreadable", {
      typed: isData(input) || Array.isArray(input) ? typeof input : String(input),
    });
  if (String(input).trim().length > MAX_LENGTH) refuse("amountTooLong", { max: MAX_LENGTH });
  const typed = String(input).normalize("NFKC").replace(/[−–—]/g, "-").trim();
  const text = typed.replace(/^[+-]\s*/, "").toLowerCase();
  if (text === "") refuse("amountEmpty");
  if (NUMBER.test(text)) return checked(Number(text.replace(",", ".")), typed, /[.,]/.test(text));

  const dice = [...text.matchAll(DICE)];
  const isFormula =
    ARITHMETIC.test(text.replace(DICE, "1")) && dice.every(([, , sides]) => Number(sides) > 0);
  // Counted first, as Foundry validates a formula by rolling it.
  if (isFormula && sum(dice.map(([, count]) => Number(count || 1))) > MAX_DICE)
    refuse("tooManyDice", { max: MAX_DICE });
  if (isFormula && depthOf(text) > MAX_DEPTH) refuse("amountTooDeep", { max: MAX_DEPTH });
  // "-2+2d6" could be a hit of 2d6+2, typed as in a bar, or of 2d6-2.
  const isAmbiguous = typed.startsWith("-") && /[+-]/.test(text);
  if (!isFormula || isAmbiguous || !Roll.validate(text)) refuse("amountUnreadable", { typed });
  return { formula: text };
}

function depthOf(formula: string): number {
  let depth = 0;
  let deepest = 0;
  for (const character of formula) {
    if (character === "(") deepest = Math.max(deepest, ++depth);
    else if (character === ")") depth--;
  }
  return deepest;
}

export async function rollAmount(input: unknown): Promise<{ amount: number; rolls: Roll[] }> {
  const read = readAmount(input);
  if (typeof read === "number") return { amount: read, rolls: [] };
  const roll = await rollFormula(
    read.formula,
    { actor: "", purpose: AMOUNT_PURPOSE },
    !chosenAudience().blind,
  ).catch(() => null);
  // A formula that can be read fails only by dividing by zero, which may depend on how its dice fall.
  if (!roll || !Number.isFinite(roll.total)) refuse("amountDivides", { typed: read.formula });
  const rolls = roll.dice.length > 0 ? [roll] : [];
  // Halved dice are rounded down, as refusing them would depend on how they fell.
  const exact = Math.max(0, roll.total ?? NaN);
  const total = rolls.length > 0 ? Math.floor(exact) : exact;
  return { amount: checked(total, `${read.formula} = ${total}`), rolls };
}

/** `separated`: written with a comma or a point, which could mean 1,000 or 1.000 as well as a fraction. */
function checked(amount: number, typed: string, separated = false): number {
  if (amount > MAX_AMOUNT) refuse("amountTooLarge", { typed, max: MAX_AMOUNT });
  if (separated || !Number.isInteger(amount)) refuse("amountFraction", { typed });
  return amount;
}
