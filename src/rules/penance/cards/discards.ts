import * as v from "valibot";
import { gmOnly } from "../../core/command";
import type { Rolling } from "../../core/dice";
import { piece, reference, some } from "../../core/schemas";
import { startWaiting, stopWaiting } from "../../core/waiting";
import { isWreck } from "../combat/wreck";
import { crewOf, type Crew } from "../crew";
import { defineCommand, type PenancePlay } from "../play";
import type { Casket } from "../state";
import type { DeckCard, Discard } from "./card-state";
import { HAND_SIZE } from "./card-tables";
import { lockOn } from "./locks";
import { pickCard } from "./payment";
import { cardOf, cardsIn, casketWithDeck, fromHand, isBlank, moveCard, named, type NamedCard } from "./piles";

export type DiscardCause = "handLimit" | "card" | "jam" | "scrap" | "salvage" | "decay";

declare module "../events" {
  interface PenanceEvents {
    cardsDiscarded: { cards: NamedCard[]; cause: DiscardCause };
    discardOwed: { count: number };
    discardWaived: object;
  }
}

export function discard(
  play: PenancePlay,
  casket: Casket,
  cards: readonly DeckCard[],
  cause: DiscardCause,
): void {
  for (const card of cards) moveCard(casket, card, "discard");
  if (cards.length > 0)
    play.emit({ type: "cardsDiscarded", actor: casket.id, cards: named(casket, cards), cause });
}

export function* discardAtRandom(play: PenancePlay, casket: Casket, count: number): Rolling<void> {
  const hand = new Set(cardsIn(casket, "hand"));
  const picked: DeckCard[] = [];
  while (picked.length < count && hand.size > 0) {
    const card = yield* pickCard(casket, [...hand]);
    hand.delete(card);
    picked.push(card);
  }
  discard(play, casket, picked, "card");
}

/** How many cards a waiting discard takes of the hand as it now is. */
export function dueFor(casket: Casket, { count }: Pick<Discard, "count">): number {
  const held = cardsIn(casket, "hand").length;
  return count > 0 ? Math.min(count, held) : Math.max(0, held - HAND_SIZE);
}

/** The cards in hand that are least use: blanks, then what cannot be played, then passives, then the oldest. */
export function leastUseful(crew: Crew, count: number): DeckCard[] {
  const worth = (card: DeckCard): number => {
    if (isBlank(card)) return card.key === "decay" ? 0 : 1;
    if (lockOn(crew, card)) return 2;
    return cardOf(crew.casket, card)?.kind === "passive" ? 3 : 4;
  };
  return cardsIn(crew.casket, "hand")
    .sort((a, b) => worth(a) - worth(b))
    .slice(0, count);
}

/** Has the holder discard so many by choice, or with no count down to the limit. Only a player with a choice is asked. */
export function askToDiscard(play: PenancePlay, casket: Casket, count = 0): void {
  const due = dueFor(casket, { count });
  if (due === 0) return;
  if (casket.unattended || due === cardsIn(casket, "hand").length) {
    makeDiscard(play, casket, { count });
    return;
  }
  startWaiting(play, casket.deck, { kind: "discard", count });
  play.emit({ type: "discardOwed", actor: casket.id, count: due });
}

function makeDiscard(
  play: PenancePlay,
  casket: Casket,
  owed: Pick<Discard, "count">,
  cards = leastUseful(crewOf(play.state, casket), dueFor(casket, owed)),
): void {
  discard(play, casket, cards, owed.count > 0 ? "card" : "handLimit");
}

/** Makes every waiting discard with the least useful cards. */
export function settleDiscards(play: PenancePlay, casket: Casket): void {
  for (const owed of casket.deck.pending.splice(0)) makeDiscard(play, casket, owed);
}

/** A hit or a correction can leave a waiting discard with nothing to take. */
export function forgetNeedlessDiscards(play: PenancePlay): void {
  for (const casket of Object.values(play.state)) {
    if (casket.kind !== "casket" || casket.deck.pending.length === 0) continue;
    casket.deck.pending = casket.deck.pending.filter((owed) => !isWreck(casket) && dueFor(casket, owed) > 0);
  }
}

function takeDiscard(play: PenancePlay, casket: Casket, id?: string): Discard {
  return (
    stopWaiting(casket.deck, (owed) => id === undefined || owed.id === id) ??
    play.refuse({ reason: "noDiscard", actor: casket.id })
  );
}

/** Answers a waiting discard, the oldest unless `id` names one. With no cards named, the least useful go. */
export const discardCards = defineCommand({
  schema: { casket: piece, id: v.optional(reference), cards: v.optional(some(reference)) },
  args: null,
  rights: ({ casket }) => casket,
  run(play: PenancePlay, command) {
    const casket = casketWithDeck(play, command.casket);
    const owed = takeDiscard(play, casket, command.id);
    const count = dueFor(casket, owed);
    const chosen = command.cards && fromHand(play, casket, command.cards);
    if (chosen && chosen.length !== count)
      play.refuse({ reason: "discardCount", actor: casket.id, details: { count, chosen: chosen.length } });
    makeDiscard(play, casket, owed, chosen);
  },
});

export const waiveDiscard = defineCommand({
  schema: { casket: piece, id: reference },
  args: null,
  rights: gmOnly,
  run(play: PenancePlay, { casket, id }) {
    takeDiscard(play, play.get(casket, "casket"), id);
    play.emit({ type: "discardWaived", actor: casket });
  },
});
