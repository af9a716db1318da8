import { directionsToward, hexOf, keyOf, turned, type Hex, type HexKey } from "../../core/hex";
import type { Side } from "../combat/attack-tables";
import type { Board, Place } from "./board";

/** A board with who stands on it, at one moment. Make a new one after anything has moved. */
export interface Field {
  board: Board;
  places: readonly Place[];
  /** Those that are not hidden, by hex. */
  standing: ReadonlyMap<HexKey, Place>;
}

export function fieldOf(board: Board, places: readonly Place[]): Field {
  const seen = places.filter(({ hidden }) => !hidden);
  return { board, places, standing: new Map(seen.map((place) => [place.at, place])) };
}

export function standerAt({ standing }: Field, hex: Hex): Place | undefined {
  return standing.get(keyOf(hex));
}

export function areEnemies(a: Place, b: Place): boolean {
  return a.team !== b.team;
}

const FRONT_FIRST: readonly Side[] = [1, 2, 6, 3, 5, 4];

/** The side of a unit on which a hex lies. A line through a corner counts as the side nearer the front. */
export function sideFacing({ at, facing }: Pick<Place, "at" | "facing">, hex: Hex): Side {
  const sides = directionsToward(hexOf(at), hex).map((direction) => turned(direction, -facing) + 1);
  return FRONT_FIRST.find((side) => sides.includes(side)) ?? 1;
}
