import { priceText, terrainQuestion, usualCast } from "../../../data/penance/cards/text-phrases";
import { t } from "../../../platform/text";
import type { Refusal } from "../../../rules/core/play";
import { questionsOn, unmappedOn, type Playable } from "../../../rules/penance/cards/card";
import type { Price } from "../../../rules/penance/cards/vocabulary";
import type { Fighter } from "../../../rules/penance/state";
import { COMMON_OBJECTIONS } from "../bar/attacks";

const CARD_OBJECTIONS = [
  "tooFar",
  "tooClose",
  "onceATurn",
  "onceAMission",
  "cannotPay",
  "termsUnmet",
  "lastHp",
  "noReactions",
  "shieldSide",
];

/** Why a card cannot be played, in as few words as fit beneath it. */
export function inShort({ reason }: Refusal): string {
  if (CARD_OBJECTIONS.includes(reason)) return t(`Hold.barred.${reason}`);
  return t(`Bar.barred.${COMMON_OBJECTIONS.includes(reason) ? reason : "other"}`);
}

export function boostLabel(boost: readonly Price[]): string {
  const price = priceText(boost, usualCast());
  return price ? t("PlayCard.boostFor", { price }) : t("PlayCard.boost");
}

/** All that the table is asked as this unit plays a card. */
export function questionsFor(card: Playable, player: Fighter): string[] {
  return [...new Set([...questionsOn(card), ...unmappedOn(card, player).map(terrainQuestion)])];
}
