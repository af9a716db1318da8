import { distance, hexesWithin, keyOf, neighbours, type Hex, type HexKey } from "../../core/hex";
import { isOnBoard } from "../board/board";
import { sideFacing } from "../board/field";
import { Frontier } from "../board/frontier";
import { blockerAt, canStopAt, isRisky, reach, stepCost, type Gait, type Route } from "../board/paths";
import { canSee } from "../board/sight";
import type { Side } from "../combat/attack-tables";
import { enemiesIn, type Presence, type Survey } from "./survey";

// Where a unit that acts alone goes. Routes are listed cheapest first and then in hex order, which settles each tie.

/** How far a unit can go, and how it pays. */
export interface Legs {
  gait: Gait;
  budget: number;
}

export interface Span {
  minRange: number;
  range: number;
}

/** From the best to be on. */
const FLANKS: readonly (readonly Side[])[] = [[4], [3, 5]];

/** Where it can stop without entering a hazard or falling. Staying put comes first. */
export function routesFor({ field, self }: Survey, legs: Legs): [Route, ...Route[]] {
  const [stay = { hex: self.hex, cost: 0, length: 0, previous: null }, ...others] = reach(field, self.place, {
    ...legs,
    cautious: true,
  });
  return [stay, ...others];
}

export function reaches({ field }: Survey, from: Hex, target: Hex, { minRange, range }: Span): boolean {
  const hexes = distance(from, target);
  return hexes >= minRange && hexes <= range && canSee(field, from, target);
}

/** The cheapest hex from which the target can be reached; else the one that leaves the least way to go. */
export function approach(survey: Survey, legs: Legs, target: Hex, span: Span): Route {
  const routes = routesFor(survey, legs);
  const inRange = routes.find(({ hex }) => reaches(survey, hex, target, span));
  if (inRange) return inRange;
  // From further off it would only come closer, and far hexes are many to test for sight.
  const goals = hexesWithin(target, Math.min(span.range, span.minRange + 3)).filter(
    (hex) => isOnBoard(survey.field.board, hex) && reaches(survey, hex, target, span),
  );
  return headFor(survey, legs, goals, routes) ?? best(routes, ({ hex }) => distance(hex, target));
}

export function flank(survey: Survey, legs: Legs, target: Presence, span: Span): Route {
  const inRange = routesFor(survey, legs).filter(({ hex }) => reaches(survey, hex, target.hex, span));
  const [flanking] = FLANKS.flatMap((sides) =>
    inRange.filter(({ hex }) => sides.includes(sideFacing(target.place, hex))),
  );
  return flanking ?? approach(survey, legs, target.hex, span);
}

/** The hex that is farthest from its nearest enemy. */
export function retreat(survey: Survey, legs: Legs): Route {
  const enemies = enemiesIn(survey);
  const safety = (hex: Hex): number => Math.min(...enemies.map((enemy) => distance(hex, enemy.hex)));
  return best(routesFor(survey, legs), ({ hex }) => -safety(hex));
}

/** The first of those that score lowest. */
function best<Item>(items: readonly [Item, ...Item[]], score: (item: Item) => number): Item {
  return items.map((item) => ({ item, score: score(item) })).reduce((a, b) => (b.score < a.score ? b : a))
    .item;
}

/**
 * The route that ends with the least path cost still to pay to any of these hexes, or null if there is no way.
 * It searches back from them, and stops as it meets the first hex that the unit can reach.
 */
export function headFor(
  survey: Survey,
  legs: Legs,
  goals: readonly Hex[],
  routes: readonly Route[] = routesFor(survey, legs),
): Route | null {
  const { field, self } = survey;
  const { board } = field;

  const ends = new Map(routes.map((route, rank) => [keyOf(route.hex), rank]));
  const settled = new Set<HexKey>();
  const open = new Frontier(goals.filter((hex) => canStopAt(field, self.place, hex)));
  while (!open.isEmpty) {
    const { cost: least, entries: ring } = open.takeCheapest();
    const met = routes[Math.min(...ring.map((hex) => ends.get(keyOf(hex)) ?? Infinity))];
    if (met) return met;
    for (const to of ring) {
      if (settled.has(keyOf(to))) continue;
      settled.add(keyOf(to));
      if (blockerAt(field, self.place, to)) continue;
      for (const from of neighbours(to)) {
        if (settled.has(keyOf(from)) || !isOnBoard(board, from) || isRisky(board, legs.gait, from, to))
          continue;
        const cost = least + stepCost(board, legs.gait, from, to);
        if (cost < Infinity) open.add(cost, from);
      }
    }
  }
  return null;
}
