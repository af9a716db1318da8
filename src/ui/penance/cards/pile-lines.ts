import { withHandHidden } from "../../../data/penance/cards/secrecy";
import { listed, plural, signed, t } from "../../../platform/text";
import { FREE_RESHUFFLES } from "../../../rules/penance/cards/draw";
import { isBlank, type NamedCard } from "../../../rules/penance/cards/piles";
import type { PenanceEvent } from "../../../rules/penance/events";
import type { Lines } from "../../chat/parts";

/** A list of cards, in which copies are named once, with their count. Undefined if the reader is shown none. */
export function cardNames(cards: readonly NamedCard[]): string | undefined {
  const names = cards
    .filter(({ key }) => key !== "")
    .map((card) => card.name || t(`Piles.unnamed.${isBlank(card) ? card.key : "lost"}`));
  const counted = [...new Set(names)].map((card) => {
    const count = names.filter((name) => name === card).length;
    return count > 1 ? t("Piles.copies", { card, count }) : card;
  });
  return counted.length > 0 ? listed(counted) : undefined;
}

function shownNames(event: PenanceEvent & { cards: NamedCard[] }): string | undefined {
  return cardNames((withHandHidden(event) as typeof event).cards);
}

/** What happens to a casket's piles. */
export const PILE_LINES = {
  deckBuilt: ({ actor, size }, reader) => ({
    icon: "layer-group",
    text: t("Piles.built"),
    ...(reader.knows(actor) && { figure: size }),
  }),
  addedToDeck: ({ name, updated }) => ({
    icon: "layer-group",
    text: t(updated ? "CardForm.updated" : "CardForm.added", { name }),
  }),
  deckRemoved: ({ actor, hp }, reader) => ({
    icon: "layer-group",
    text: t("Piles.removed"),
    detail: reader.knows(actor) ? t("Line.hpLeft", { hp }) : undefined,
  }),
  cardsMoved: (event) => ({
    icon: "pen",
    text: plural(`Piles.moved.${event.pile}`, event.cards.length),
    detail: shownNames(event),
  }),
  cardsDrawn: (event) => ({
    icon: "hand",
    routine: true,
    text: plural("Piles.drawn", event.cards.length),
    detail: shownNames(event),
  }),
  cardsForeseen: (event) => ({
    icon: "eye",
    text: plural("Piles.foreseen", event.cards.length),
    detail: shownNames(event),
  }),
  topArranged: () => ({ icon: "arrow-up", routine: true, text: t("Piles.topArranged") }),
  drawsLost: ({ count }) => ({ icon: "ban", tone: "warn", text: plural("Piles.drawsLost", count) }),
  reshuffled: ({ blank, count }) => ({
    icon: "shuffle",
    tone: "warn",
    text: t(`Piles.reshuffled.${blank}`),
    detail:
      count >= FREE_RESHUFFLES ? t("Piles.nextFatigue", { hp: count + 1 - FREE_RESHUFFLES }) : undefined,
  }),
  reshuffleBarred: () => ({ icon: "ban", text: t("Piles.reshuffleBarred") }),
  cardsPaid: ({ cards, fromHand }) => ({
    icon: "layer-group",
    routine: true,
    text: plural(fromHand > 0 ? "Piles.paidFromHand" : "Piles.paid", cards.length, { fromHand }),
    detail: cardNames(cards),
  }),
  hpLost: ({ amount, cause, cards }) => ({
    icon: "heart-crack",
    tone: "bad",
    figure: amount,
    text: t(`Piles.lost.${cause}`),
    detail: cardNames(cards),
    floats: signed(-amount),
  }),
  recovered: ({ amount, cards }) =>
    amount > 0
      ? {
          icon: "screwdriver-wrench",
          tone: "good",
          figure: signed(amount),
          text: t("Piles.recovered"),
          detail: cardNames(cards),
          floats: signed(amount),
        }
      : { icon: "screwdriver-wrench", routine: true, text: t("Piles.nothingRecovered") },
  cardsDiscarded: ({ cards, cause }) => ({
    icon: "arrow-down",
    routine: cause !== "scrap",
    text: plural(`Piles.discarded.${cause}`, cards.length),
    detail: cardNames(cards),
  }),
  mulligan: () => ({ icon: "shuffle", routine: true, text: t("Piles.mulligan") }),
  overspent: ({ amount }) => ({
    icon: "bolt",
    tone: "warn",
    figure: signed(amount),
    text: t("Piles.overspent"),
  }),
  gripsSwapped: () => ({ icon: "right-left", routine: true, text: t("Piles.gripsSwapped") }),
  decayShuffled: ({ trigger }) => ({
    icon: "skull",
    tone: "void",
    text: t("Piles.decayShuffled", { trigger: t(`Trigger.${trigger}`) }),
  }),
  discardOwed: ({ count }) => ({ icon: "hand", routine: true, text: plural("Piles.discardOwed", count) }),
  discardWaived: () => ({ icon: "hand", routine: true, text: t("Piles.discardWaived") }),
} satisfies Partial<Lines<PenanceEvent>>;
