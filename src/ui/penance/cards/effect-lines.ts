import { durationText, effectText } from "../../../data/penance/cards/text";
import { counted } from "../../../data/penance/cards/text-phrases";
import { signed, t } from "../../../platform/text";
import type { Effect } from "../../../rules/penance/cards/card-state";
import type { PenanceEvent } from "../../../rules/penance/events";
import type { Lines } from "../../chat/parts";

export function effectName({
  name,
  origin,
  condition,
}: Pick<Effect, "name" | "origin" | "condition">): string {
  return condition ? t(`CardText.condition.${condition}`) : name || t(`Source.${origin || "effect"}`);
}

/** What it does, and for how long. */
export function effectSummary(effect: Effect): string {
  return `${effectText(effect)} ${t("CardText.sentence", { text: durationText(effect) })}`.trim();
}

/** Conditions, timed bonuses and counters, as they come and go. */
export const EFFECT_LINES = {
  effectGained: ({ effect }) => ({
    icon: effect.condition ? "link" : "hourglass-start",
    tone: effect.condition ? "warn" : "plain",
    routine: !effect.condition,
    text: effectName(effect),
    detail: effectSummary(effect),
    ...(effect.condition && { floats: effectName(effect) }),
  }),
  effectEnded: (effect) => ({
    icon: "hourglass-end",
    routine: true,
    text: t("EffectLine.ended", { name: effectName(effect) }),
  }),
  counterChanged: ({ counter, amount, value }) => ({
    icon: counter === "bleed" ? "droplet" : "coins",
    tone: counter === "bleed" && amount > 0 ? "bad" : "plain",
    figure: signed(amount),
    text: counted(counter, amount, ""),
    detail: t("Line.now", { value }),
  }),
} satisfies Partial<Lines<PenanceEvent>>;
