import { directionsToward, hexesWithin, hexOrder, isSameHex, step } from "../../core/hex";
import type { Direction, Hex } from "../../core/hex";
import { isOnBoard, type Place } from "./board";
import { standerAt, type Field } from "./field";
import { canSee } from "./sight";

export type Area =
  | { shape: "radius"; size: number }
  /** The six neighbours of its origin, which is the target's hex. */
  | { shape: "splash" }
  | { shape: "line" | "cone"; size: number; direction: Direction };

/** The hexes of an area that its origin can see, in hex order. Only a radius holds the origin itself. */
export function hexesIn(field: Field, origin: Hex, area: Area): Hex[] {
  return outline(origin, area)
    .filter((hex) => isOnBoard(field.board, hex) && canSee(field, origin, hex))
    .sort(hexOrder);
}

function outline(origin: Hex, area: Area): Hex[] {
  if (area.shape === "radius") return hexesWithin(origin, area.size);
  const around = (size: number): Hex[] => hexesWithin(origin, size).filter((hex) => !isSameHex(hex, origin));
  if (area.shape === "splash") return around(1);
  const { size, direction } = area;
  if (area.shape === "line") return Array.from({ length: size }, (_, n) => step(origin, direction, n + 1));
  return around(size).filter((hex) => directionsToward(origin, hex).includes(direction));
}

/** Who is caught in an area, in hex order. Wrecks and hidden units are not. */
export function caughtIn(field: Field, origin: Hex, area: Area): Place[] {
  return hexesIn(field, origin, area)
    .flatMap((hex) => standerAt(field, hex) ?? [])
    .filter(({ isWreck }) => !isWreck);
}
