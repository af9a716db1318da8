import type { Piece, State } from "./play";

export interface Entry {
  id: string;
}

export type Value = string | boolean;

interface Place {
  actor: string;
  /** A dotted path within the piece. */
  field: string;
}

/**
 * One difference that an action made. Numbers are kept as amounts and lists by entry,
 * so taking one action back leaves the others whole.
 */
export type Change =
  | (Place & { kind: "counter"; amount: number })
  /** `at` is where a removed entry stood, so that undo puts it back in its turn. */
  | (Place & { kind: "entry"; id: string; before: Entry | null; after: Entry | null; at?: number })
  | (Place & { kind: "state"; before: Value; after: Value });

type Fields = Record<string, unknown>;

export function changesBetween(before: State, after: State): Change[] {
  return Object.values(before).flatMap((piece) => compare(piece.id, [], piece, after[piece.id]));
}

function compare(actor: string, path: string[], before: unknown, after: unknown): Change[] {
  if (same(before, after)) return [];
  const place = { actor, field: path.join(".") };
  if (typeof before === "number") return [{ kind: "counter", ...place, amount: (after as number) - before }];
  if (Array.isArray(before)) return compareEntries(place, before as Entry[], after as Entry[]);
  if (typeof before !== "object") {
    return [{ kind: "state", ...place, before: before as Value, after: after as Value }];
  }
  return Object.entries(before as Fields).flatMap(([key, value]) =>
    compare(actor, [...path, key], value, (after as Fields)[key]),
  );
}

function compareEntries(place: Place, before: Entry[], after: Entry[]): Change[] {
  const ids = new Set([...before, ...after].map(({ id }) => id));
  return [...ids]
    .map((id) => ({ kind: "entry" as const, ...place, id, before: find(before, id), after: find(after, id) }))
    .map((change, at) => (change.after ? change : { ...change, at }))
    .filter((change) => !same(change.before, change.after));
}

export function reversed(change: Change): Change {
  if (change.kind === "counter") return { ...change, amount: -change.amount };
  return { ...change, before: change.after, after: change.before } as Change;
}

/** What a field holds once the change is made to it. */
export function changed(current: unknown, change: Change): unknown {
  if (change.kind === "counter") return (current as number) + change.amount;
  if (change.kind === "state") return change.after;
  const list = current as Entry[];
  if (!change.after) return list.filter(({ id }) => id !== change.id);
  if (!find(list, change.id)) return list.toSpliced(change.at ?? list.length, 0, change.after);
  return list.map((entry) => (entry.id === change.id ? change.after : entry));
}

/** Whether the field is still as the change expects to find it. A counter always is. */
export function fits(current: unknown, change: Change): boolean {
  if (change.kind === "counter") return typeof current === "number";
  return same(change.kind === "entry" ? find(current as Entry[], change.id) : current, change.before);
}

export function readField(piece: Piece, field: string): unknown {
  return field.split(".").reduce<unknown>((value, key) => (value as Fields | undefined)?.[key], piece);
}

export function writeField(piece: Piece, field: string, value: unknown): void {
  const dot = field.lastIndexOf(".");
  const holder = dot < 0 ? piece : readField(piece, field.slice(0, dot));
  (holder as Fields)[field.slice(dot + 1)] = value;
}

function find(list: Entry[], id: string): Entry | null {
  return list.find((entry) => entry.id === id) ?? null;
}

function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length && keys.every((key) => same((a as Fields)[key], (b as Fields)[key]))
  );
}
