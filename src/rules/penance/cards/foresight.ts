import type { Rolling } from "../../core/dice";
import { piece, reference } from "../../core/schemas";
import { requireTurn } from "../combat/turn-marks";
import { defineCommand, type PenancePlay } from "../play";
import type { Casket } from "../state";
import type { DeckCard } from "./card-state";
import { pickCard } from "./payment";
import { cardsIn, casketWithDeck, knownTop, named, type NamedCard } from "./piles";

// The deck has no order, but for the few cards on top that its holder has looked at.

declare module "../events" {
  interface PenanceEvents {
    /** The next first. Only the casket's owners are shown which. */
    cardsForeseen: { cards: NamedCard[] };
    topArranged: object;
  }
}

function stack(nextFirst: readonly DeckCard[]): void {
  for (const [index, card] of nextFirst.entries()) card.place = nextFirst.length - index;
}

/** Fixes so many of the deck's top cards, and shows them to its holder. It never reshuffles. */
export function* foresee(play: PenancePlay, casket: Casket, count: number): Rolling<void> {
  const top = knownTop(casket);
  const unknown = new Set(cardsIn(casket, "deck").filter((card) => !top.includes(card)));
  while (top.length < count && unknown.size > 0) {
    const card = yield* pickCard(casket, [...unknown]);
    unknown.delete(card);
    top.push(card);
  }
  stack(top);
  if (top.length > 0)
    play.emit({ type: "cardsForeseen", actor: casket.id, cards: named(casket, top.slice(0, count)) });
}

/** Makes a card that has been looked at the deck's next. */
export const putOnTop = defineCommand({
  schema: { casket: piece, card: reference },
  args: null,
  rights: ({ casket }) => casket,
  run(play: PenancePlay, { casket: actor, card: id }) {
    const casket = casketWithDeck(play, actor);
    const top = knownTop(casket);
    const card = top.find((one) => one.id === id) ?? play.refuse({ reason: "notForeseen", actor });
    if (card === top[0]) play.refuse({ reason: "alreadyOnTop" });
    requireTurn(play, casket);
    stack([card, ...top.filter((one) => one !== card)]);
    play.emit({ type: "topArranged", actor });
  },
});
