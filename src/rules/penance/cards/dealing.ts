import type { Rolling } from "../../core/dice";
import { piece } from "../../core/schemas";
import { isWreck } from "../combat/wreck";
import { crewOf } from "../crew";
import { defineCommand, type PenancePlay } from "../play";
import type { Casket } from "../state";
import { agendaOf } from "./agenda";
import { noMarks, type Deck } from "./card-state";
import { HAND_SIZE } from "./card-tables";
import { takeFromDeck } from "./draw";
import { endEffects } from "./effects";
import { occasionFor } from "./occasion";
import { cardOf, cardsIn, casketWithDeck, hasDeck, isBlank, moveCard, named, removeBlanks } from "./piles";
import { traitsOf } from "./traits";

declare module "../events" {
  interface PenanceEvents {
    mulligan: object;
  }
}

/** Puts a deck back as it is between missions. The graveyard stays as it is. */
export function gatherDeck(casket: Casket): void {
  removeBlanks(casket, casket.deck.cards.filter(isBlank));
  for (const card of casket.deck.cards) {
    if (card.pile !== "graveyard") moveCard(casket, card, "deck");
    // A single-use card stays beyond recovery until it is restored.
    card.spent &&= card.pile === "graveyard" && cardOf(casket, card)?.singleUse === true;
  }
  Object.assign(casket.deck, {
    deal: "undealt",
    reshuffles: 0,
    reshuffled: false,
    phase: "open",
    pending: [],
  } satisfies Partial<Deck>);
}

/** Clears all that cards have left on a casket, with a deck or without. Only Taint and Bargain tokens outlast a mission. */
export function clearMission(play: PenancePlay, casket: Casket): void {
  const { counters, ledger } = noMarks();
  gatherDeck(casket);
  endEffects(play, casket, () => true);
  casket.counters = { ...counters, bargain: casket.counters.bargain };
  casket.ledger = ledger;
}

/** Whether it has a deck, and neither the rules nor the GM have given it a hand. */
export function awaitsHand({ deck: { deal, cards }, hp }: Pick<Casket, "deck" | "hp">): boolean {
  return hp > 0 && deal === "undealt" && cards.length > 0 && cards.every(({ pile }) => pile !== "hand");
}

function* dealSix(play: PenancePlay, casket: Casket): Rolling<void> {
  const cards = named(casket, yield* takeFromDeck(casket, HAND_SIZE));
  if (cards.length > 0) play.emit({ type: "cardsDrawn", actor: casket.id, cards });
}

/** Deals an opening hand to a deck that has had none, so that a fight needs no mission. One that the GM set up stands. */
export function* dealIfDue(play: PenancePlay, casket: Casket): Rolling<void> {
  if (!hasDeck(casket) || isWreck(casket) || casket.deck.deal !== "undealt") return;
  const isSetUp = cardsIn(casket, "hand").length > 0;
  if (!isSetUp) yield* dealSix(play, casket);
  casket.deck.deal = isSetUp ? "kept" : "mulligan";
  if (!crewOf(play.state, casket).pilot?.mission.id) openWithoutMission(play, casket);
}

/** An enemy is never sent on a mission, and its cards count from the first turn all the same. */
function openWithoutMission(play: PenancePlay, casket: Casket): void {
  const occasion = occasionFor(play.state, casket);
  const moment = "missionStart";
  for (const { trait, from } of traitsOf(occasion).triggers(moment))
    if (from.source === "card") agendaOf(play).push({ steps: trait.steps, occasion, from, moment });
}

export const dealHand = defineCommand({
  schema: { casket: piece },
  args: null,
  rights: ({ casket }) => casket,
  setsUp: true,
  *run(play: PenancePlay, command) {
    const casket = casketWithDeck(play, command.casket);
    if (isWreck(casket)) play.refuse({ reason: "wrecked", actor: casket.id });
    if (casket.deck.deal !== "undealt" || cardsIn(casket, "hand").length > 0) {
      play.refuseUnlessForced({ reason: "alreadyDealt", actor: casket.id });
      gatherDeck(casket);
    }
    yield* dealIfDue(play, casket);
  },
});

export const mulligan = defineCommand({
  schema: { casket: piece },
  args: null,
  rights: ({ casket }) => casket,
  setsUp: true,
  *run(play: PenancePlay, command) {
    const casket = casketWithDeck(play, command.casket);
    if (casket.deck.deal !== "mulligan") play.refuseUnlessForced({ reason: "noMulligan", actor: casket.id });
    for (const card of cardsIn(casket, "hand")) moveCard(casket, card, "deck");
    casket.deck.deal = "kept";
    play.emit({ type: "mulligan", actor: casket.id });
    yield* dealSix(play, casket);
  },
});
