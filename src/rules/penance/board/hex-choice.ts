import { distance, hexesWithin, hexOf, hexOrder, isSameHex, step, type Hex } from "../../core/hex";
import type { Refusal } from "../../core/play";
import type { Step } from "../cards/vocabulary";
import { groundAt, isOnBoard, type Place } from "./board";
import { SPROUTS_AT } from "./card-words";
import { standerAt, type Field } from "./field";
import { seedsAt } from "./seed-beds";
import { canSee } from "./sight";
import { TERRAIN } from "./terrain";

/** The hexes that a step leaves to its player: up to `count`, in sight, from `min` to `max` away. */
export interface HexChoice {
  count: number;
  min: number;
  max: number;
  needs: "nothing" | "room" | "seeds";
  /** Hexes out of sight will do. */
  blind?: true;
}

/** How far a zone's chosen hexes may lie, where its card does not say. */
const USUAL_REACH = 3;
const FURTHEST = 12;

export function choiceIn(one: Step): HexChoice | null {
  const upTo = (max = USUAL_REACH): number => Math.min(max, FURTHEST);
  if (one.do === "sprout") return { count: 1, min: 0, max: upTo(one.within), needs: "seeds" };
  if (one.do === "summon" && one.within) return { count: 1, min: 1, max: upTo(one.within), needs: "room" };
  if (one.do !== "zone" || !one.hexes) return null;
  const needs = one.terrain && TERRAIN[one.terrain].impassable ? "room" : "nothing";
  return { count: one.hexes, min: one.atLeast ?? 0, max: upTo(one.within), needs };
}

/** A card has one choice of hexes, its first step's that has any. */
export function hexChoiceOf({ steps }: { steps: readonly Step[] }): HexChoice | null {
  return steps.map(choiceIn).find(Boolean) ?? null;
}

export function hasRoom(field: Field, hex: Hex): boolean {
  return isOnBoard(field.board, hex) && !groundAt(field.board, hex).impassable && !standerAt(field, hex);
}

export function hexesAllowed(field: Field, place: Place, { min, max, needs, blind }: HexChoice): Hex[] {
  const from = hexOf(place.at);
  const { board } = field;
  const suits = (hex: Hex): boolean => {
    if (needs === "room") return hasRoom(field, hex);
    if (needs === "seeds") return seedsAt(board, hex) >= SPROUTS_AT.snare;
    return isOnBoard(board, hex) && !groundAt(board, hex).impassable;
  };
  return hexesWithin(from, max).filter(
    (hex) => distance(from, hex) >= min && suits(hex) && (blind ?? canSee(field, from, hex)),
  );
}

/** For a player who does not choose: those nearest to the hex two ahead. */
export function hexesSuggested(field: Field, place: Place, choice: HexChoice): Hex[] {
  return nearestTo(step(hexOf(place.at), place.facing, 2), hexesAllowed(field, place, choice)).slice(
    0,
    choice.count,
  );
}

export function nearestTo(centre: Hex, hexes: readonly Hex[]): Hex[] {
  return hexes.toSorted((a, b) => distance(centre, a) - distance(centre, b) || hexOrder(a, b));
}

export function choiceObstacle(
  field: Field,
  place: Place,
  choice: HexChoice,
  chosen: readonly Hex[],
): Refusal | null {
  const allowed = hexesAllowed(field, place, choice);
  if (allowed.length === 0) return { reason: choice.needs === "seeds" ? "noSeeds" : "noRoom" };
  if (chosen.length > choice.count) return { reason: "tooManyHexes", details: { max: choice.count } };
  return chosen.every((hex) => allowed.some((one) => isSameHex(one, hex))) ? null : { reason: "badHex" };
}
