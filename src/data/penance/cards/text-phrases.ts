import { lookUp } from "../../../rules/core/lookup";
import type {
  Amount,
  Figure,
  Measure,
  Price,
  Requirement,
  TerrainRequirement,
} from "../../../rules/penance/cards/vocabulary";
import type { Duration, Quantity, Subject, TraitLimit } from "../../../rules/penance/cards/words";
import { listed, plural, signed, t, type Values } from "../../../platform/text";
import { loadedLibrary } from "./library";

// The parts of a card's sentences: who, how many, and on what condition.

/** Someone whom a sentence is about. All but the reader are spoken of in the singular. */
export interface Party {
  person: "you" | "they";
  who: string;
}

/** Whom each of a step's subjects means at this place in the text, and what `amount` is the size of. */
export type Cast = Record<Subject | "cause", Party>;

export type PartyName =
  | "you"
  | "it"
  | "target"
  | "attacker"
  | "source"
  | "others"
  | "splash"
  | "struck"
  | "damage"
  | "amount";

export function party(name: PartyName): Party {
  return { person: name === "you" ? "you" : "they", who: t(`CardText.party.${name}`) };
}

export function usualCast(): Cast {
  return {
    self: party("you"),
    target: party("target"),
    attacker: party("attacker"),
    others: party("others"),
    splash: party("splash"),
    source: party("source"),
    cause: party("damage"),
  };
}

/** For a key that has the forms `you` and `they`. */
export function about({ person, who }: Party, key: string, values: Values = {}): string {
  return t(`${key}.${person}`, { who, ...values });
}

/** What a number can be a number of. */
export type Unit =
  | Exclude<Quantity, keyof typeof COUNTED_IN>
  | (typeof COUNTED_IN)[keyof typeof COUNTED_IN]
  | "damage"
  | "lessDamage"
  | "fewerCards"
  | "defense"
  | "maxSp"
  | "side"
  | "attackDie"
  | "damageCard"
  | "number";

/** The quantities that are not simply had, and so have phrases of their own. */
const COUNTED_IN = {
  hand: "card",
  moved: "hex",
  attacks: "attack",
  sacrificed: "card",
  kills: "unit",
  enemies: "enemy",
  allies: "ally",
  kin: "kin",
  range: "hex",
  amount: "point",
  excess: "point",
} as const;

function hasOwnPhrase(quantity: Quantity): quantity is keyof typeof COUNTED_IN {
  return quantity in COUNTED_IN;
}

/** `shown` stands in for the number, as "1d3" or "+2" does. */
export function counted(unit: Unit, count: number, shown: string | number = count): string {
  return plural(`CardText.unit.${unit}`, Math.abs(count), { count: shown }).trim();
}

/** For a word in place of a number, which takes the plural. */
function some(unit: Unit, word: string): string {
  return counted(unit, Infinity, word);
}

export function amountText(amount: Amount | Figure | "all", unit: Unit, cast: Cast, hasSign = false): string {
  const fixed = (count: number): string => counted(unit, count, hasSign ? signed(count) : count);
  if (typeof amount === "number") return fixed(amount);
  if (amount === "all") return some(unit, t("CardText.amount.all"));
  if ("die" in amount) return some(unit, t("CardText.amount.die", { faces: amount.die }));

  const { base, each = 1, max } = amount;
  if (base && max === each) {
    const test = requirementText({ ...amount, atLeast: 1 }, cast);
    return t("CardText.amount.plusIf", { base: fixed(base), total: base + each, test });
  }
  if (amount.count === "amount" && each === 1 && !base && !max && !hasSign && unit === "damage")
    return t("CardText.amount.thatMuch");
  const thing = measureText(amount, "per", cast, (noun) => counted(noun, 1, ""));
  const scaled = base
    ? t("CardText.amount.plusEach", { base: fixed(base), each: signed(each), thing })
    : t("CardText.amount.each", { each: fixed(each), thing });
  if (!max) return scaled;
  return t("CardText.amount.capped", { scaled, max: base || hasSign ? signed(max * Math.sign(each)) : max });
}

/** A distance is the same from either end, and reads best from the far one. */
const ALWAYS_SAID_OF: Partial<Record<Quantity, keyof Cast>> = { range: "target", amount: "cause" };

function measureText(
  { count, of = "self", within }: Measure,
  use: "per" | "test",
  cast: Cast,
  howMany: (unit: Unit) => string,
): string {
  const [phrase, unit] = hasOwnPhrase(count) ? [count, COUNTED_IN[count]] : ["had", count];
  const whom = cast[ALWAYS_SAID_OF[count] ?? of];
  // Kin are the bearer's, whoever they stand around.
  if (count === "kin" && of === "target" && within)
    return about(cast.self, `CardText.${use}.allies`, { amount: around(howMany(unit), whom, within) });
  const text = about(whom, `CardText.${use}.${phrase}`, { amount: howMany(unit) });
  return within ? t("CardText.amount.within", { text, hexes: counted("hex", within) }) : text;
}

