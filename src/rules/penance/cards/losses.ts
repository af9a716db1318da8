import type { Rolling } from "../../core/dice";
import type { Refusal } from "../../core/play";
import type { Component } from "../combat/casket-tables";
import { fallIfSpent, isWreck, maxHp } from "../combat/wreck";
import type { PenancePlay } from "../play";
import type { Casket, Fighter } from "../state";
import type { DeckCard } from "./card-state";
import { isScrap } from "./locks";
import { bury, unbury } from "./payment";
import { fromHand, hasDeck, isBlank, moveCard, named, type NamedCard } from "./piles";

export type LossCause = "selfHarm" | "overspending" | "singleUse" | "fatigue";

declare module "../events" {
  interface PenanceEvents {
    cardsPaid: { cards: NamedCard[]; fromHand: number };
    /** `cards` is empty where HP is a number. */
    hpLost: { amount: number; hp: number; cause: LossCause; cards: NamedCard[] };
    recovered: { amount: number; hp: number; cards: NamedCard[] };
  }
}

/** The cards in hand that are offered for a hit or a loss of this size. Call it before any die is rolled. */
export function offered(
  play: PenancePlay,
  casket: Casket,
  ids: readonly string[],
  amount: number,
): DeckCard[] {
  const cards = fromHand(play, casket, ids);
  if (cards.some(isBlank)) play.refuse({ reason: "blankPayment", actor: casket.id });
  if (cards.length > amount) play.refuse({ reason: "overpaid", actor: casket.id, details: { amount } });
  return cards;
}

/** Takes a hit's HP, first in the cards chosen from hand, and gives the cards paid. `takeHit` does the rest. */
export function* payForHit(
  unit: Fighter,
  amount: number,
  chosen: readonly DeckCard[] = [],
): Rolling<DeckCard[]> {
  if (unit.kind === "casket" && hasDeck(unit)) return yield* bury(unit, amount, chosen);
  unit.hp = Math.max(0, unit.hp - amount);
  return [];
}

/** The Component Damage that the cards paid for a hit add to the component struck. */
export function componentDamageOf(casket: Casket, paid: readonly DeckCard[], struck: Component): number {
  const counts = ({ slot }: DeckCard): boolean =>
    slot === "primary" || (slot === "offhand" && struck === "leftArm");
  return paid.filter((card) => counts(card) && !isScrap(casket, card)).length;
}

/** Why a unit cannot choose a loss of this size. */
export function lastHp(unit: Fighter, amount: number): Refusal | null {
  return amount > 0 && amount >= unit.hp ? { reason: "lastHp", actor: unit.id } : null;
}

/** A loss is no hit: nothing reduces it, and it brings no snap, Component Damage or Taint. `chosen` go first. */
export function* lose(
  play: PenancePlay,
  unit: Fighter,
  amount: number,
  cause: LossCause,
  chosen: readonly DeckCard[] = [],
): Rolling<void> {
  if (amount <= 0 || isWreck(unit)) return;
  const before = unit.hp;
  const lost = yield* payForHit(unit, amount, chosen);
  const cards = unit.kind === "casket" ? named(unit, lost) : [];
  play.emit({ type: "hpLost", actor: unit.id, amount: before - unit.hp, hp: unit.hp, cause, cards });
  fallIfSpent(play, unit);
}

/** Where a card goes once it has been played, unless its own play has already cost it. */
export function* putAway(
  play: PenancePlay,
  casket: Casket,
  card: DeckCard,
  singleUse = false,
): Rolling<void> {
  if (singleUse) card.spent = true;
  if (card.pile === "graveyard") return;
  if (singleUse) yield* lose(play, casket, 1, "singleUse", [card]);
  else moveCard(casket, card, "discard");
}

/**
 * Recovers the newest cards that have not been recovered on this mission, and gives how many.
 * A wreck recovers nothing, but what acts at 0 HP does so `beforeDefeat`.
 */
export function recover(play: PenancePlay, unit: Fighter, amount: number, beforeDefeat = false): number {
  if (amount <= 0 || (isWreck(unit) && !beforeDefeat)) return 0;
  const before = unit.hp;
  const back = giveBack(unit, amount, ({ spent }) => !spent);
  for (const card of back) card.spent = true;
  const cards = unit.kind === "casket" ? named(unit, back) : [];
  play.emit({ type: "recovered", actor: unit.id, amount: unit.hp - before, hp: unit.hp, cards });
  return unit.hp - before;
}

/** Raises HP by up to so much, and gives the cards that came back. The GM's healing asks nothing of them. */
export function giveBack(
  unit: Fighter,
  amount: number,
  isEligible?: (card: DeckCard) => boolean,
): DeckCard[] {
  if (unit.kind === "casket" && hasDeck(unit)) return unbury(unit, amount, isEligible);
  unit.hp += Math.max(0, Math.min(amount, maxHp(unit) - unit.hp));
  return [];
}
