import type { Rolling } from "../../core/dice";
import { distance, hexOf, keyOf, type Hex } from "../../core/hex";
import { together, type Refusal } from "../../core/play";
import type { PenancePlay } from "../play";
import type { Fighter } from "../state";
import { groundAt, type Board, type Place } from "./board";
import type { Field } from "./field";
import { fall } from "./hazards";
import { boardIn, placeIn } from "./on-board";
import { blockerAt, levelsFallen } from "./paths";

/** Whether each hex is next to the one before. */
export function isUnbroken(route: readonly Hex[]): boolean {
  return route.every((hex, index) => index === 0 || distance(route[index - 1] ?? hex, hex) === 1);
}

export function meetsWall(board: Board, { flies }: Place, path: readonly Hex[]): boolean {
  return (flies ? path.slice(-1) : path).some((hex) => groundAt(board, hex).impassable);
}

/** What is in the way of a path that a person has chosen. Foundry stops them at its own walls. */
export function pathObstacle(field: Field, mover: Place, path: readonly Hex[]): Refusal | null {
  const isHeld = path.slice(0, -1).some((hex) => blockerAt(field, mover, hex));
  return together(
    meetsWall(field.board, mover, path) ? { reason: "impassable", actor: mover.unit } : null,
    isHeld ? { reason: "throughEnemy", actor: mover.unit } : null,
  );
}

/** Takes a unit along a path that has been paid for. It falls where it steps too far down. */
export function* walkPath(play: PenancePlay, unit: Fighter, path: readonly Hex[]): Rolling<void> {
  const board = boardIn(play.state);
  const place = placeIn(play.state, unit.id);
  if (!place) return;
  for (const hex of path) {
    const from = hexOf(place.at);
    place.at = keyOf(hex);
    if (board && !place.flies) yield* fall(play, unit, levelsFallen(board, from, hex));
  }
}