/** Such as "each enemy within 2 hexes of you". */
export function around(units: string, { who }: Party, within: number): string {
  return t(within === 1 ? "CardText.beside" : "CardText.near", { units, who, hexes: counted("hex", within) });
}

export function requirementsText(requirements: readonly Requirement[], cast: Cast): string {
  return listed(requirements.map((requirement) => requirementText(requirement, cast)));
}

function terrainWords({ terrain, orBeside }: TerrainRequirement): Record<"place" | "terrain", string> {
  return { place: orBeside ? "near" : "in", terrain: t(`Obstacle.${terrain}`) };
}

/** What the table is asked in place of the map. */
export function terrainQuestion(requirement: TerrainRequirement): string {
  const { place, terrain } = terrainWords(requirement);
  return t(`CardText.stands.${place}.question`, { terrain });
}

function requirementText(requirement: Requirement, cast: Cast): string {
  if ("is" in requirement) return t(`CardText.fact.${requirement.is}.${requirement.not ? "no" : "yes"}`);
  if ("ask" in requirement)
    return t(requirement.not ? "CardText.denied" : "CardText.asked", { question: requirement.ask });
  if ("terrain" in requirement) {
    const { place, terrain } = terrainWords(requirement);
    return about(cast.self, `CardText.stands.${place}.${requirement.not ? "no" : "yes"}`, { terrain });
  }
  if ("equipped" in requirement)
    return about(cast.self, "CardText.equipped", { set: setName(requirement.equipped) });
  if ("has" in requirement) {
    const condition = t(`CardText.condition.${requirement.has}`);
    return about(cast[requirement.of ?? "self"], requirement.not ? "CardText.isNot" : "CardText.is", {
      condition,
    });
  }
  const [bound, count, extreme] =
    "atLeast" in requirement
      ? ["atLeast", requirement.atLeast, requirement.atLeast === 1 && "any"]
      : ["atMost", requirement.atMost, requirement.atMost === 0 && "none"];
  const bounded = t(`CardText.amount.${bound}`, { count });
  if (extreme && (requirement.count === "moved" || requirement.count === "attacks"))
    return about(cast[requirement.of ?? "self"], `CardText.done.${requirement.count}.${extreme}`);
  if (requirement.count === "amount") return measureText(requirement, "test", cast, () => bounded);
  return measureText(requirement, "test", cast, (unit) =>
    extreme && requirement.count !== "range"
      ? some(unit, t(`CardText.amount.${extreme}`))
      : counted(unit, count, bounded),
  );
}

export function priceText(prices: readonly Price[], cast: Cast): string {
  return listed(
    prices.map(({ what, amount, of }) =>
      of === "target"
        ? t("CardText.amount.from", { amount: counted(what, amount), who: cast.target.who })
        : counted(what, amount),
    ),
  );
}

/** A card may name a set that the library lacks. */
export function setName(key: string): string {
  const fromKey = key.split("-").map(capitalised).join(" ");
  return lookUp(loadedLibrary()?.sets ?? {}, key)?.name ?? fromKey;
}

export function capitalised(text: string): string {
  return text.charAt(0).toLocaleUpperCase(game.i18n.lang) + text.slice(1);
}

/** Splits a list wherever `keyOf` changes. */
export function runsOf<Part>(parts: readonly Part[], keyOf: (part: Part) => unknown): [Part, ...Part[]][] {
  const runs: [Part, ...Part[]][] = [];
  for (const part of parts) {
    const run = runs.at(-1);
    if (run && JSON.stringify(keyOf(run[0])) === JSON.stringify(keyOf(part))) run.push(part);
    else runs.push([part]);
  }
  return runs;
}

/** A clause, with when and how often it holds. */
export function qualified(
  text: string,
  terms: { if?: Requirement[]; limit?: TraitLimit },
  cast: Cast,
): string {
  const limited = terms.limit ? t(`CardText.limited.${terms.limit}`, { text }) : text;
  if (!terms.if?.length) return limited;
  const question = soleQuestion(terms.if);
  if (question)
    return led(t(question.not ? "CardText.ifNot" : "CardText.ifSo", { question: question.ask }), limited);
  return led(t("CardText.if", { requirements: requirementsText(terms.if, cast) }), limited);
}

export function soleQuestion([first, ...rest]: readonly Requirement[]):
  | Extract<Requirement, { ask: string }>
  | undefined {
  return first && "ask" in first && rest.length === 0 ? first : undefined;
}

/** What starts with a capital is a sentence that a card's author wrote. */
export function isSentence(text: string): boolean {
  return /^\p{Lu}/u.test(text);
}

/** A clause after its opening words. */
export function led(lead: string, text: string): string {
  return t(isSentence(text) ? "CardText.ledSentence" : "CardText.led", { lead, text });
}

/** The key under `CardText.until` for a duration that lasts several turns. */
export function severalOf(until: Duration): string {
  return until === "nextTurn" ? "rounds" : "turns";
}
