import { plural, t } from "../../../platform/text";
import type { PenanceEvent } from "../../../rules/penance/events";
import type { Lines, Reader } from "../../chat/parts";
import { arithmetic } from "../words";

type Intended = Extract<PenanceEvent, { type: "intended" }>;

/** The card that a unit plays, the order that it obeys, or else how it moves. */
export function intentTitle({ card, order, movement }: Intended): string {
  if (order) return t("Behaviour.obeys", { order: t(`Order.${order}.name`) });
  return card || t(`Behaviour.bare.${movement}`);
}

/** Why this card, and why this target. */
export function intentReason({ inPlaceOf, target, motive }: Intended, reader: Pick<Reader, "name">): string {
  return [
    inPlaceOf && t("Behaviour.inPlaceOf", { card: inPlaceOf }),
    motive && t(`Behaviour.motive.${motive}`, { name: target && reader.name(target) }),
  ]
    .filter(Boolean)
    .join(" ");
}

export function idleText(card: string): string {
  return card ? t("Behaviour.failed", { card }) : t("Behaviour.idle");
}

export const UNIT_LINES = {
  intended: (event, reader) => ({
    icon: "chess-knight",
    text: intentTitle(event),
    detail: intentReason(event, reader) || undefined,
  }),
  idled: ({ card }) => ({ icon: "hourglass", text: idleText(card) }),
  outOfReach: ({ target }, reader) => ({
    icon: "ruler",
    routine: true,
    text: t("Behaviour.outOfReach", { name: reader.name(target) }),
  }),
  resisted: (test) => ({
    icon: "hand-fist",
    tone: test.passed ? "good" : "bad",
    figure: test.total,
    text: t(test.passed ? "Behaviour.resists" : "Behaviour.succumbs", { card: test.card, dc: test.dc }),
    detail: test.modifiers.length > 0 ? arithmetic(test) : undefined,
  }),
  summoned: ({ name, hexes }) => ({
    icon: "ghost",
    tone: "void",
    figure: hexes.length,
    text: t("Behaviour.summoned", { name }),
  }),
  lastAct: ({ card }) => ({ icon: "explosion", tone: "warn", text: card }),
  phaseBegan: ({ phase, name, swapped }) => ({
    icon: "skull-crossbones",
    tone: "void",
    text: t("Behaviour.phase", { phase, name }),
    detail: swapped > 0 ? plural("Behaviour.swapped", swapped) : undefined,
    floats: name,
  }),
  reborn: ({ actor, name, hp }, reader) => ({
    icon: "cross",
    tone: "void",
    text: t("Behaviour.reborn", { name }),
    detail: reader.knows(actor) ? t("Line.hpLeft", { hp }) : undefined,
    floats: name,
  }),
  ordered: ({ unit, order, target, refused }, reader) => ({
    icon: "bullhorn",
    text: t(`Order.${order}.given`, { unit: reader.name(unit), name: target && reader.name(target) }),
    detail: refused ? t("Order.refused") : undefined,
  }),
} satisfies Partial<Lines<PenanceEvent>>;
