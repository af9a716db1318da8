import { sum } from "./dice";

/** One part of a number, with where it came from. `name` is set when the source is a user's own item. */
export interface Modifier<Source extends string = string> {
  source: Source;
  value: number;
  name?: string;
  /** What on the map it is owed to. */
  because?: string;
}

export function total(modifiers: readonly Modifier[]): number {
  return sum(modifiers.map(({ value }) => value));
}

/** Lists the parts that count, leaving out those worth nothing. */
export function modifiers<Source extends string>(parts: Partial<Record<Source, number>>): Modifier<Source>[] {
  const entries = Object.entries(parts) as [Source, number][];
  return entries.filter(([, value]) => value !== 0).map(([source, value]) => ({ source, value }));
}

/** Adds the part that holds a list's total within its limits, so that the list still adds up. */
export function limited<Source extends string>(
  parts: readonly Modifier<Source>[],
  min: number,
  max = Infinity,
): Modifier<Source | "limit">[] {
  const raw = total(parts);
  return [...parts, ...modifiers({ limit: clamp(raw, min, max) - raw })];
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
