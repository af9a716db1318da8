import { klona } from "klona/json";
import { fits, makeChange, placeOf, readField, reversed, writeField, type Change } from "./changes";
import type { Throw } from "./dice";
import type { GameEvent, Piece, State } from "./play";

/** All that it takes to run an action again. */
export interface Played {
  command: { type: string };
  /** The ids of the pieces that it could reach, in order. */
  pieces: string[];
  forced: boolean;
  throws: Throw[];
}

export interface PastAction<Event extends GameEvent = GameEvent> {
  id: string;
  /** The action that it answers, or "". */
  cause: string;
  events: readonly Event[];
  changes: readonly Change[];
  /** False for an undo, and for what one has taken back. The two cancel out. */
  stands: boolean;
  /** Null for an undo, and in format 1. */
  played: Played | null;
}

/** An action and all that followed from it and stands, out of a history that starts with it. Oldest first. */
export function withConsequences<Action extends PastAction>(history: readonly Action[]): Action[] {
  const chain: Action[] = [];
  for (const action of history.filter(({ stands }) => stands)) {
    if (chain.length === 0 || chain.some(({ id }) => id === action.cause)) chain.push(action);
  }
  return chain;
}

/** The ids of the pieces that an action reached, as far as is known. */
export function piecesOf({ played, changes, events }: PastAction): string[] {
  return played?.pieces ?? [...changes, ...events].map(({ actor }) => actor);
}

/** Winds a state back through a history, newest action first, and notices where a piece was edited in between. */
export class Rewinder<P extends Piece> {
  /** The world at this point, had the actions that are undone by now never been made. */
  readonly standing: State<P>;
  /** The world as it really was. */
  readonly #actual: State<P>;
  readonly #edited = new Set<string>();

  constructor(now: State<P>) {
    this.standing = klona(now);
    this.#actual = klona(now);
  }

  /** Whether what a change left has been edited since, by anything but a recorded action. */
  wasEdited(change: Change): boolean {
    return this.#edited.has(placeOf(change));
  }

  pass({ changes, stands }: PastAction): void {
    for (const change of changes) {
      const actual = this.#actual[change.actor];
      const standing = this.standing[change.actor];
      if (!actual || !standing) continue;
      if (!isAsLeft(readField(actual, change.field), change)) {
        this.#edited.add(placeOf(change));
        // No undo reaches back past an edit, so on its far side the two worlds agree.
        for (const piece of [actual, standing]) restoreAsLeft(piece, change);
      }
      for (const piece of stands ? [actual, standing] : [actual]) makeChange(piece, reversed(change));
    }
  }
}

function isAsLeft(current: unknown, change: Change): boolean {
  if (change.kind === "counter" && change.from !== undefined) return current === change.from + change.amount;
  return fits(current, reversed(change));
}

function restoreAsLeft(piece: Piece, change: Change): void {
  if (change.kind === "counter") writeField(piece, change.field, (change.from ?? 0) + change.amount);
  else makeChange(piece, change);
}
