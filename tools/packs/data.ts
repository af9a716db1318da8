/** A document, or a part of one, as plain data. */
export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const dataOf = (value: unknown): Data => (isData(value) ? value : {});
export const listOf = (value: unknown): Data[] => (Array.isArray(value) ? value.map(dataOf) : []);
export const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

/** `base` with `changes` laid over it. Objects merge; lists and plain values are replaced. */
export function merge(base: Data, changes: Data): Data {
  const merged = structuredClone(base);
  for (const [key, change] of Object.entries(changes)) {
    const old = merged[key];
    merged[key] = isData(old) && isData(change) ? merge(old, change) : structuredClone(change);
  }
  return merged;
}

/** A copy with every string in it, however deep, passed through `change`. */
export function mapStrings(data: Data, change: (text: string) => string): Data {
  return JSON.parse(JSON.stringify(data), (_key, value: unknown) =>
    typeof value === "string" ? change(value) : value,
  ) as Data;
}
