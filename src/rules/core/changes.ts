import { klona } from "klona/json";
import type { Piece, State } from "./play";

export interface Entry {
  id: string;
}

interface Place {
  actor: string;
  /** A dotted path within the piece. */
  field: string;
}

/**
 * One difference that an action made. Numbers are kept as amounts and lists by entry,
 * so taking one action back leaves the others whole. Whatever those cannot say is kept whole, as a state.
 */
export type Change =
  /** `from` is what it stood at, by which undo knows of an edit made by hand. Format 1 did not keep it. */
  | (Place & { kind: "counter"; amount: number; from?: number })
  /** `at` is where a removed entry stood, so that undo puts it back in its turn. */
  | (Place & { kind: "entry"; id: string; before: Entry | null; after: Entry | null; at?: number })
  /** A side is left out where the key was not there. */
  | (Place & { kind: "state"; before?: unknown; after?: unknown });

type Fields = Record<string, unknown>;

/** A rule has left something that no record could hold. It is a fault in the rule, and nothing is written. */
export class UnrecordableChange extends Error {}

export function changesBetween(before: State, after: State): Change[] {
  return Object.keys({ ...before, ...after }).flatMap((actor) => {
    const was = before[actor];
    const is = after[actor];
    if (!was || !is) throw new UnrecordableChange(`A rule cannot make or remove a piece: ${actor}.`);
    if (!hasPlainKeys({ ...was, ...is })) throw new UnrecordableChange(`${actor} has a key that is no name.`);
    return compareFields(actor, [], { ...was }, { ...is });
  });
}

function compareFields(actor: string, path: string[], before: Fields, after: Fields): Change[] {
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    compare(actor, [...path, key], before[key], after[key]),
  );
}

function compare(actor: string, path: string[], before: unknown, after: unknown): Change[] {
  if (same(before, after)) return [];
  const place = { actor, field: path.join(".") };
  if (isFields(before) && isFields(after) && hasPlainKeys({ ...before, ...after }))
    return compareFields(actor, path, before, after);
  if (![before, after].every((side) => side === undefined || isJson(side)))
    throw new UnrecordableChange(`${place.field} of ${actor} is not plain data.`);

  // Some fractions do not add up again.
  if (typeof before === "number" && typeof after === "number" && addsUp(before, after))
    return [{ kind: "counter", ...place, amount: after - before, from: before }];
  if (isEntries(before) && isEntries(after) && keepsOrder(before, after))
    return compareEntries(place, before, after);
  return [{ kind: "state", ...place, before, after }];
}

function addsUp(before: number, after: number): boolean {
  const amount = after - before;
  return before + amount === after && after - amount === before;
}

/** Entries can say only that some have gone, and that others have been added at the end. */
function keepsOrder(before: Entry[], after: Entry[]): boolean {
  return before.filter(({ id }) => find(after, id)).every(({ id }, index) => after[index]?.id === id);
}

function compareEntries(place: Place, before: Entry[], after: Entry[]): Change[] {
  const ids = new Set([...before, ...after].map(({ id }) => id));
  return [...ids]
    .map((id) => ({ kind: "entry" as const, ...place, id, before: find(before, id), after: find(after, id) }))
    .map((change, at) => (change.after ? change : { ...change, at }))
    .filter((change) => !same(change.before, change.after));
}

/** The same for all changes to one field, or to one entry of a list. */
export function placeOf(change: Change): string {
  return [change.actor, change.field, change.kind === "entry" ? change.id : ""].join(" ");
}

export function reversed(change: Change): Change {
  if (change.kind === "counter")
    return {
      ...change,
      amount: -change.amount,
      from: change.from === undefined ? undefined : change.from + change.amount,
    };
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

export function makeChange(piece: Piece, change: Change): void {
  writeField(piece, change.field, klona(changed(readField(piece, change.field), change)));
}

/** Whether the field is still as the change expects to find it. A counter always is. */
export function fits(current: unknown, change: Change): boolean {
  if (change.kind === "counter") return typeof current === "number";
  if (change.kind === "state") return same(current, change.before);
  return Array.isArray(current) && same(find(current as Entry[], change.id), change.before);
}

export function readField(piece: Piece, field: string): unknown {
  return field.split(".").reduce<unknown>((value, key) => (value as Fields | undefined)?.[key], piece);
}

export function writeField(piece: Piece, field: string, value: unknown): void {
  const dot = field.lastIndexOf(".");
  const holder = dot < 0 ? piece : readField(piece, field.slice(0, dot));
  const key = field.slice(dot + 1);
  if (value === undefined) Reflect.deleteProperty(holder as Fields, key);
  else (holder as Fields)[key] = value;
}

function find(list: Entry[], id: string): Entry | null {
  return list.find((entry) => entry.id === id) ?? null;
}

function isEntries(value: unknown): value is Entry[] {
  if (!Array.isArray(value)) return false;
  const ids = value.map((entry) => (isFields(entry) ? entry.id : null));
  return ids.every((id) => typeof id === "string") && new Set(ids).size === ids.length;
}

/** By its tag, as a structured clone may come from another realm than this `Object`. */
function isFields(value: unknown): value is Fields {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** Whether each key can be one step of a dotted path. */
function hasPlainKeys(fields: object): boolean {
  return Object.keys(fields).every((key) => /^[\w-]+$/.test(key) && !(key in Object.prototype));
}

/** Whether it comes back from a record as it went in. A key that holds `undefined` is no key. */
function isJson(value: unknown): boolean {
  if (Array.isArray(value)) return Array.from(value).every(isJson);
  if (isFields(value)) return Object.values(value).every((part) => part === undefined || isJson(part));
  return value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((entry, index) => same(entry, b[index]));
  if (!isFields(a) || !isFields(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}
