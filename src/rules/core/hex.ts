import * as v from "valibot";
import { whole } from "./schemas";

/** Axial coordinates, as Foundry's grid gives them. */
export interface Hex {
  q: number;
  r: number;
}

/** A hex as text, `q,r`: what lists and records hold. */
export type HexKey = string;

const FURTHEST = 9999;

/** Foundry's cubes have an `s` too, which is dropped. */
export const HEX = v.object({ q: whole(-FURTHEST, FURTHEST), r: whole(-FURTHEST, FURTHEST) });

/** Clockwise on the screen, whichever way the hexes point. */
export const DIRECTIONS = [0, 1, 2, 3, 4, 5] as const;
export type Direction = (typeof DIRECTIONS)[number];

const STEPS = [
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
  { q: 0, r: -1 },
  { q: 1, r: -1 },
] as const;

export function keyOf({ q, r }: Hex): HexKey {
  return `${q},${r}`;
}

export function hexOf(key: HexKey): Hex {
  const [q = 0, r = 0] = key.split(",").map(Number);
  return { q, r };
}

export function isSameHex(a: Hex, b: Hex): boolean {
  return a.q === b.q && a.r === b.r;
}

/** Lower r first, then lower q. It settles every tie. */
export function hexOrder(a: Hex, b: Hex): number {
  return a.r - b.r || a.q - b.q;
}

export function distance(a: Hex, b: Hex): number {
  const [q, r] = [a.q - b.q, a.r - b.r];
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

export function step({ q, r }: Hex, direction: Direction, hexes = 1): Hex {
  return { q: q + STEPS[direction].q * hexes, r: r + STEPS[direction].r * hexes };
}

export function neighbours(hex: Hex): Hex[] {
  return DIRECTIONS.map((direction) => step(hex, direction));
}

/** A direction turned by some sides: clockwise, or the other way if negative. */
export function turned(direction: number, sides: number): Direction {
  return ((((direction + sides) % 6) + 6) % 6) as Direction;
}

/** The direction that points most nearly from one hex to another, or both where the line runs through a corner. */
export function directionsToward(from: Hex, to: Hex): Direction[] {
  const [q, r] = [to.q - from.q, to.r - from.r];
  const along = STEPS.map((one) => one.q * q + one.r * r + (one.q + one.r) * (q + r));
  const most = Math.max(...along);
  return DIRECTIONS.filter((direction) => along[direction] === most);
}

export function directionToward(from: Hex, to: Hex): Direction {
  return directionsToward(from, to)[0] ?? 0;
}

/** Every hex within a distance, the centre included, in hex order. */
export function hexesWithin(centre: Hex, radius: number): Hex[] {
  const hexes: Hex[] = [];
  for (let r = -radius; r <= radius; r++) {
    for (let q = Math.max(-radius, -radius - r); q <= Math.min(radius, radius - r); q++)
      hexes.push({ q: centre.q + q, r: centre.r + r });
  }
  return hexes;
}

/** Far less than any point of a line is from an edge that it is not on, and along no edge. */
const NUDGE = { q: 1e-6, r: 2e-6 };

/**
 * The hexes between two, without the ends, as two traces. They differ only where the line runs along an edge:
 * one then takes the hex on its left, and the other the hex on its right.
 */
export function traces(from: Hex, to: Hex): [Hex[], Hex[]] {
  const length = distance(from, to);
  const trace = (side: number): Hex[] =>
    Array.from({ length: Math.max(0, length - 1) }, (_, index) => {
      const part = (index + 1) / length;
      return nearestHex(
        from.q + (to.q - from.q) * part + side * NUDGE.q,
        from.r + (to.r - from.r) * part + side * NUDGE.r,
      );
    });
  return [trace(1), trace(-1)];
}

function nearestHex(q: number, r: number): Hex {
  const near = { q: Math.round(q), r: Math.round(r), s: Math.round(-q - r) };
  const off = { q: Math.abs(near.q - q), r: Math.abs(near.r - r), s: Math.abs(near.s + q + r) };
  if (off.q > off.r && off.q > off.s) near.q = -near.r - near.s;
  else if (off.r > off.s) near.r = -near.q - near.s;
  // Adding 0 turns −0 into 0.
  return { q: near.q + 0, r: near.r + 0 };
}

/** Names the edge between two neighbours, the same from both sides. */
export function edgeOf(a: Hex, b: Hex): string {
  return hexOrder(a, b) < 0 ? `${keyOf(a)} ${keyOf(b)}` : `${keyOf(b)} ${keyOf(a)}`;
}

/** How a rectangular map lays out its hexes: in columns or rows, and which of those are set in by half a hex. */
export interface Layout {
  columns: boolean;
  even: boolean;
}

/** The hex in row `i` and column `j`. */
export function hexAtOffset({ columns, even }: Layout, i: number, j: number): Hex {
  const shift = (line: number): number => (line + (even ? 1 : -1) * (line & 1)) >> 1;
  return columns ? { q: j, r: i - shift(j) } : { q: j - shift(i), r: i };
}
