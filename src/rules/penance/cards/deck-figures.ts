import { both, chance, not, type Chance } from "../../core/chance";
import { lookUp } from "../../core/lookup";
import type { Card, Library } from "./card";
import { HAND_SIZE } from "./card-tables";
import type { PlannedCard } from "./deck-plan";
import { isAttack, threadsNeeded } from "./locks";

/** The last column of the cost curve, which holds the dearer cards too. */
export const DEAREST_COLUMN = 5;

export interface DeckFigures {
  /** How many cards cost each number of SP, from 0. Passives are never paid for. */
  curve: number[];
  /** Of at least one attack in the opening hand. */
  openingAttack: Chance;
  /** The cards that each thread would lock, by its number. Those that lock none are left out. */
  locks: Map<number, Card[]>;
}

export function figuresOf(library: Library, planned: readonly PlannedCard[]): DeckFigures {
  const held = planned.flatMap(({ key, grip }) => {
    const card = lookUp(library.cards, key);
    return card ? { card, grip } : [];
  });
  const costs = held.flatMap(({ card }) =>
    card.kind === "passive" ? [] : Math.min(card.cost, DEAREST_COLUMN),
  );
  const locks = new Map<number, Card[]>();
  for (const { card, grip } of held)
    for (const thread of threadsNeeded(card, grip)) locks.set(thread, [...(locks.get(thread) ?? []), card]);
  return {
    curve: Array.from({ length: DEAREST_COLUMN + 1 }, (_, sp) => costs.filter((cost) => cost === sp).length),
    openingAttack: chanceOfAny(held.filter(({ card }) => isAttack(card)).length, planned.length),
    locks: new Map([...locks].sort(([a], [b]) => a - b)),
  };
}

/** That an opening hand holds any of so many of a deck's cards. */
function chanceOfAny(wanted: number, size: number): Chance {
  let none = chance(1, 1);
  for (let drawn = 0; drawn < Math.min(HAND_SIZE, size); drawn++)
    none = both(none, chance(Math.max(0, size - wanted - drawn), size - drawn));
  return not(none);
}
