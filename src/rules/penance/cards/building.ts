import * as v from "valibot";
import { gmOnly } from "../../core/command";
import { together, type Refusal } from "../../core/play";
import { piece, reference, some } from "../../core/schemas";
import { maxHp } from "../combat/wreck";
import { crewOf, type Crew } from "../crew";
import { defineCommand, type PenancePlay } from "../play";
import type { Casket } from "../state";
import { RECIPE } from "./card";
import { noDeck, PILES, type Pile } from "./card-state";
import { MAX_DECK_SIZE } from "./card-tables";
import { planDeck, type DeckPlan } from "./deck-plan";
import { homebrewIn } from "./homebrew";
import { casketWithDeck, hasDeck, hpOf, isBlank, moveCard, named, newCard, type NamedCard } from "./piles";

declare module "../events" {
  interface PenanceEvents {
    deckBuilt: { size: number };
    deckRemoved: { hp: number };
    /** Only the casket's owners are shown which, unless the pile is a public one. */
    cardsMoved: { cards: NamedCard[]; pile: Pile; hp: number };
  }
}

/** A hit that waits is to be paid from the piles as they are, so it comes before anything that gathers them. */
export function unpaidHit({ id: actor, pending }: Casket): Refusal | null {
  return pending.some(({ kind }) => kind === "hit") ? { reason: "hitWaiting", actor } : null;
}

/** What stands against changing a casket's deck now. A new deck is whole, so it would otherwise be a free repair. */
export function rebuildObstacle({ casket, pilot }: Crew): Refusal | null {
  const actor = casket.id;
  return together(
    casket.hp < maxHp(casket) ? { reason: "notRestored", actor } : null,
    unpaidHit(casket),
    pilot?.mission.id && hasDeck(casket) ? { reason: "onMission", actor: pilot.id } : null,
    casket.inCombat && casket.deck.deal !== "undealt" ? { reason: "inFight", actor } : null,
  );
}

function refit(play: PenancePlay, casket: Casket): void {
  play.refuseUnlessForced(rebuildObstacle(crewOf(play.state, casket)));
  casket.deck = noDeck();
}

/** Refuses what not even a GM can build. */
export function checkedPlan(play: PenancePlay, ...terms: Parameters<typeof planDeck>): DeckPlan {
  const plan = planDeck(...terms);
  const { cards, unknown } = plan;
  if (unknown.length > 0) play.refuse({ reason: "unknownCards", details: { keys: unknown.join(", ") } });
  if (cards.length === 0) play.refuse({ reason: "emptyDeck" });
  if (cards.length > MAX_DECK_SIZE)
    play.refuse({ reason: "deckTooLarge", details: { size: cards.length, most: MAX_DECK_SIZE } });
  return plan;
}

export const buildDeck = defineCommand({
  schema: { casket: piece, ...RECIPE.entries },
  args: null,
  rights: ({ casket }) => casket,
  setsUp: true,
  usesCards: true,
  run(play: PenancePlay, { casket: actor, faction, core, tactics, equipment, counts = [] }) {
    const casket = play.get(actor, "casket");
    const library = play.options.libraryOf?.(actor) ?? play.refuse({ reason: "notLoaded" });
    const recipe = { faction, core, tactics, equipment, counts };
    const { cards, objections } = checkedPlan(
      play,
      library,
      casket.class,
      recipe,
      play.options.equipmentOwned?.(actor),
    );
    play.refuseUnlessForced(together(...objections));
    refit(play, casket);

    casket.deck.recipe = recipe;
    casket.deck.homebrew = homebrewIn(library, cards);
    casket.deck.cards = cards.map((card) => newCard(play.newId(), card));
    casket.hp = hpOf(casket.deck);
    play.emit({ type: "deckBuilt", actor, size: cards.length });
  },
});

/** Makes a casket's HP a number again. */
export const removeDeck = defineCommand({
  schema: { casket: piece },
  args: null,
  rights: ({ casket }) => casket,
  setsUp: true,
  run(play: PenancePlay, command) {
    const casket = casketWithDeck(play, command.casket);
    const share = casket.hp / maxHp(casket);
    refit(play, casket);
    casket.hp = Math.ceil(share * maxHp(casket));
    play.emit({ type: "deckRemoved", actor: casket.id, hp: casket.hp });
  },
});

/** The GM's correction: nothing is triggered by it. */
export const moveCards = defineCommand({
  schema: { casket: piece, cards: some(reference), pile: v.picklist(PILES) },
  args: null,
  rights: gmOnly,
  setsUp: true,
  run(play: PenancePlay, { casket: actor, cards: ids, pile }) {
    const casket = casketWithDeck(play, actor);
    const cards = ids.map(
      (id) => casket.deck.cards.find((card) => card.id === id) ?? play.refuse({ reason: "noCard", actor }),
    );
    const moving = cards.filter((card) => card.pile !== pile);
    for (const card of moving) moveCard(casket, card, pile);
    // A blank was never HP, so there is nothing of it for a graveyard to keep.
    casket.deck.cards = casket.deck.cards.filter((card) => !isBlank(card) || card.pile !== "graveyard");
    if (moving.length > 0)
      play.emit({ type: "cardsMoved", actor, cards: named(casket, moving), pile, hp: casket.hp });
  },
});
