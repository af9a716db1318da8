import { lookUp } from "../../core/lookup";
import type { PenancePlay } from "../play";
import type { Casket, PenancePiece } from "../state";
import type { Card } from "./card";
import { BLANKS, type Blank, type Deck, type DeckCard } from "./card-state";
import type { PlannedCard } from "./deck-plan";

/** A card as an event names it. A message outlives a custom card, so it keeps the name. A blank has none. */
export interface NamedCard {
  key: string;
  name: string;
}

type Holder = Pick<Casket, "deck">;

export function hasDeck(piece: PenancePiece | null | undefined): boolean {
  return piece?.kind === "casket" && piece.deck.cards.length > 0;
}

/** Oldest first. */
export function cardsIn({ deck }: Holder, pile: DeckCard["pile"]): DeckCard[] {
  return deck.cards.filter((card) => card.pile === pile).sort((a, b) => a.place - b.place);
}

/** The cards on top of the deck that have been looked at, the next first. */
export function knownTop(holder: Holder): DeckCard[] {
  return cardsIn(holder, "deck")
    .filter(({ place }) => place > 0)
    .reverse();
}

function shuffle({ cards }: Deck): void {
  for (const card of cards) if (card.pile === "deck") card.place = 0;
}

export function isBlank({ key }: Pick<DeckCard, "key">): boolean {
  return BLANKS.some((blank) => blank === key);
}

export function isHp(card: DeckCard): boolean {
  return card.pile !== "graveyard" && !isBlank(card);
}

export function hpOf({ cards }: Pick<Deck, "cards">): number {
  return cards.filter(isHp).length;
}

/** The deck as it was built, which is its maximum HP. */
export function sizeOf({ cards }: Pick<Deck, "cards">): number {
  return cards.filter((card) => !isBlank(card)).length;
}

/** What a card does. Null for a blank, and for a custom card that has been deleted. */
export function cardOf(casket: Pick<Casket, "definitions">, { key }: Pick<DeckCard, "key">): Card | null {
  return lookUp(casket.definitions, key) ?? null;
}

export function named(casket: Casket, cards: readonly DeckCard[]): NamedCard[] {
  return cards.map((card) => ({ key: card.key, name: cardOf(casket, card)?.name ?? "" }));
}

/** Makes a card the newest of a pile. Every move comes through here, which keeps HP equal to its count. */
export function moveCard(casket: Pick<Casket, "deck" | "hp">, card: DeckCard, pile: DeckCard["pile"]): void {
  const { deck } = casket;
  if (card.pile === "hand" && deck.deal === "mulligan") deck.deal = "kept";
  const newest = deck.cards.reduce((top, one) => (one.pile === pile ? Math.max(top, one.place) : top), 0);
  card.place = newest + 1;
  card.pile = pile;
  if (pile === "deck") shuffle(deck);
  casket.hp = hpOf(deck);
}

/** A card as it first goes into a deck. */
export function newCard(id: string, planned: PlannedCard): DeckCard {
  return { id, ...planned, pile: "deck", place: 0, spent: false };
}

/** Shuffles a new blank into the deck. */
export function addBlank(play: PenancePlay, { deck }: Casket, key: Blank): void {
  shuffle(deck);
  deck.cards.push(newCard(play.newId(), { key, slot: "none", grip: "none" }));
}

/** Takes blanks out of the game. */
export function removeBlanks({ deck }: Casket, blanks: readonly DeckCard[]): void {
  deck.cards = deck.cards.filter((card) => !(isBlank(card) && blanks.includes(card)));
}

/** The casket that a command names, which must have a deck. */
export function casketWithDeck(play: PenancePlay, id: string): Casket {
  const casket = play.get(id, "casket");
  return hasDeck(casket) ? casket : play.refuse({ reason: "noDeck", actor: id });
}

/** The cards that a command names, which must all be in hand. */
export function fromHand(play: PenancePlay, casket: Casket, ids: readonly string[]): DeckCard[] {
  return [...new Set(ids)].map(
    (id) =>
      casket.deck.cards.find((card) => card.id === id && card.pile === "hand") ??
      play.refuse({ reason: "notInHand", actor: casket.id }),
  );
}
