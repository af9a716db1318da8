import { isData } from "../../../../platform/documents";
import { shapeOf, valueFor, variantOf, type Schema } from "./shapes";

/** `path` leads to a value by the names of fields and the places in lists. `to` is what was typed or chosen. */
export interface Edit {
  what: "set" | "become" | "addField" | "addEntry" | "remove" | "raise";
  path: string[];
  to: string;
}

type Words = Parameters<typeof valueFor>[1];

/** A copy of a value with one edit made. An edit of a part that has gone since it was drawn changes nothing. */
export function edited(schema: Schema, value: unknown, edit: Edit, words: Words): unknown {
  const shape = shapeOf(schema);
  const [key, ...path] = edit.path;
  if (shape.type === "either") {
    if (key === undefined && edit.what === "become") {
      const wanted = shape.variants[edit.to];
      return wanted ? valueFor(wanted, words, value) : value;
    }
    const [, variant] = variantOf(shape.variants, value) ?? [];
    return variant ? edited(variant, value, edit, words) : value;
  }
  if (key === undefined) return editedItself(schema, value, edit, words);

  const isLast = path.length === 0;
  if (shape.type === "list" && Array.isArray(value)) {
    const entries = value as unknown[];
    const index = Number(key);
    if (index >= entries.length) return value;
    if (isLast && edit.what === "remove") return entries.toSpliced(index, 1);
    if (isLast && edit.what === "raise")
      return index > 0 ? entries.toSpliced(index - 1, 2, entries[index], entries[index - 1]) : value;
    return entries.with(index, edited(shape.item, entries[index], { ...edit, path }, words));
  }
  const field = shape.type === "group" ? shape.entries[key] : undefined;
  if (!field || !isData(value) || !(key in value)) return value;
  const { [key]: old, ...rest } = value;
  if (isLast && edit.what === "remove") return rest;
  const fresh = edited(field, old, { ...edit, path }, words);
  // An emptied list goes too, but for a boost, which can be free.
  const isEmptied =
    Array.isArray(fresh) && fresh.length === 0 && field.type === "optional" && key !== "boost";
  return isEmptied ? rest : { ...value, [key]: fresh };
}

/** Where a path leads once another edit has removed or raised an entry of a list. Null if its own entry has gone. */
export function pathAfter(path: string[] | null, made: Edit): string[] | null {
  const depth = made.path.length - 1;
  const isInList = made.path.slice(0, depth).every((key, at) => key === path?.[at]);
  if (!path || !isInList) return path;
  const [own, other] = [Number(path[depth]), Number(made.path[depth])];
  const moved = (to: number): string[] => path.with(depth, String(to));
  const [isRemoved, isRaised] = [made.what === "remove", made.what === "raise" && other > 0];
  if (isRemoved && own === other) return null;
  if ((isRemoved && own > other) || (isRaised && own === other)) return moved(own - 1);
  return isRaised && own === other - 1 ? moved(other) : path;
}

function editedItself(schema: Schema, value: unknown, { what, to }: Edit, words: Words): unknown {
  const shape = shapeOf(schema);
  if (what === "set") return shape.type === "number" ? Number(to) : to;
  if (what === "addEntry" && shape.type === "list" && Array.isArray(value)) {
    const item = shapeOf(shape.item);
    return [
      ...(value as unknown[]),
      valueFor((item.type === "either" && item.variants[to]) || shape.item, words),
    ];
  }
  const field = what === "addField" && shape.type === "group" ? shape.entries[to] : undefined;
  return field && isData(value) ? { ...value, [to]: valueFor(field, words, value[to]) } : value;
}
