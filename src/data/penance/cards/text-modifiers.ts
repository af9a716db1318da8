import type { Requirement, Trait, Trigger } from "../../../rules/penance/cards/vocabulary";
import { SCHOOLS, type Flag, type Stat } from "../../../rules/penance/cards/words";
import { listed, plural, t } from "../../../platform/text";
import {
  about,
  amountText,
  counted,
  qualified,
  requirementsText,
  runsOf,
  soleQuestion,
  type Cast,
  type Unit,
} from "./text-phrases";

// The words for traits that change a figure or make something so.

export type Modifier = Exclude<Trait, Trigger>;

/** Which attacks a modifier covers: all, the next, or those of the step that it is on. */
export type Scope = "all" | "next" | "attack" | "strikes";

/** What a modifier is said of: the bearer's attacks, attacks on the bearer, or the bearer. */
type Topic = "outgoing" | "incoming" | "bearer";

interface Wording {
  topic: Topic;
  unit: Unit;
  /** It reads as an amount, and not as a change with a sign. */
  unsigned?: true;
  /** Another figure, whose words it shares. */
  like?: Stat;
}

const STAT_WORDING: Record<Stat, Wording> = {
  damage: { topic: "outgoing", unit: "damage" },
  targetNumber: { topic: "outgoing", unit: "number" },
  advantage: { topic: "outgoing", unit: "number" },
  ignoreDefense: { topic: "outgoing", unit: "defense", unsigned: true },
  range: { topic: "outgoing", unit: "number" },
  rerolls: { topic: "outgoing", unit: "attackDie", unsigned: true },
  componentDamage: { topic: "outgoing", unit: "componentDamage", like: "damage" },
  componentDamageIfPaid: { topic: "outgoing", unit: "componentDamage" },
  defense: { topic: "bearer", unit: "defense" },
  evasion: { topic: "incoming", unit: "number", like: "targetNumber" },
  exposure: { topic: "incoming", unit: "number", like: "advantage" },
  incomingDamage: { topic: "incoming", unit: "damage", like: "damage" },
  reduction: { topic: "incoming", unit: "lessDamage", unsigned: true, like: "damage" },
  damageCap: { topic: "incoming", unit: "damage", unsigned: true },
  componentGuard: { topic: "bearer", unit: "componentDamage", unsigned: true },
  maxSp: { topic: "bearer", unit: "maxSp", like: "defense" },
  moveCost: { topic: "bearer", unit: "sp" },
  cardCost: { topic: "bearer", unit: "sp" },
  draw: { topic: "bearer", unit: "card" },
  heatGain: { topic: "bearer", unit: "heat" },
  criticalDamage: { topic: "outgoing", unit: "damage" },
  attackCost: { topic: "outgoing", unit: "sp" },
  initiative: { topic: "bearer", unit: "number" },
  movement: { topic: "bearer", unit: "number" },
  strainThreshold: { topic: "bearer", unit: "heat" },
  strainRoll: { topic: "bearer", unit: "number" },
  salvageDraw: { topic: "bearer", unit: "card" },
  checks: { topic: "bearer", unit: "number" },
  willpower: { topic: "bearer", unit: "number" },
  settlementMorale: { topic: "bearer", unit: "number" },
};

const FLAG_TOPICS: Record<Flag, Topic> = {
  armourPiercing: "outgoing",
  cannotMiss: "outgoing",
  ignoreCover: "outgoing",
  ignoreRange: "outgoing",
  unblockable: "outgoing",
  noReaction: "outgoing",
  doubleBleed: "bearer",
  cannotMove: "bearer",
  cannotAttack: "bearer",
  cannotRecover: "bearer",
  cannotSpendCounters: "bearer",
  cannotReact: "bearer",
  untargetable: "incoming",
  unharmed: "incoming",
  taunt: "bearer",
  doubleDamage: "outgoing",
  fumbles: "outgoing",
  noLeftGrip: "bearer",
  cannotDefend: "bearer",
  noCalledShots: "incoming",
  surefooted: "bearer",
  noStrain: "bearer",
  alwaysStrained: "bearer",
  resistCorruption: "bearer",
  traumaProof: "bearer",
  ownCore: "bearer",
  cheapRepairs: "bearer",
  slowCrafting: "bearer",
};

