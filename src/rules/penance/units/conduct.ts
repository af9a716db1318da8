import type { Order } from "./behaviour";

/**
 * Where a unit's behaviour cards are, by name, and what else it remembers. Its deck is every card of its phases
 * so far that is in no other pile, so a unit that has done nothing stores nothing.
 */
export interface Conduct {
  /** For the turn under way, in order. */
  drawn: string[];
  played: string[];
  /** To damage, from a deck that is HP. */
  lost: string[];
  /** For good: used once, or replaced by a later phase's. */
  gone: string[];
  phase: number;
  reborn: boolean;
  /** From its commander, for its next turn. */
  order: Order | "";
  orderTarget: string;
}

export function freshConduct(): Conduct {
  return { drawn: [], played: [], lost: [], gone: [], phase: 1, reborn: false, order: "", orderTarget: "" };
}
