import { pickUnseen, type Rolling } from "../../core/dice";
import type { Casket } from "../state";
import type { DeckCard } from "./card-state";
import { cardsIn, isBlank, isHp, knownTop, moveCard } from "./piles";

// The order in which cards leave for the graveyard, and come back. Nothing here tells or triggers anything.

type Piles = Pick<Casket, "id" | "deck" | "hp">;

export function* pickCard({ id }: Pick<Piles, "id">, cards: readonly DeckCard[]): Rolling<DeckCard> {
  return yield* pickUnseen(id, "card", cards, ({ key }) => key);
}

/** The top card of a deck that is not empty. */
export function* topCard(casket: Piles): Rolling<DeckCard> {
  return knownTop(casket)[0] ?? (yield* pickCard(casket, cardsIn(casket, "deck")));
}

/** Sends up to so many cards to the graveyard, starting with those chosen, and gives them. It never reshuffles. */
export function* bury(casket: Piles, amount: number, chosen: readonly DeckCard[] = []): Rolling<DeckCard[]> {
  const buried: DeckCard[] = [];
  while (buried.length < amount && casket.hp > 0) {
    const card = chosen.find(isHp) ?? (yield* nextToGo(casket));
    if (!card) break;
    moveCard(casket, card, isBlank(card) ? "discard" : "graveyard");
    if (!isBlank(card)) buried.push(card);
  }
  return buried;
}

/** The deck's top, even a blank; then the newest of the discard; then any of the hand; last, the card being played. */
function* nextToGo(casket: Piles): Rolling<DeckCard | undefined> {
  if (casket.deck.cards.some(({ pile }) => pile === "deck")) return yield* topCard(casket);
  const discarded = cardsIn(casket, "discard").findLast(isHp);
  if (discarded) return discarded;
  const hand = cardsIn(casket, "hand").filter(isHp);
  return hand.length > 0 ? yield* pickCard(casket, hand) : cardsIn(casket, "playing")[0];
}

/** Shuffles up to so many of the graveyard's newest cards into the deck, and gives them. */
export function unbury(
  casket: Piles,
  amount: number,
  isEligible: (card: DeckCard) => boolean = () => true,
): DeckCard[] {
  const eligible = cardsIn(casket, "graveyard").filter((card) => !isBlank(card) && isEligible(card));
  const cards = eligible.reverse().slice(0, Math.max(0, amount));
  for (const card of cards) moveCard(casket, card, "deck");
  return cards;
}

/** Moves cards to or from the graveyard until the casket has this much HP, or as near as it can. */
export function* correctHp(casket: Piles, hp: number): Rolling<void> {
  if (hp < casket.hp) yield* bury(casket, casket.hp - hp);
  else unbury(casket, hp - casket.hp);
}
