import type { Rolling } from "../../core/dice";
import { isWreck } from "../combat/wreck";
import { crewOf } from "../crew";
import { takesDecay } from "../pilot/pilot-damage";
import type { PenancePlay } from "../play";
import type { Casket } from "../state";
import type { Blank, DeckCard } from "./card-state";
import { lose } from "./losses";
import { topCard } from "./payment";
import { addBlank, cardsIn, hasDeck, moveCard, named, type NamedCard } from "./piles";
import { announce } from "./agenda";

declare module "../events" {
  interface PenanceEvents {
    /** Only the casket's owners are shown which. */
    cardsDrawn: { cards: NamedCard[] };
    drawsLost: { count: number };
    /** `count` is of this mission's reshuffles. */
    reshuffled: { blank: Blank; count: number };
    reshuffleBarred: object;
  }
}

/** On one mission. Each one after these costs 1 HP more than the last. */
export const FREE_RESHUFFLES = 4;

/** Draws to hand, reshuffling if it must and may, and gives the cards drawn. */
export function* draw(play: PenancePlay, casket: Casket, count: number): Rolling<DeckCard[]> {
  if (!hasDeck(casket) || isWreck(casket) || count <= 0) return [];
  casket.deck.deal = "kept";
  const drawn = yield* takeFromDeck(casket, count);
  if (drawn.length < count && !casket.deck.reshuffled) {
    yield* reshuffle(play, casket);
    if (!isWreck(casket)) drawn.push(...(yield* takeFromDeck(casket, count - drawn.length)));
  }
  const actor = casket.id;
  if (drawn.length > 0) play.emit({ type: "cardsDrawn", actor, cards: named(casket, drawn) });
  for (const { key } of drawn) if (key === "damage") announce(play, casket, "drewDamage");
  if (drawn.length < count && !isWreck(casket))
    play.emit({ type: "drawsLost", actor, count: count - drawn.length });
  return drawn;
}

/** As many as the deck holds, up to so many. */
export function* takeFromDeck(casket: Casket, count: number): Rolling<DeckCard[]> {
  const taken: DeckCard[] = [];
  for (let left = Math.min(count, cardsIn(casket, "deck").length); left > 0; left--) {
    const card = yield* topCard(casket);
    moveCard(casket, card, "hand");
    taken.push(card);
  }
  return taken;
}

/** Shuffles the discard and a new blank into the deck, at most once between the casket's turn starts. */
export function* reshuffle(play: PenancePlay, casket: Casket): Rolling<void> {
  const { deck, id: actor } = casket;
  if (!hasDeck(casket)) return;
  if (deck.reshuffled) {
    play.emit({ type: "reshuffleBarred", actor });
    return;
  }
  const { pilot } = crewOf(play.state, casket);
  const blank = pilot && takesDecay(pilot) ? "decay" : "damage";
  for (const card of cardsIn(casket, "discard")) moveCard(casket, card, "deck");
  addBlank(play, casket, blank);
  deck.reshuffled = true;
  deck.reshuffles++;
  play.emit({ type: "reshuffled", actor, blank, count: deck.reshuffles });
  yield* lose(play, casket, deck.reshuffles - FREE_RESHUFFLES, "fatigue");
}
