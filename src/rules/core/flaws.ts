import type * as v from "valibot";
import type { Nested } from "./schemas";

/** What is wrong with a value. It is read from the schema, so that no refusal can misstate a limit. */
export type Flaw = { field: string } & Expectation;

type Expectation =
  | { expected: "whole"; min: number; max: number }
  | { expected: "text" | "set"; max: number }
  | { expected: "choice"; choices: string }
  | { expected: "flag" | "function" | "id" | "list" | "object" | "nothing" };

/** The parts of valibot's schemas that say what they accept. */
interface Described extends Nested {
  pipe?: (Described & { requirement?: unknown })[];
  options?: readonly (string | number)[];
}

/** The first flaw that was found. Its `field` is a dotted path, without places in lists. */
export function flawIn(schema: Nested, [issue]: readonly v.BaseIssue<unknown>[]): Flaw {
  const keys = (issue?.path ?? []).map(({ key }) => key);
  const field = keys.filter((key) => typeof key === "string").join(".");
  return { field, ...expectationOf(keys.reduce(partOf, schema)) };
}

function partOf(schema: Nested | undefined, key: unknown): Nested | undefined {
  if (schema?.wrapped) return partOf(schema.wrapped, key);
  return typeof key === "string" ? schema?.entries?.[key] : schema?.item;
}

function expectationOf(schema: Described | undefined): Expectation {
  if (schema?.wrapped) return expectationOf(schema.wrapped);
  const max = limitOf(schema, "max_value") ?? limitOf(schema, "max_length");
  switch (schema?.type) {
    case undefined:
      return { expected: "nothing" };
    case "number":
      return { expected: "whole", min: limitOf(schema, "min_value") ?? -Infinity, max: max ?? Infinity };
    case "string":
      return max === undefined ? { expected: "id" } : { expected: "text", max };
    case "array":
      return max === undefined ? { expected: "list" } : { expected: "set", max };
    case "picklist":
      return { expected: "choice", choices: (schema.options ?? []).join(", ") };
    case "boolean":
      return { expected: "flag" };
    case "function":
      return { expected: "function" };
    default:
      return { expected: "object" };
  }
}

function limitOf(schema: Described | undefined, type: string): number | undefined {
  const limits = schema?.pipe?.map((step) => (step.type === type ? step.requirement : limitOf(step, type)));
  return limits?.find((limit) => typeof limit === "number");
}
