import { edgeOf, hexOf, hexOrder, keyOf, neighbours, type Hex, type HexKey } from "../../core/hex";
import { groundAt, isOnBoard, type Board, type Place } from "./board";
import { areEnemies, standerAt, type Field } from "./field";
import { Frontier } from "./frontier";
import { FALL } from "./terrain";

/** How a unit pays for ground. */
export interface Gait {
  /** The price of a clear hex, before the `factor`. */
  base: number;
  /** What locked legs multiply each step by. */
  factor: number;
  /** It pays for no terrain and no climb, though a wall still stops it. */
  ignoresTerrain?: boolean;
  /** Nothing on the ground slows, stops or hurts it, but it cannot land on a wall. */
  flies?: boolean;
}

/** A unit that pays from its Move. */
export const MARCH: Gait = { base: 1, factor: 1 };

export function clearPrice({ base, factor }: Gait): number {
  return base * factor;
}

/** The price of a step to a neighbouring hex, whether or not it can be made. */
export function stepPrice(board: Board, gait: Gait, from: Hex, to: Hex): number {
  if (gait.flies) return clearPrice(gait);
  const [here, there] = [groundAt(board, from), groundAt(board, to)];
  const rough = gait.ignoresTerrain ? 0 : there.extra + Math.max(0, there.level - here.level);
  const paved = here.terrain === "road" && there.terrain === "road";
  return ((gait.base + rough) * gait.factor) / (paved ? 2 : 1);
}

/** Whether the ground, or the lack of it, stops a step. A wall that was drawn as a line stops flyers too. */
function isBarred(board: Board, { flies }: Pick<Gait, "flies">, from: Hex, to: Hex): boolean {
  if (!isOnBoard(board, to) || board.fences[edgeOf(from, to)]?.move) return true;
  return !flies && groundAt(board, to).impassable;
}

/** The price of a step, or Infinity where it cannot be made. */
export function stepCost(board: Board, gait: Gait, from: Hex, to: Hex): number {
  return isBarred(board, gait, from, to) ? Infinity : stepPrice(board, gait, from, to);
}

/** The levels that a step falls. A short way down is no fall. */
export function levelsFallen(board: Board, from: Hex, to: Hex): number {
  const drop = groundAt(board, from).level - groundAt(board, to).level;
  return drop > FALL.safeStep ? drop : 0;
}

/** Whether a step enters a hazard, or falls. */
export function isRisky(board: Board, { flies }: Gait, from: Hex, to: Hex): boolean {
  return !flies && (groundAt(board, to).hazard || levelsFallen(board, from, to) > 0);
}

/** The enemy that keeps a unit from passing through a hex. */
export function blockerAt(field: Field, mover: Place, hex: Hex): Place | undefined {
  const other = standerAt(field, hex);
  return other && !other.isWreck && areEnemies(mover, other) ? other : undefined;
}

export function canStopAt(field: Field, mover: Place, hex: Hex): boolean {
  return (standerAt(field, hex) ?? mover).id === mover.id && !groundAt(field.board, hex).impassable;
}

/** The best way to one hex. */
export interface Route {
  hex: Hex;
  cost: number;
  /** How many hexes it enters. */
  length: number;
  /** The route to the hex before; null at the start. */
  previous: Route | null;
}

export interface Search {
  gait: Gait;
  /** The most that a route may cost. */
  budget?: number;
  /** It never enters a hazard, and never falls. */
  cautious?: boolean;
  /** Where it starts, if not where the unit stands. */
  from?: Hex;
}

/** The best route to each hex that a unit can get to, even those that it can only pass through. */
export function routesFrom(field: Field, mover: Place, search: Search): Map<HexKey, Route> {
  const { gait, budget = Infinity, cautious = false, from = hexOf(mover.at) } = search;
  const { board } = field;

  const start: Route = { hex: from, cost: 0, length: 0, previous: null };
  const best = new Map([[keyOf(from), start]]);
  const open = new Frontier([start]);
  while (!open.isEmpty) {
    const { cost: least, entries: routes } = open.takeCheapest();
    for (const previous of routes.filter((route) => best.get(keyOf(route.hex)) === route)) {
      for (const hex of neighbours(previous.hex)) {
        const rival = best.get(keyOf(hex));
        if (rival && rival.cost <= least) continue;
        const cost = least + stepCost(board, gait, previous.hex, hex);
        if (cost === Infinity || cost > budget) continue;
        const route = { hex, cost, length: previous.length + 1, previous };
        if (rival && routeOrder(rival, route) <= 0) continue;
        if (blockerAt(field, mover, hex) || (cautious && isRisky(board, gait, previous.hex, hex))) continue;
        best.set(keyOf(hex), route);
        open.add(cost, route);
      }
    }
  }
  return best;
}

/** Cheaper first, then fewer hexes, then hex order at the first difference. */
function routeOrder(a: Route, b: Route): number {
  return a.cost - b.cost || a.length - b.length || firstDifference(a, b);
}

function firstDifference(a: Route, b: Route): number {
  while (a.previous && b.previous && a.previous !== b.previous) [a, b] = [a.previous, b.previous];
  return hexOrder(a.hex, b.hex);
}

/** Where a unit can stop, its own hex included: cheapest first, then in hex order. */
export function reach(field: Field, mover: Place, search: Search): Route[] {
  return [...routesFrom(field, mover, search).values()]
    .filter(({ hex, previous }) => !previous || canStopAt(field, mover, hex))
    .sort((a, b) => a.cost - b.cost || hexOrder(a.hex, b.hex));
}

/** The hexes that a route enters, in order. */
export function pathOf(route: Route): Hex[] {
  const path: Hex[] = [];
  for (let part = route; part.previous; part = part.previous) path.push(part.hex);
  return path.reverse();
}

/** The price of entering these hexes in turn, whether or not each step can be made. */
export function pathPrice(board: Board, gait: Gait, from: Hex, path: readonly Hex[]): number {
  return path.reduce((sum, hex, index) => sum + stepPrice(board, gait, path[index - 1] ?? from, hex), 0);
}
