import { directionsToward, hexesWithin, hexOf, hexOrder, isSameHex, traces, type Hex } from "../../core/hex";
import type { Neighbour } from "../cards/card-state";
import { isOnBoard, type Place } from "./board";
import type { SHAPES } from "./card-words";
import type { Field } from "./field";
import { canSee } from "./sight";

/** The hexes of a radius that its origin can see, in hex order. */
export function hexesSeenWithin(field: Field, origin: Hex, radius: number): Hex[] {
  return hexesWithin(origin, radius)
    .filter((hex) => isOnBoard(field.board, hex) && canSee(field, origin, hex))
    .sort(hexOrder);
}

/** A card knows the field only by each unit's neighbours, so these are told where they stand. */
export function placed(field: Field, own: Place, neighbours: readonly Neighbour[]): Neighbour[] {
  const from = hexOf(own.at);
  const places = new Map(field.places.map((place) => [place.unit, place]));
  return neighbours.map((neighbour) => {
    const place = places.get(neighbour.id);
    if (!place) return neighbour;
    const to = hexOf(place.at);
    const offset = { q: to.q - from.q, r: to.r - from.r };
    const isAhead = directionsToward(from, to).includes(own.facing);
    return { ...neighbour, onBoard: { offset, isAhead, isSeen: canSee(field, from, to) } };
  });
}

/** An area covers only what its origin can see. Without hexes, its shape is the table's to judge. */
export function isInArea(
  { onBoard }: Neighbour,
  shape?: (typeof SHAPES)[number],
  target?: Neighbour,
): boolean {
  if (!onBoard) return shape !== "line";
  if (shape !== "line") return onBoard.isSeen && (shape === undefined || onBoard.isAhead);
  const line = target?.onBoard ? traces({ q: 0, r: 0 }, target.onBoard.offset).flat() : [];
  return onBoard.isSeen && line.some((hex) => isSameHex(hex, onBoard.offset));
}

export function neighbourOrder(a: Neighbour, b: Neighbour): number {
  return a.onBoard && b.onBoard ? hexOrder(a.onBoard.offset, b.onBoard.offset) : a.hexes - b.hexes;
}
