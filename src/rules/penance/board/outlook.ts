import { distance, hexesWithin, hexOf, keyOf, type Hex } from "../../core/hex";
import { FIRING_ARC } from "../combat/attack-tables";
import { groundAt, isBare, isOnBoard, type Place } from "./board";
import { areEnemies, fieldOf, sideFacing, type Field } from "./field";
import { levelsFallen, MARCH, reach, type Gait, type Route } from "./paths";
import { canSee } from "./sight";

// What a player is shown of a unit's choices.

/** How far an attack or a card reaches. An attack must also have its target in the firing arc. */
export interface Span {
  min: number;
  max: number;
  inArc: boolean;
}

export interface Allowance {
  gait: Gait;
  budget: number;
  /** One hex can be had whatever it costs. */
  anyFirstStep: boolean;
}

/** Where a unit can move to. A hex is `risky` if it is a hazard, or if the cheapest way there has a fall. */
export function destinations(
  field: Field,
  mover: Place,
  allowance: Allowance,
): { hex: Hex; risky: boolean }[] {
  const { board } = field;
  const { gait, budget, anyFirstStep } = allowance;
  // On a bare board a unit passes through anyone.
  const walked = isBare(board)
    ? fieldOf(
        board,
        field.places.map((place) => ({ ...place, team: mover.team })),
      )
    : field;
  const falls = ({ previous, hex }: Route): boolean =>
    previous !== null && (levelsFallen(board, previous.hex, hex) > 0 || falls(previous));
  const firstSteps = anyFirstStep
    ? reach(walked, mover, { gait: { ...gait, ...MARCH, ignoresTerrain: true }, budget: 1 })
    : [];
  const routes = [
    ...firstSteps.filter(({ length }) => length === 1),
    ...reach(walked, mover, { gait, budget }),
  ];
  return [...new Map(routes.map((route) => [keyOf(route.hex), route])).values()]
    .filter(({ length }) => length > 0)
    .map((route) => ({
      hex: route.hex,
      risky: !gait.flies && (groundAt(board, route.hex).hazard || falls(route)),
    }));
}

function isWithin(field: Field, place: Place, { min, max, inArc }: Span, hex: Hex): boolean {
  const from = hexOf(place.at);
  const hexes = distance(from, hex);
  if (hexes < Math.max(1, min) || hexes > max) return false;
  return (!inArc || FIRING_ARC.includes(sideFacing(place, hex))) && canSee(field, from, hex);
}

/** No map is drawn further than this, whatever a weapon's range. */
const FURTHEST_SHOWN = 30;

export function hexesReached(field: Field, place: Place, span: Span): Hex[] {
  return hexesWithin(hexOf(place.at), Math.min(span.max, FURTHEST_SHOWN)).filter(
    (hex) =>
      isOnBoard(field.board, hex) &&
      !groundAt(field.board, hex).impassable &&
      isWithin(field, place, span, hex),
  );
}

export function enemiesReached(field: Field, place: Place, span: Span): Place[] {
  return [...field.standing.values()].filter(
    (other) => !other.isWreck && areEnemies(place, other) && isWithin(field, place, span, hexOf(other.at)),
  );
}
