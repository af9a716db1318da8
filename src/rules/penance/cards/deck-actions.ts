import * as v from "valibot";
import { together, type Refusal } from "../../core/play";
import { piece, reference, some, whole } from "../../core/schemas";
import { isDestroyed } from "../combat/components";
import { gainHeat } from "../combat/heat";
import { inertia, maxSp } from "../combat/sp";
import { requireTurn } from "../combat/turn-marks";
import { crewOf, type Crew } from "../crew";
import { defineCommand, type PenancePlay } from "../play";
import type { Casket } from "../state";
import { ARMS } from "../threads/thread-tables";
import type { DeckCard } from "./card-state";
import { discard } from "./discards";
import { draw } from "./draw";
import { isScrap } from "./locks";
import { lastHp, lose, offered } from "./losses";
import { noteSacrifice } from "./pile-steps";
import { cardsIn, casketWithDeck, fromHand } from "./piles";
import { occasionFor } from "./occasion";
import { traitsOf } from "./traits";

// What a casket with a deck can do on its turn with no card and no SP.

declare module "../events" {
  interface PenanceEvents {
    overspent: { amount: number; sp: number };
    gripsSwapped: object;
  }
}

export const SALVAGE = { scrap: 3, draws: 2 };

function onItsTurn(play: PenancePlay, id: string): Casket {
  const casket = casketWithDeck(play, id);
  requireTurn(play, casket);
  play.refuseUnlessForced(inertia(crewOf(play.state, casket)));
  if (casket.deck.phase !== "open" && !casket.offTurn)
    play.refuseUnlessForced({ reason: "turnOver", actor: id });
  return casket;
}

/** How much more SP a casket may buy this turn. */
export function spForSale(crew: Crew): number {
  return Math.max(0, Math.floor(maxSp(crew) / 2) - crew.casket.ledger.turn.bought);
}

export function overspendObstacle(crew: Crew, amount: number): Refusal | null {
  const { casket } = crew;
  const left = spForSale(crew);
  return together(
    amount > left ? { reason: "overspent", actor: casket.id, details: { left } } : null,
    lastHp(casket, amount),
  );
}

/** Buys SP at 1 HP each, paid first with the cards in `pay`. Every second one in a turn adds 1 Heat. */
export const overspend = defineCommand({
  schema: { casket: piece, amount: v.optional(whole(1, 99), 1), pay: v.optional(some(reference)) },
  args: null,
  rights: ({ casket }) => casket,
  *run(play: PenancePlay, { casket: actor, amount, pay = [] }) {
    const casket = onItsTurn(play, actor);
    const chosen = offered(play, casket, pay, amount);
    play.refuseUnlessForced(overspendObstacle(crewOf(play.state, casket), amount));

    const { turn } = casket.ledger;
    const heat = Math.floor((turn.bought + amount) / 2) - Math.floor(turn.bought / 2);
    turn.bought += amount;
    turn.extraSp += amount;
    casket.sp += amount;
    play.emit({ type: "overspent", actor, amount, sp: casket.sp });
    yield* lose(play, casket, amount, "overspending", chosen);
    noteSacrifice(play, casket, amount);
    yield* gainHeat(play, casket, heat);
  },
});

export function scrapInHand(casket: Casket): DeckCard[] {
  return cardsIn(casket, "hand").filter((card) => isScrap(casket, card));
}

/** Discards three Scrap, the oldest unless `cards` names them, to draw two. */
export const salvage = defineCommand({
  schema: { casket: piece, cards: v.optional(some(reference)) },
  args: null,
  rights: ({ casket }) => casket,
  *run(play: PenancePlay, { casket: actor, cards }) {
    const casket = onItsTurn(play, actor);
    const scrap = cards ? fromHand(play, casket, cards) : scrapInHand(casket).slice(0, SALVAGE.scrap);
    if (scrap.length !== SALVAGE.scrap || !scrap.every((card) => isScrap(casket, card)))
      play.refuse({ reason: "tooLittleScrap", actor, details: { needed: SALVAGE.scrap } });
    discard(play, casket, scrap, "salvage");
    const more = traitsOf(occasionFor(play.state, casket)).sum("salvageDraw");
    yield* draw(play, casket, SALVAGE.draws + more);
  },
});

function oneHanded({ deck }: Casket): DeckCard[] {
  return deck.cards.filter(({ slot, grip }) => slot === "primary" && ARMS.some((arm) => arm === grip));
}

export function swapObstacle(casket: Casket): Refusal | null {
  const actor = casket.id;
  if (oneHanded(casket).length === 0) return { reason: "nothingToSwap", actor };
  return ARMS.some((arm) => isDestroyed(casket, `${arm}Arm`)) ? { reason: "oneArmed", actor } : null;
}

/** Moves each one-handed weapon to the other hand, as when a thumb's thread has snapped. */
export const swapGrips = defineCommand({
  schema: { casket: piece },
  args: null,
  rights: ({ casket }) => casket,
  run(play: PenancePlay, { casket: actor }) {
    const casket = casketWithDeck(play, actor);
    requireTurn(play, casket);
    const obstacle = swapObstacle(casket);
    if (obstacle) play.refuse(obstacle);
    for (const card of oneHanded(casket)) card.grip = card.grip === "right" ? "left" : "right";
    play.emit({ type: "gripsSwapped", actor });
  },
});
