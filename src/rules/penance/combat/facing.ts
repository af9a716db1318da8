import { onFace } from "../../core/dice";
import { SIDES, type Side } from "./attack-tables";

// Angles are in degrees, clockwise on a map whose y grows downward, with 0 facing down: a token's rotation.

export interface Point {
  x: number;
  y: number;
}

export const SIDE_DEGREES = 360 / SIDES.length;
/** Map coordinates are rounded to pixels, so a line through a hex's corner is only nearly through it. */
const CORNER_TOLERANCE = 0.75;

/**
 * The side of a unit on which a point lies. A line through a corner counts as the side nearer the front,
 * which keeps a target in arc and gives the defender the benefit of the doubt.
 */
export function sideToward(from: Point, facing: number, to: Point): Side {
  if (from.x === to.x && from.y === to.y) return 1;
  const heading = (Math.atan2(from.x - to.x, to.y - from.y) * 180) / Math.PI;
  const offset = signed(heading - facing);
  const sidesRound = Math.sign(offset) * Math.round((Math.abs(offset) - CORNER_TOLERANCE) / SIDE_DEGREES);
  return onFace(SIDES, ((sidesRound + SIDES.length) % SIDES.length) + 1);
}

/** The nearest rotation that faces a hex side. Flat-topped hexes have one straight down; pointed ones do not. */
export function nearestFacing(rotation: number, flatTopped: boolean): number {
  const first = flatTopped ? 0 : SIDE_DEGREES / 2;
  const facing = Math.round((rotation - first) / SIDE_DEGREES) * SIDE_DEGREES + first;
  return ((facing % 360) + 360) % 360;
}

/** How many sides a change of facing turns through by the shorter way: to the right, or to the left if negative. */
export function sidesTurned(from: number, to: number): number {
  return Math.round(signed(to - from) / SIDE_DEGREES) || 0;
}

function signed(degrees: number): number {
  return ((((degrees + 180) % 360) + 360) % 360) - 180;
}
