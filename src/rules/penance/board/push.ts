import { bandOf } from "../../core/bands";
import { rollDie, type Rolling } from "../../core/dice";
import {
  directionToward,
  edgeOf,
  hexOf,
  keyOf,
  step,
  type Direction,
  type Hex,
  type HexKey,
} from "../../core/hex";
import { modifiers } from "../../core/modifiers";
import { takeHit } from "../combat/hit";
import type { PenancePlay } from "../play";
import type { Fighter } from "../state";
import { rollTally } from "../tally";
import { groundAt, isOnBoard, type Place } from "./board";
import { standerAt, type Field } from "./field";
import { fall, sufferGround } from "./hazards";
import { fieldIn, fighterAt, placeIn } from "./on-board";
import { lay } from "./patches";

/** What stops a push without giving way. */
export type Stop = "edge" | "fence" | "ledge" | "immovable";

declare module "../events" {
  interface PenanceEvents {
    pushed: { path: HexKey[]; pulled: boolean };
    stopped: { by: Stop };
    hitWall: { die: number; becomes: "wall" | "barricade" | "rubble" };
    collided: Tally & { other: string };
  }
}

const HARD_STOP_DAMAGE = 2;
const SIZE_EDGE = 2;

const WALL_RESULTS = [
  { from: 1, amount: 2, becomes: "wall" },
  { from: 4, amount: 1, becomes: "barricade" },
  { from: 6, amount: 1, becomes: "rubble" },
] as const;

const COLLISIONS = [
  { from: -Infinity, amount: 1, pushes: 0 },
  { from: 4, amount: 1, pushes: 1 },
  { from: 6, amount: 2, pushes: 2 },
] as const;

/** What a push meets in the next hex. Each ends it, and `drop` and `hazard` only once that hex is entered. */
export type Meeting = Stop | "wall" | "unit" | "drop" | "hazard";

function meeting(field: Field, { flies }: Place, from: Hex, to: Hex): Meeting | null {
  const { board } = field;
  const here = groundAt(board, from);
  const there = groundAt(board, to);
  const other = standerAt(field, to);
  // A token that was left in the scene's padding is not against its edge.
  if (!isOnBoard(board, to) && isOnBoard(board, from)) return "edge";
  if (board.fences[edgeOf(from, to)]?.move) return "fence";
  if (there.impassable) return "wall";
  if (there.level > here.level && !flies) return "ledge";
  if (other) return other.immovable ? "immovable" : "unit";
  if (flies) return null;
  if (there.level < here.level) return "drop";
  return there.hazard ? "hazard" : null;
}

function isEntered(met: Meeting | null): met is "drop" | "hazard" | null {
  return met === null || met === "drop" || met === "hazard";
}

/** The hexes that a push along a course enters, and what ends it early. No die is needed for that. */
export function previewPush(
  field: Field,
  place: Place,
  course: readonly Hex[],
): { path: Hex[]; met: Meeting | null } {
  const path: Hex[] = [];
  for (const to of course) {
    const met = meeting(field, place, path.at(-1) ?? hexOf(place.at), to);
    if (isEntered(met)) path.push(to);
    if (met) return { path, met };
  }
  return { path, met: null };
}

export function courseOf({ at }: Place, direction: Direction, hexes: number): Hex[] {
  return Array.from({ length: hexes }, (_, index) => step(hexOf(at), direction, index + 1));
}

/** Pushes a unit in a straight line. */
export function* push(play: PenancePlay, unit: Fighter, direction: Direction, hexes: number): Rolling<void> {
  const place = placeIn(play.state, unit.id);
  if (place) yield* forceAlong(play, unit, courseOf(place, direction, hexes));
}

/** Forces a unit along a course. It keeps its facing, and has not moved for any other rule. */
export function* forceAlong(
  play: PenancePlay,
  unit: Fighter,
  course: readonly Hex[],
  pulled = false,
): Rolling<void> {
  const field = fieldIn(play.state);
  const place = placeIn(play.state, unit.id);
  if (!field || !place || place.immovable) return;
  const { path, met } = previewPush(field, place, course);
  yield* slide(play, field, unit, place, path, pulled);
  const ahead = course[path.length];
  if (isEntered(met) || !ahead) return;

  const direction = directionToward(hexOf(place.at), ahead);
  const other = standerAt(field, ahead);
  if (met === "wall") yield* hitWall(play, field, unit, place, direction);
  else if (met !== "unit") yield* stopHard(play, unit, met);
  else if (other) yield* collide(play, unit, place, other, direction);
}

function* slide(
  play: PenancePlay,
  { board }: Field,
  unit: Fighter,
  place: Place,
  path: Hex[],
  pulled = false,
): Rolling<void> {
  const last = path.at(-1);
  if (!last) return;
  const [from, to] = [groundAt(board, hexOf(place.at)), groundAt(board, last)];
  place.at = keyOf(last);
  play.emit({ type: "pushed", actor: unit.id, path: path.map(keyOf), pulled });
  if (!place.flies) yield* fall(play, unit, from.level - to.level);
  if (to.hazard) yield* sufferGround(play, unit, true);
}

function* stopHard(play: PenancePlay, unit: Fighter, by: Stop): Rolling<void> {
  play.emit({ type: "stopped", actor: unit.id, by });
  yield* takeHit(play, unit, { amount: HARD_STOP_DAMAGE }, "collision");
}

function* hitWall(
  play: PenancePlay,
  field: Field,
  unit: Fighter,
  place: Place,
  direction: Direction,
): Rolling<void> {
  const die = yield* rollDie(unit.id, "wallCollision", 6);
  const { amount, becomes } = bandOf(WALL_RESULTS, die);
  const wall = step(hexOf(place.at), direction);
  if (becomes !== "wall") lay(play, field.board, [wall], { terrain: becomes });
  play.emit({ type: "hitWall", actor: unit.id, die, becomes });
  yield* takeHit(play, unit, { amount }, "collision");
  if (becomes !== "rubble" || standerAt(field, wall)) return;
  const beyond = step(wall, direction);
  yield* slide(
    play,
    field,
    unit,
    place,
    isEntered(meeting(field, place, wall, beyond)) ? [wall, beyond] : [wall],
  );
}

function* collide(
  play: PenancePlay,
  unit: Fighter,
  place: Place,
  other: Place,
  direction: Direction,
): Rolling<void> {
  const size = Math.sign(place.size - other.size) * SIZE_EDGE;
  const tally = yield* rollTally(unit.id, "collision", 6, modifiers({ size }));
  const { amount, pushes } = bandOf(COLLISIONS, tally.total);
  play.emit({ type: "collided", actor: unit.id, other: other.unit, ...tally });
  yield* takeHit(play, unit, { amount }, "collision");
  const second = fighterAt(play.state, other);
  if (!second || second === unit) return;
  yield* takeHit(play, second, { amount }, "collision");
  yield* push(play, second, direction, pushes);
}
