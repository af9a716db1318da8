import type * as v from "valibot";
import { definitionOf, type ActionResult, type Command } from "../actions/commands";
import { DERIVED_IN_PARTS } from "../data/parts";
import { isData, type Data } from "../platform/documents";
import type { AnyCommandSpec } from "../rules/core/command";
import type { Nested } from "../rules/core/schemas";
import type { HERO_COMMANDS } from "../rules/heroes/commands";
import type { BASE_COMMANDS } from "../rules/penance/base-commands";
import type { PENANCE_COMMANDS } from "../rules/penance/commands";
import { optionsIn } from "./arguments";
import { order, type Naming } from "./order";
import { prepared } from "./parts";
import { asPilot, asPilots } from "./penance/pilot";
import type { Forceable, Target, Targets } from "./targets";

/** What a caller gives for a field: targets, where the command carries UUIDs. */
type Given<Schema> = Schema extends { role: string }
  ? Target
  : Schema extends { wrapped: infer Inner }
    ? Given<Inner> | undefined
    : Schema extends { item: infer Item }
      ? Item extends { role: string }
        ? Targets
        : Given<Item>[]
      : Schema extends { entries: infer Entries }
        ? { [Key in keyof Entries]: Given<Entries[Key]> }
        : Schema extends v.GenericSchema
          ? v.InferOutput<Schema>
          : never;

type Positional<Schema, Args extends readonly unknown[]> = {
  [At in keyof Args]: Given<Schema[Args[At] & keyof Schema]>;
};

type Options<Schema, Args extends readonly unknown[]> = Forceable & {
  [Key in Exclude<keyof Schema, Args[number]>]?: Given<Schema[Key]>;
};

type Functions<Specs> = {
  [Type in keyof Specs as Specs[Type] extends { args: null } ? never : Type]: Specs[Type] extends {
    schema: infer Schema;
    args: infer Args extends readonly string[];
  }
    ? (...values: [...Positional<Schema, Args>, options?: Options<Schema, Args>]) => Promise<ActionResult>
    : never;
};

type PartCommands = Omit<typeof PENANCE_COMMANDS & typeof HERO_COMMANDS, keyof typeof BASE_COMMANDS>;

/** The `game.penance` function of each command that names its `args`. */
export function functionsFor<Specs extends Record<string, AnyCommandSpec>>(specs: Specs): Functions<Specs> {
  const functions = Object.entries(specs).flatMap(([type, { schema, args }]) =>
    args ? [[type, functionFor(type, schema, args)]] : [],
  );
  return Object.fromEntries(functions) as Functions<Specs>;
}

/** Likewise for the commands of the optional parts, which are known only by name until they are loaded. */
export function functionsInParts(): Functions<PartCommands> {
  const functions = DERIVED_IN_PARTS.map((type) => [
    type,
    prepared(type as Command["type"], () => {
      const { schema, args } = definitionOf(type).spec;
      return functionFor(type, schema, args ?? []);
    }),
  ]);
  return Object.fromEntries(functions) as Functions<PartCommands>;
}

function functionFor(
  type: string,
  entries: v.ObjectEntries,
  args: readonly string[],
): (...values: unknown[]) => Promise<ActionResult> {
  return async (...values) => {
    const given: Data = {
      ...optionsIn(values[args.length] as Data | undefined),
      ...Object.fromEntries(args.map((key, at) => [key, values[at]])),
    };
    return await order((name) => ({ ...fieldsFrom(entries, given, name), type }) as Command, {
      force: Boolean(given.force),
    });
  };
}

function fieldsFrom(entries: Record<string, Nested>, given: Data, name: Naming): Data {
  return Object.fromEntries(
    Object.entries(entries).map(([key, schema]) => [key, fieldFrom(schema, given[key], name)]),
  );
}

/** Only targets are translated. Whatever else is wrong is left for the schema to name. */
function fieldFrom({ role, wrapped, item, entries }: Nested, given: unknown, name: Naming): unknown {
  if (wrapped) return given === undefined ? undefined : fieldFrom(wrapped, given, name);
  if (role) return name.one(role === "pilot" ? asPilot(given as Target) : (given as Target));
  if (item?.role) return name.all(item.role === "pilot" ? asPilots(given as Targets) : (given as Targets));
  if (item && Array.isArray(given)) return given.map((one) => fieldFrom(item, one, name));
  return entries && isData(given) ? fieldsFrom(entries, given, name) : given;
}
