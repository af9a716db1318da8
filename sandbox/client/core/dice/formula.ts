import { CONFIG } from "../config";
import { Die } from "./dice-term";
import { NumericTerm, OperatorTerm, ParentheticalTerm, type RollTerm, StringTerm } from "./terms";
import type { Roll } from "../implementations";

const TOKEN = /\[[^\]]*\]|[-+*/()]|[^-+*/()[\s]+|\S/g;

function wordTerm(word: string): RollTerm {
  if (/^\d+(\.\d+)?$/.test(word)) return new NumericTerm({ number: word });
  const [, count, sides, letter, modifiers = ""] =
    /^(\d*)d(?:(\d+)|([a-z]))([a-z][a-z\d<>=]*)?$/i.exec(word) ?? [];
  const Term = sides ? (CONFIG.Dice.terms.d ?? Die) : CONFIG.Dice.terms[letter?.toLowerCase() ?? ""];
  if (!Term) return new StringTerm({ term: word });
  const faces = sides ? { faces: Number(sides) } : {};
  return new Term({
    number: count ? Number(count) : 1,
    ...faces,
    modifiers: modifiers.match(/[a-z]+[^a-z]*/gi) ?? [],
  });
}

/** Splits a formula into terms, with an operator between each two values. `inner` builds a bracket's roll. */
export function parseFormula(formula: string, inner: (formula: string) => Roll): RollTerm[] {
  const malformed = new Error(`The formula "${formula}" cannot be parsed.`);
  const tokens: string[] = formula.match(TOKEN) ?? [];
  const terms: RollTerm[] = [];
  for (let token = tokens.shift(); token; token = tokens.shift()) {
    const last = terms.at(-1);
    const afterValue = last !== undefined && !(last instanceof OperatorTerm);
    if (/^\[.*\]$/.test(token) && afterValue) last.options.flavor = token.slice(1, -1);
    else if ("+-".includes(token) || ("*/".includes(token) && afterValue))
      terms.push(new OperatorTerm({ operator: token }));
    else if (afterValue || /^[*/)[]/.test(token)) throw malformed;
    else if (token === "(") {
      let depth = 1;
      const close = tokens.findIndex((next) => (depth += Number(next === "(") - Number(next === ")")) === 0);
      if (close < 1) throw malformed;
      terms.push(
        new ParentheticalTerm({
          roll: inner(
            tokens
              .splice(0, close + 1)
              .slice(0, -1)
              .join(" "),
          ),
        }),
      );
    } else terms.push(wordTerm(token));
  }
  if (terms.at(-1) instanceof OperatorTerm) throw malformed;
  return terms;
}

/** The total of evaluated terms: multiplying and dividing first, then adding. */
export function totalOf(terms: RollTerm[]): number {
  const addends: number[] = [];
  let [sign, scaling] = [1, ""];
  for (const term of terms) {
    if (term instanceof StringTerm)
      throw new Error(`Unresolved StringTerm ${term.term} requested for evaluation`);
    if (term instanceof OperatorTerm) {
      if (term.operator === "-") sign = -sign;
      else if (term.operator !== "+") scaling = term.operator;
      continue;
    }
    const value = sign * Number(term.total);
    if (!scaling) addends.push(value);
    else addends.push(scaling === "*" ? (addends.pop() ?? 0) * value : (addends.pop() ?? 0) / value);
    [sign, scaling] = [1, ""];
  }
  return addends.reduce((sum, value) => sum + value, 0);
}
