import { worldActor } from "../../../platform/documents";
import type { PenanceEvent } from "../../../rules/penance/events";
import type { DeckCard } from "../../../rules/penance/cards/card-state";

/** Whether this user is shown a pile's faces. The deck is kept with the hand, which could be worked out from it. */
export function seesPile(casket: Actor.Implementation | null, pile: DeckCard["pile"]): boolean {
  return (pile !== "hand" && pile !== "deck") || game.user.isGM || casket?.isOwner === true;
}

/** An event as this user may know it: a card that they are not shown has "" for its key and its name. */
export function withHandHidden(event: PenanceEvent): PenanceEvent {
  if (event.type !== "cardsDrawn" && event.type !== "cardsForeseen" && event.type !== "cardsMoved")
    return event;
  if (seesPile(worldActor(event.actor), "pile" in event ? event.pile : "hand")) return event;
  return { ...event, cards: event.cards.map(() => ({ key: "", name: "" })) };
}
