import type { Rolling } from "../../core/dice";
import { crewOf } from "../crew";
import type { PenancePlay } from "../play";
import type { Casket, Fighter } from "../state";
import { announce } from "./agenda";
import type { DeckCard } from "./card-state";
import { askToDiscard, discardAtRandom, leastUseful } from "./discards";
import { lose, recover } from "./losses";
import { maxHp } from "../combat/wreck";
import { occasionFor } from "./occasion";
import { cardOf, cardsIn, isHp, moveCard, named, removeBlanks, type NamedCard } from "./piles";
import { traitsOf } from "./traits";
import type { StepOf } from "./vocabulary";

// The steps that move cards between piles.

declare module "../events" {
  interface PenanceEvents {
    cardsFetched: { cards: NamedCard[] };
    blanksPurged: { count: number };
    recoveryBarred: object;
  }
}

export function noteSacrifice(play: PenancePlay, unit: Fighter, amount: number): void {
  if (amount === 0) return;
  unit.ledger.turn.sacrificed += amount;
  announce(play, unit, "sacrificed", { amount });
}

export function* discardStep(
  play: PenancePlay,
  casket: Casket,
  wanted: number,
  { isOwn, atRandom }: { isOwn: boolean; atRandom: boolean },
): Rolling<void> {
  const count = Math.min(wanted, cardsIn(casket, "hand").length);
  if (count === 0) return;
  if (atRandom) yield* discardAtRandom(play, casket, count);
  else askToDiscard(play, casket, count);
  if (isOwn) noteSacrifice(play, casket, count);
}

/** `fromHand` holds the cards that the player has picked to go first. The least useful follow them. */
export function* loseStep(
  play: PenancePlay,
  unit: Fighter,
  wanted: number,
  { isOwn, fromHand }: { isOwn: boolean; fromHand: readonly DeckCard[] | null },
): Rolling<void> {
  const amount = isOwn ? Math.max(0, Math.min(wanted, unit.hp - 1)) : wanted;
  const hand = fromHand && unit.kind === "casket" ? leastUseful(crewOf(play.state, unit), Infinity) : [];
  const picked = fromHand?.filter((card) => hand.includes(card)) ?? [];
  yield* lose(play, unit, amount, "selfHarm", [...new Set([...picked, ...hand.filter(isHp)])]);
  if (isOwn) noteSacrifice(play, unit, amount);
}

export function recoverStep(
  play: PenancePlay,
  unit: Fighter,
  amount: number,
  { regardless, beforeDefeat }: { regardless: boolean; beforeDefeat: boolean },
): void {
  if (unit.hp >= maxHp(unit)) return;
  if (!regardless && traitsOf(occasionFor(play.state, unit)).grants("cannotRecover"))
    play.emit({ type: "recoveryBarred", actor: unit.id });
  else recover(play, unit, amount, beforeDefeat);
}

export function fetchStep(play: PenancePlay, casket: Casket, { amount, set, kind }: StepOf<"fetch">): void {
  const cards = cardsIn(casket, "discard")
    .filter((card) => {
      const definition = cardOf(casket, card);
      return (
        definition &&
        (set ?? definition.set) === definition.set &&
        (kind ?? definition.kind) === definition.kind
      );
    })
    .slice(-amount);
  for (const card of cards) moveCard(casket, card, "hand");
  play.emit({ type: "cardsFetched", actor: casket.id, cards: named(casket, cards) });
}

export function purgeStep(play: PenancePlay, casket: Casket, amount: number): void {
  const blanks = cardsIn(casket, "discard")
    .filter(({ key }) => key === "damage")
    .slice(-amount);
  removeBlanks(casket, blanks);
  play.emit({ type: "blanksPurged", actor: casket.id, count: blanks.length });
}
