import type { Ground } from "../../src/rules/penance/board/board";
import type { Luck } from "../simulate/luck";

/** One flat-topped hex of a map, by its centre in pixels. */
export interface Cell extends Pick<Ground, "terrain" | "level"> {
  x: number;
  y: number;
  /** What an objective has put there. */
  landmark?: string;
}

export interface Point {
  x: number;
  y: number;
}

export const HEX_HEIGHT = 100;
export const HEX_RADIUS = HEX_HEIGHT / Math.sqrt(3);

const round = (value: number): number => Math.round(value * 10) / 10;

export function element(
  name: string,
  attributes: Record<string, string | number>,
  ...inside: string[]
): string {
  const written = Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${typeof value === "number" ? round(value * 10) / 10 : value}"`)
    .join("");
  return inside.length > 0 ? `<${name}${written}>${inside.join("")}</${name}>` : `<${name}${written}/>`;
}

export function toward({ x, y }: Point, degrees: number, length: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: x + Math.cos(angle) * length, y: y + Math.sin(angle) * length };
}

export function polygon(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${round(x)} ${round(y)}`).join("L")}Z`;
}

/** The outlines of these hexes, as one path. */
export function hexes(cells: readonly Point[], scale = 1.01): string {
  const corners = [0, 60, 120, 180, 240, 300];
  return cells.map((cell) => polygon(corners.map((at) => toward(cell, at, HEX_RADIUS * scale)))).join("");
}

export function disc({ x, y }: Point, r: number, attributes: Record<string, string | number>): string {
  return element("circle", { cx: round(x), cy: round(y), r: round(r), ...attributes });
}

/** A rough stone. */
export function lump(luck: Luck, centre: Point, size: number, corners = 6): string {
  const turn = luck.between(0, 59);
  const corner = (_: unknown, n: number): Point =>
    toward(centre, turn + (n * 360) / corners, (size * luck.between(65, 110)) / 100);
  return polygon(Array.from({ length: corners }, corner));
}

/** Points spread round a centre, no two in the same direction. */
export function scatter(luck: Luck, centre: Point, count: number, least: number, most: number): Point[] {
  const turn = luck.between(0, 359);
  return Array.from({ length: count }, (_, n) =>
    toward(centre, turn + (n * 360) / count + luck.between(-15, 15), luck.between(least, most)),
  );
}

export function areNeighbours(a: Point, b: Point): boolean {
  return Math.abs(Math.hypot(a.x - b.x, a.y - b.y) - HEX_HEIGHT) < 1;
}
