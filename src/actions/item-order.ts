import { readField, type Entry } from "../rules/core/changes";
import type { Piece, State } from "../rules/core/play";

/** Items cannot be put in another order, so in their lists those that were there keep theirs, and the rest follow. */
export function inItemOrder(before: State, after: State, lists: object): State {
  const ordered = (piece: Piece): Piece => {
    const was = before[piece.id];
    const sorted = Object.keys(lists).flatMap((field): [string, Entry[]][] => {
      const entries = readField(piece, field) as Entry[] | undefined;
      if (!was || !entries) return [];
      const ids = [...(readField(was, field) as Entry[]), ...entries].map(({ id }) => id);
      return [[field, entries.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))]];
    });
    return { ...piece, ...Object.fromEntries(sorted) };
  };
  return Object.fromEntries(Object.entries(after).map(([id, piece]) => [id, ordered(piece)]));
}
