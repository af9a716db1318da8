import { fighterIn } from "../fighters";
import type { Fighter, PenanceState } from "../state";
import type { Board, Place } from "./board";
import { fieldOf, type Field } from "./field";

// The board as a command finds it in its state. A command asks for it with `map`.

export function boardIn(state: PenanceState): Board | null {
  return Object.values(state).find((piece) => piece.kind === "board") ?? null;
}

export function placesIn(state: PenanceState): Place[] {
  return Object.values(state).filter((piece) => piece.kind === "place");
}

/** Where a unit stands: the piece to change in order to move or turn it. */
export function placeIn(state: PenanceState, unit: string): Place | null {
  return placesIn(state).find((place) => place.unit === unit) ?? null;
}

export function fighterAt(state: PenanceState, { unit }: Place): Fighter | null {
  return fighterIn(state, unit);
}

/** The field as it now is, with those who have been wrecked during the action. Its places are only to be read. */
export function fieldIn(state: PenanceState): Field | null {
  const board = boardIn(state);
  const current = (place: Place): Place => {
    const unit = fighterAt(state, place);
    return { ...place, isWreck: unit ? unit.hp <= 0 : place.isWreck };
  };
  return board && fieldOf(board, placesIn(state).map(current));
}

/** No two units share a hex. */
export function isSoundPlace(place: Place, state: PenanceState): boolean {
  const shares = (other: Place): boolean => other.id !== place.id && other.at === place.at && !other.hidden;
  return place.hidden || !placesIn(state).some(shares);
}