/** One clause for each run of modifiers that are said of the same thing, on the same terms. */
export function modifierClauses(modifiers: readonly Modifier[], cast: Cast, scope: Scope): string[] {
  let previous = "";
  return runsOf(modifiers, (one) => [topicOf(one, scope), one.if, one.limit]).map((run) => {
    const [{ if: requirements = [], limit }] = run;
    const topic = topicOf(run[0], scope);
    // "Your next ranged attack" is shorter than a condition.
    const sort = topic !== "bearer" && !isOnStep(scope) ? requirements.find(isSortOfAttack) : undefined;
    const { subject, count } = subjectOf(topic, scope, cast, sort);
    const predicates = listed(run.map((one) => predicateOf(one, count, cast, scope)));
    const attackForm = subject === previous ? "saidAgain" : "said";
    const nextForm = topic === "bearer" ? "saidOnce" : attackForm;
    previous = subject;
    const said = t(`CardText.${scope === "next" ? nextForm : "said"}`, { subject, predicates });
    const text = qualified(said, { limit }, cast);
    const rest = requirements.filter((one) => one !== sort);
    if (soleQuestion(rest)) return qualified(text, { if: rest }, cast);
    return rest.length > 0
      ? t("CardText.provided", { text, requirements: requirementsText(rest, cast) })
      : text;
  });
}

/** Such as "your next ranged attack". */
export function nextAttackText({ if: requirements = [] }: Trigger, cast: Cast): string {
  return subjectOf("outgoing", "next", cast, requirements.find(isSortOfAttack)).subject;
}

type Sort = Extract<Requirement, { is: unknown }>;

/** Melee, ranged, or a spell of a school. */
function isSortOfAttack(requirement: Requirement): requirement is Sort {
  if (!("is" in requirement)) return false;
  return (
    requirement.is === "melee" || (!requirement.not && SCHOOLS.some((school) => school === requirement.is))
  );
}

function isOnStep(scope: Scope): scope is "attack" | "strikes" {
  return scope === "attack" || scope === "strikes";
}

/** Defense against some attacks only is said of those attacks. */
function isNarrowDefense(modifier: Modifier, scope: Scope): boolean {
  const isNarrow = scope === "next" || (scope === "all" && (modifier.if ?? []).some(isSortOfAttack));
  return isNarrow && "modify" in modifier && modifier.modify === "defense";
}

function topicOf(modifier: Modifier, scope: Scope): Topic {
  if (isNarrowDefense(modifier, scope)) return "incoming";
  return "grant" in modifier ? FLAG_TOPICS[modifier.grant] : STAT_WORDING[modifier.modify].topic;
}

/** `count` is what the verb agrees with. */
function subjectOf(
  topic: Topic,
  scope: Scope,
  { self }: Cast,
  sort?: Sort,
): { subject: string; count: number } {
  if (topic === "bearer") return { subject: self.who, count: self.person === "you" ? 2 : 1 };
  if (isOnStep(scope)) return { subject: t(`CardText.subject.${scope}`), count: 1 };
  const count = scope === "next" ? 1 : 2;
  const attack = plural(`CardText.attack.${sort?.not ? "ranged" : (sort?.is ?? "any")}`, count);
  return { subject: about(self, `CardText.${topic}.${scope}`, { attack }), count };
}

function predicateOf(modifier: Modifier, count: number, cast: Cast, scope: Scope): string {
  if ("grant" in modifier) return plural(`CardText.flag.${modifier.grant}`, count);
  const { unit, unsigned, like: stat = modifier.modify } = STAT_WORDING[modifier.modify];
  const amount = amountText(modifier.by, unit, cast, !unsigned);
  if (isNarrowDefense(modifier, scope)) return plural("CardText.meetsDefense", count, { amount });
  if (stat === "draw" && typeof modifier.by === "number" && modifier.by < 0)
    return plural("CardText.stat.draw", count, { amount: counted("fewerCards", -modifier.by) });
  if (stat === "advantage" && (modifier.by === 1 || modifier.by === -1))
    return plural(modifier.by > 0 ? "CardText.hasAdvantage" : "CardText.hasDisadvantage", count);
  return plural(`CardText.stat.${stat}`, count, { amount });
}
