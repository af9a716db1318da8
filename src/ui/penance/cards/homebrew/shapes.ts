import * as v from "valibot";
import { isData } from "../../../../platform/documents";

// What a form needs to know of a valibot schema. So a word that joins the vocabulary joins the form too.

/** How valibot's schemas hold their parts. */
export interface Schema extends v.GenericSchema {
  wrapped?: Schema;
  default?: unknown;
  getter?: (input: unknown) => Schema;
  item?: Schema;
  entries?: Record<string, Schema>;
  options?: readonly unknown[];
  literal?: unknown;
  pipe?: readonly { type: string; requirement?: unknown }[];
}

export type Shape =
  | { type: "number"; min: number; max: number }
  | { type: "text"; most: number }
  /** The key of a set. */
  | { type: "set" }
  | { type: "choice"; choices: string[] }
  | { type: "fixed"; value: unknown }
  | { type: "list"; item: Schema }
  | { type: "group"; entries: Record<string, Schema> }
  | { type: "either"; variants: Record<string, Schema> };

export function shapeOf(schema: Schema): Shape {
  const { wrapped, getter, item, entries, options = [], pipe = [] } = schema;
  const rule = (type: string): unknown => pipe.find((action) => action.type === type)?.requirement;
  if (wrapped) return shapeOf(wrapped);
  if (getter) return shapeOf(getter(undefined));
  if (item) return { type: "list", item };
  if (entries) return { type: "group", entries };
  switch (schema.type) {
    case "number":
      return { type: "number", min: Number(rule("min_value")), max: Number(rule("max_value")) };
    case "string":
      return rule("regex") ? { type: "set" } : { type: "text", most: Number(rule("max_length")) };
    case "picklist":
      return { type: "choice", choices: options.map(String) };
    case "literal":
      return { type: "fixed", value: schema.literal };
    default:
      return { type: "either", variants: named(options.flatMap((option) => alternatives(option as Schema))) };
  }
}

/** Whether a value can do without this field. One with a default always has it. */
export function isExtra(schema: Schema): boolean {
  return schema.type === "optional" && schema.default === undefined;
}

function alternatives(schema: Schema): Schema[] {
  return schema.type === "union" ? (schema.options as Schema[]).flatMap(alternatives) : [schema];
}

/** Each by what tells it from the rest: its verb, or the first field that it alone must have. */
function named(variants: Schema[]): Record<string, Schema> {
  const nameOf = (variant: Schema): string => {
    const shape = shapeOf(variant);
    if (shape.type !== "group") return shape.type === "fixed" ? String(shape.value) : shape.type;
    const [name = "", field] =
      Object.entries(shape.entries).find(
        ([key, one]) =>
          one.type === "literal" ||
          (!isExtra(one) && variants.every((other) => other === variant || !other.entries?.[key])),
      ) ?? [];
    return field?.type === "literal" ? String(field.literal) : name;
  };
  return Object.fromEntries(variants.map((variant) => [nameOf(variant), variant]));
}

export function variantOf(variants: Record<string, Schema>, value: unknown): [string, Schema] | undefined {
  return Object.entries(variants).find(([, variant]) => v.is(variant, value));
}

/** A sound value for a schema, with as much of `old` as fits it. `words` fills what must be typed or looked up. */
export function valueFor(schema: Schema, words: Record<"text" | "set", string>, old?: unknown): unknown {
  if (old !== undefined && v.is(schema, old)) return old;
  const shape = shapeOf(schema);
  switch (shape.type) {
    case "number":
      return Math.max(shape.min, 1);
    case "text":
    case "set":
      return words[shape.type];
    case "choice":
      return shape.choices[0];
    case "fixed":
      return shape.value;
    case "list":
      return [valueFor(shape.item, words)];
    case "either": {
      const [first] = Object.values(shape.variants);
      return first && valueFor(first, words);
    }
    case "group": {
      const before: Record<string, unknown> = isData(old) ? old : {};
      const fields = Object.entries(shape.entries)
        .filter(([key, field]) => !isExtra(field) || (key in before && v.is(field, before[key])))
        .map(([key, field]) => [key, valueFor(field, words, before[key])]);
      return Object.fromEntries(fields);
    }
  }
}
