import { plural, t } from "../../../platform/text";
import type { Support } from "../../../rules/penance/state";
import {
  needsTarget,
  reachesForTarget,
  type Area,
  type BehaviourCard,
  type Order,
} from "../../../rules/penance/units/behaviour";
import { sentence } from "../cards/text";
import { around, counted, requirementsText, usualCast, type Cast, type Party } from "../cards/text-phrases";
import { stepClauses } from "../cards/text-steps";

/** What a behaviour card says, made from what it does. Like a casket's card, it speaks to its unit. */
export function behaviourText(card: BehaviourCard): string {
  const cast = castOf(card);
  const requirements = requirementsText(card.when ?? [], cast);
  const { save, summon, withdraw } = card;
  return [
    requirements && t("CardText.requires", { requirements }),
    needsTarget(card) && t(`Behaviour.pick.${card.target}`),
    movementText(card),
    reachesForTarget(card) && card.range > 1 && t("Behaviour.range", { min: card.minRange, max: card.range }),
    ...stepClauses(card.steps, cast),
    save && t(save === "taint" ? "Behaviour.taintSave" : "Behaviour.willSave", { dc: save }),
    summon && t("Behaviour.summon", { count: summon.count, name: summon.name, most: summon.most }),
    withdraw && t("Behaviour.withdraw", { hexes: counted("hex", withdraw) }),
    card.once && t("CardText.limit.mission"),
  ]
    .flatMap((clause) => (clause ? sentence(clause) : []))
    .join(" ");
}

/** What a unit does when it is given an order: the usual, or its own answer. */
export function orderText({ behaviour }: Support, order: Order): string {
  const printed = behaviour.orders[order];
  if (printed === "refuses") return t("Order.refused");
  if (!printed) return t(`Order.${order}.about`);
  const own = stepClauses(printed.steps, castOf(printed)).map(sentence);
  const lead = order === "rally" ? t("Order.rally.own", { hexes: counted("hex", printed.hexes ?? 1) }) : "";
  return [lead, ...own].filter(Boolean).join(" ");
}

function movementText({ move, hexes, leap }: BehaviourCard): string {
  if (move === "hold") return "";
  const way = t(`Behaviour.move.${move}`);
  const text = hexes ? t("Behaviour.upTo", { text: way, hexes: counted("hex", hexes) }) : way;
  return leap ? t("CardText.manner.ignoreTerrain", { text }) : text;
}

function castOf({ others }: BehaviourCard): Cast {
  const cast = usualCast();
  return others ? { ...cast, others: crowd(others, cast) } : cast;
}

function crowd({ who, within, of, max }: Area, cast: Cast): Party {
  const group = ({ enemies: "enemy", allies: "ally", all: "unit" } as const)[who];
  const units = max ? plural(`CardText.some.${group}`, max) : t(`CardText.every.${group}`);
  return {
    person: "they",
    who: within ? around(units, cast[of], within) : t("Behaviour.inSight", { units }),
  };
}
