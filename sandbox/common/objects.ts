export type Data = Record<string, unknown>;

/** True for object literals and parsed JSON; false for arrays and class instances. */
export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asData = (value: unknown): Data => (isData(value) ? value : {});
export const asList = (value: unknown): Data[] => (Array.isArray(value) ? (value as Data[]) : []);
export const asText = (value: unknown): string => (typeof value === "string" ? value : "");

/** Keys that would reach a prototype if they were assigned to. */
export const isUnsafeKey = (key: string): boolean =>
  key === "__proto__" || key === "constructor" || key === "prototype";

export function mapValues<T, U>(
  object: Record<string, T>,
  map: (value: T, key: string) => U,
): Record<string, U> {
  const mapped: Record<string, U> = {};
  for (const key in object) if (key !== "__proto__") mapped[key] = map(object[key] as T, key);
  return mapped;
}

/** Copies plain objects and arrays. Anything else, a Set included, is shared with the original. */
export function deepClone<T>(value: T): T {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isData(value)) return value;
  const copy: Data = {};
  for (const key in value) if (key !== "__proto__") copy[key] = deepClone(value[key]);
  return copy as T;
}

export function deepEquals(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((entry, index) => deepEquals(entry, b[index]));
  }
  if (!isData(a) || !isData(b)) return false;
  for (const key in a) if (!deepEquals(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

/** The same few paths, which are mostly keys of the language files, are read over and over. */
const splitPaths = new Map<string, string[]>();

function keysOf(path: string): string[] {
  let keys = splitPaths.get(path);
  if (!keys) splitPaths.set(path, (keys = path.split(".")));
  return keys;
}

export function getProperty(object: unknown, path: string): unknown {
  let value = object;
  if (isData(value) && path in value) return value[path];
  for (const key of keysOf(path)) {
    if (typeof value !== "object" || value === null) return undefined;
    value = (value as Data)[key];
  }
  return value;
}

export const hasProperty = (object: unknown, path: string): boolean =>
  getProperty(object, path) !== undefined;

/** Returns whether the value changed. */
export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some(isUnsafeKey)) return false;
  const last = keys.pop() ?? path;
  const target = keys.reduce((inner, key) => (inner[key] ??= {}) as Data, object as Data);
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

function expandValue(value: unknown): unknown {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(expandValue);
  return isData(value) ? expandObject(value) : value;
}

export function expandObject(object: object): Data {
  const expanded: Data = {};
  for (const path in object) {
    const value = expandValue((object as Data)[path]);
    if (path.includes(".")) setProperty(expanded, path, value);
    else if (!isUnsafeKey(path)) expanded[path] = value;
  }
  return expanded;
}

export function flattenObject(object: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object as Data)) {
    if (!isData(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isData(value)) && Object.keys(value).length === 0;
}

export function randomID(length = 16): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from({ length }, () => letters.charAt(Math.random() * letters.length)).join("");
}

export const isDocumentId = (value: unknown): value is string =>
  typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);

let byNumbers: Intl.Collator | undefined;

export function isNewerVersion(version: string | number, than: string | number): boolean {
  byNumbers ??= new Intl.Collator("en", { numeric: true });
  return byNumbers.compare(String(version), String(than)) > 0;
}

export function escapeHTML(value: unknown): string {
  const entities: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "#x27" };
  return String(value).replace(/[&<>"']/g, (character) => `&${entities[character] ?? ""};`);
}

export const errorMessage = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
