import { parseKey } from "../../common/diffs";
import {
  type Data,
  deepClone,
  deepEquals,
  escapeHTML,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  isData,
  isEmpty,
  isNewerVersion,
  randomID,
  setProperty,
} from "../../common/objects";
import { Collection } from "./collection";
import { parseUuid } from "./uuid";

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
}

function mergeObject<T extends object, U extends object>(
  original: T,
  other?: U,
  options: MergeOptions = {},
): T & U {
  const {
    insertKeys = true,
    insertValues = true,
    overwrite = true,
    recursive = true,
    inplace = true,
  } = options;
  const target = (inplace ? original : deepClone(original)) as Data;
  for (const [key, value] of Object.entries(expandObject(other ?? {}))) {
    const { name, operator } = options.performDeletions ? parseKey(key) : { name: key, operator: undefined };
    const present = target[name];
    if (operator === "-=") Reflect.deleteProperty(target, name);
    else if (!operator && recursive && isData(present) && isData(value)) {
      mergeObject(present, value, { ...options, insertKeys: insertValues, inplace: true });
    } else if (name in target ? overwrite : insertKeys) target[name] = value;
  }
  return target as T & U;
}

/** The entries of `other` that differ from `original`. */
function diffObject(original: object, other: object): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other as Data)) {
    const before = (original as Data)[key];
    if (isData(before) && isData(value)) {
      const inner = diffObject(before, value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (!deepEquals(before, value)) diff[key] = value;
  }
  return diff;
}

function debounce<Args extends unknown[]>(
  callback: (...args: Args) => unknown,
  delay: number,
): (...args: Args) => void {
  let timer: number | undefined;
  return (...args) => {
    clearTimeout(timer);
    timer = window.setTimeout(() => callback(...args), delay);
  };
}

function saveDataToFile(data: string, type: string, filename: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type }));
  link.download = filename;
  link.click();
}

type Point = Record<"x" | "y", number>;

/** Touching counts, and lying along each other does not. */
function lineSegmentIntersects(a: Point, b: Point, c: Point, d: Point): boolean {
  const turn = (p: Point, q: Point, r: Point): number =>
    (p.y - r.y) * (q.x - r.x) - (p.x - r.x) * (q.y - r.y);
  const [toC, toD] = [turn(a, b, c), turn(a, b, d)];
  return (toC !== 0 || toD !== 0) && toC * toD <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
}

export const utils = {
  Collection,
  debounce,
  deepClone,
  diffObject,
  escapeHTML,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  isEmpty,
  isNewerVersion,
  lineSegmentIntersects,
  mergeObject,
  parseUuid,
  randomID,
  saveDataToFile,
  setProperty,
  readTextFromFile: (file: File): Promise<string> => file.text(),
};

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);
