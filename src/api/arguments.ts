import * as v from "valibot";
import { parse } from "../actions/commands";
import { refuse } from "../actions/errors";
import { isData } from "../platform/documents";
import { flag } from "../rules/core/schemas";

// A macro can pass anything. These check an argument's outline before it is read; a command's schema checks the rest.

export function objectIn<Shape extends object>(field: string, given: Shape): Shape {
  return isData(given) ? given : refuse("malformed", { field, expected: "object" });
}

export function listIn<Entry>(field: string, given: Entry[]): Entry[] {
  return Array.isArray(given) ? given : refuse("malformed", { field, expected: "list" });
}

const FORCEABLE = v.object({ force: v.optional(flag) });

/** A function's last argument, which may be left out. */
export function optionsIn<Shape extends object>(given: Shape | undefined): Partial<Shape> {
  if (given === undefined) return {};
  parse(FORCEABLE, objectIn("options", given));
  return given;
}
