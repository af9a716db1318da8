import { parseKey } from "../../../common/diffs";
import { type Data, deepEquals, expandObject, isData, isEmpty } from "../../../common/objects";
import { otherGeneration, profile } from "../profile";

/** v14's `_del`. */
export class ForcedDeletion {
  readonly operator = "-=";
}

/** What v14's `_replace` returns. */
export class ForcedReplacement {
  constructor(readonly value: unknown) {}
}

function mapEntries(data: Data, map: (key: string, value: unknown) => [string, unknown]): Data {
  const entries = Object.entries(data);
  return Object.fromEntries(
    entries.map(([key, value]) => map(key, isData(value) ? mapEntries(value, map) : value)),
  );
}

/** Expands a caller's changes, and writes the profile's delete and replace syntax as `-=` and `==`. */
export function toDiff(changes: object): Data {
  return mapEntries(expandObject(changes), (key, value) => {
    const { operator } = parseKey(key);
    if (operator && profile.generation === 14) throw otherGeneration(`The key "${key}"`);
    if (operator === "-=" && value !== null) throw new Error(`Removing "${key}" needs the value null.`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    return value instanceof ForcedReplacement ? [`==${key}`, value.value] : [key, value];
  });
}

/** The reverse of `toDiff`: a diff as the profile's hooks see it. */
export function toChanges(diff: Data): Data {
  return mapEntries(diff, (key, value) => {
    const { name, operator } = parseKey(key);
    if (!operator || profile.generation === 13) return [key, value];
    return [name, operator === "-=" ? new ForcedDeletion() : new ForcedReplacement(value)];
  });
}

/** The keys of `asked` with their cleaned values from `after`, less those that match `before` unless `keepSame`. */
export function narrowDiff(asked: Data, before: Data, after: Data, keepSame: boolean): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(asked)) {
    const { name, operator } = parseKey(key);
    const [old, next] = [before[name], after[name]];
    if (value === undefined) continue;
    if (next === undefined) {
      if (old !== undefined) diff[`-=${name}`] = null;
    } else if (!operator && isData(value) && isData(old) && isData(next)) {
      const inner = narrowDiff(value, old, next, keepSame);
      if (!isEmpty(inner)) diff[name] = inner;
    } else if (keepSame || !deepEquals(old, next)) diff[operator ? `==${name}` : name] = next;
  }
  return diff;
}
