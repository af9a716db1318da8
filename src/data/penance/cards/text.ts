import { questionsOn, type Playable } from "../../../rules/penance/cards/card";
import type { Effect } from "../../../rules/penance/cards/card-state";
import { CONDITION_TRAITS } from "../../../rules/penance/cards/card-tables";
import { MOST, type Step, type Trait } from "../../../rules/penance/cards/vocabulary";
import type { ConditionName } from "../../../rules/penance/cards/words";
import { plural, t } from "../../../platform/text";
import {
  about,
  around,
  capitalised,
  counted,
  party,
  priceText,
  requirementsText,
  severalOf,
  soleQuestion,
  usualCast,
  type Cast,
  type Party,
} from "./text-phrases";
import { stepClauses, traitClauses } from "./text-steps";

// What cards, traits and effects say, made from what they do. All of it is plain text.

export function cardText(card: Playable): string {
  return cardSentences(card).join(" ");
}

export function cardSentences(card: Playable): string[] {
  const cast = castOf(card);
  const clauses = [
    ...openingClauses(card, cast),
    ...stepClauses(card.steps, cast),
    ...traitClauses(card.traits, cast).map((text) =>
      card.kind === "passive" ? text : t("CardText.passive", { text }),
    ),
    ...(card.limit ? [t(`CardText.limit.${card.limit}`)] : []),
    ...(card.singleUse ? [t("CardText.singleUse")] : []),
  ];
  return questionsOn(card).reduce(askedOnce, clauses).map(sentence);
}

/** Once a question has been put, "if so" and "if not" will do. */
function askedOnce(clauses: string[], question: string): string[] {
  const first = clauses.findIndex((clause) => clause.includes(question));
  return clauses.map((clause, index) =>
    index > first && clause.startsWith(question) ? clause.slice(question.length).trimStart() : clause,
  );
}

/** SP and any other price. Empty for a passive. */
export function costText({ kind, cost, price = [] }: Playable): string {
  return kind === "passive" ? "" : priceText([{ what: "sp", amount: cost }, ...price], usualCast());
}

/** Empty for a card with no target. */
export function rangeText({ range, target }: Playable): string {
  if (!range) return "";
  if (range.min === 1 && range.max === MOST) return t("CardText.range.any");
  if (range.max > 1) return t("CardText.range.between", range);
  return t(target === "enemy" ? "CardText.range.melee" : "CardText.range.adjacent");
}

/** Addressed to whoever has them, as a weapon's or a scar's are. */
export function traitsText(traits: readonly Trait[], self = party("you")): string {
  return traitClauses(traits, { ...usualCast(), self })
    .map(sentence)
    .join(" ");
}

export function stepsText(steps: readonly Step[]): string {
  return stepClauses(steps, usualCast()).map(sentence).join(" ");
}

export function conditionText(condition: ConditionName): string {
  return traitsText(CONDITION_TRAITS[condition]);
}

/** What an effect on a unit does. `durationText` says for how long. */
export function effectText({ traits, once, against }: Pick<Effect, "traits" | "once" | "against">): string {
  const clauses = traitClauses(traits, usualCast(), once ? "next" : "all");
  return [...clauses, ...(against ? [t("CardText.oneTarget")] : [])].map(sentence).join(" ");
}

/** How much longer an effect on a unit lasts. */
export function durationText({ until, turns, once }: Pick<Effect, "until" | "turns" | "once">): string {
  if (once && until === "mission") return capitalised(t("CardText.untilUsed"));
  const lastTurn = until === "endOfNextTurn" && turns === 0 ? "thisTurn" : until;
  const left = turns > 1 ? severalOf(until) : lastTurn;
  return capitalised(about(party("you"), `CardText.until.${left}`, { count: turns }));
}

export function sentence(clause: string): string {
  return /[.!?]$/.test(clause) ? capitalised(clause) : t("CardText.sentence", { text: capitalised(clause) });
}

function castOf(card: Playable): Cast {
  const cast = usualCast();
  const answersOwnHit = card.kind === "reaction" && card.target === "self";
  return { ...cast, others: othersOf(card, cast), target: answersOwnHit ? cast.attacker : cast.target };
}

function othersOf({ others, target }: Playable, cast: Cast): Party {
  if (!others) return cast.others;
  const { who, within, of, max, shape } = others;
  const noun = ({ enemies: "enemy", allies: "ally", kin: "kin", units: "unit" } as const)[who];
  const group = target === noun ? ({ enemy: "enemyOther", ally: "allyOther" } as const)[noun] : noun;
  const units = max ? plural(`CardText.some.${group}`, max) : t(`CardText.every.${group}`);
  if (!shape) return { person: "they", who: around(units, cast[of], within) };
  const place = { units, who: cast[of].who, hexes: counted("hex", within) };
  return { person: "they", who: t(`BoardText.${shape}`, place) };
}

/** When the card can be played, on whom, and at what price. */
function openingClauses({ kind, target, requires = [], price = [], boost }: Playable, cast: Cast): string[] {
  const clauses: string[] = [];
  const requirements = requirementsText(requires, cast);
  if (kind === "reaction") {
    const text = t(`CardText.answers.${target}`);
    clauses.push(requirements ? t("CardText.answersIf", { text, requirements }) : text);
  } else {
    if (target !== "self" && target !== "enemy") clauses.push(t(`CardText.choose.${target}`));
    const question = soleQuestion(requires);
    if (question && !question.not) clauses.push(t("CardText.requiresYes", { question: question.ask }));
    else if (requirements) clauses.push(t("CardText.requires", { requirements }));
  }
  if (price.length > 0) clauses.push(t("CardText.spend", { price: priceText(price, cast) }));
  if (boost)
    clauses.push(
      t(boost.length > 0 ? "CardText.boostFor" : "CardText.boost", { price: priceText(boost, cast) }),
    );
  return clauses;
}
