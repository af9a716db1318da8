import * as v from "valibot";
import { ownFlag } from "../platform/combat";

// What the system keeps in the flags of a combat and its combatants.

/** One combatant's place in a round. */
const LISTING = v.object({ id: v.string(), initiative: v.nullable(v.number()) });
export type Listing = v.InferOutput<typeof LISTING>;

const ORDERS = v.array(v.object({ round: v.number(), listings: v.array(LISTING) }));
export type RoundOrder = v.InferOutput<typeof ORDERS>[number];

const PLACE = v.object({ round: v.number(), combatant: v.string(), held: v.boolean() });
/** A turn. It is `held` while its start waits for a roll. */
export type Place = v.InferOutput<typeof PLACE>;

/** The orders of the latest rounds that the tracker has left. */
export function pastOrders(combat: Combat.Implementation): RoundOrder[] {
  const orders = ownFlag(combat, "orders");
  return v.is(ORDERS, orders) ? orders : [];
}

/** The round whose initiative the combatants hold. It falls behind while no GM is online. */
export function orderedRound(combat: Combat.Implementation): number {
  return numberIn(combat, "ordered") ?? combat.round;
}

/** Where the tracker stood when its turns were last handled. */
export function handledPlace(combat: Combat.Implementation): Place | null {
  const place = ownFlag(combat, "handled");
  return v.is(PLACE, place) ? place : null;
}

/** Whether every turn has been handled up to the one at which the tracker stands. */
export function isCaughtUp(combat: Combat.Implementation): boolean {
  const handled = handledPlace(combat);
  return handled?.round === combat.round && handled.combatant === combat.combatant?.id;
}

/** The Agility that a hero had when their initiative was last set. */
export function notedAgility(combatant: Combatant.Implementation): number | null {
  return numberIn(combatant, "agility");
}

export interface Rank {
  initiative: number | null;
  /** Its place as the round's order was settled, which decides a tie. */
  place: number | null;
  name: string;
  id: string;
}

export function rankOf(combatant: Combatant.Implementation): Rank {
  const { initiative, name, id } = combatant;
  return { initiative, place: numberIn(combatant, "place"), name: name ?? "", id: id ?? "" };
}

/** Names are compared in one fixed language, as every client must reach the same order. */
export function byRank(a: Rank, b: Rank): number {
  return (
    (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) ||
    (a.place ?? Infinity) - (b.place ?? Infinity) ||
    a.name.localeCompare(b.name, "en", { numeric: true }) ||
    (a.id > b.id ? 1 : -1)
  );
}

function numberIn(document: Combat.Implementation | Combatant.Implementation, key: string): number | null {
  const value = ownFlag(document, key);
  return typeof value === "number" ? value : null;
}
