import { isData } from "../platform/documents";

/** A test that a value from outside is of the right type. Commands cross the socket, so nothing is assumed. */
export interface Shape<Value> {
  /** The path to the first part that is wrong ("" for the value itself), or null if none is. */
  flaw(value: unknown): string | null;
  /** The UUIDs of the actors that a sound value names. */
  actors(value: Value): string[];
}

export type Shapes<Fields> = { [Key in keyof Required<Fields>]: Shape<Fields[Key]> };

export function conforms<Value>(value: unknown, shape: Shape<Value>): value is Value {
  return shape.flaw(value) === null;
}

function plain<Value>(test: (value: unknown) => boolean): Shape<Value> {
  return { flaw: (value) => (test(value) ? null : ""), actors: () => [] };
}

export const anything = plain<unknown>(() => true);
export const flag = plain<boolean>((value) => typeof value === "boolean");

export function words(most: number): Shape<string> {
  return plain((value) => typeof value === "string" && value.length <= most);
}

export function whole(min: number, max: number): Shape<number> {
  return plain(
    (value) => typeof value === "number" && Number.isInteger(value) && value >= min && value <= max,
  );
}

export function oneOf<Value>(choices: readonly Value[]): Shape<Value> {
  return plain((value) => choices.some((choice) => choice === value));
}

export const id = plain<string>((value) => typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value));
export const actor: Shape<string> = { ...words(200), actors: (uuid) => [uuid] };

export function optional<Value>(shape: Shape<Value>): Shape<Value | undefined> {
  return {
    flaw: (value) => (value === undefined ? null : shape.flaw(value)),
    actors: (value) => (value === undefined ? [] : shape.actors(value)),
  };
}

export function list<Value>(element: Shape<Value>): Shape<Value[]> {
  return {
    flaw: (value) => (Array.isArray(value) ? firstFlaw(value.map((one) => element.flaw(one))) : ""),
    actors: (value) => value.flatMap((one) => element.actors(one)),
  };
}

/** A list of one or more, in which nothing, and no actor, comes twice. */
export function some<Value>(element: Shape<Value>): Shape<Value[]> {
  const all = list(element);
  const isSet = (values: unknown[]): boolean => new Set(values).size === values.length;
  return {
    ...all,
    flaw(value) {
      if (!conforms(value, all)) return all.flaw(value);
      return value.length > 0 && isSet(value) && isSet(all.actors(value)) ? null : "";
    },
  };
}

/** An object with these fields and no others. */
export function record<Fields>(shapes: Shapes<Fields>): Shape<Fields> {
  const entries = Object.entries<Shape<unknown>>(shapes);
  return {
    flaw(value) {
      if (!isData(value)) return "";
      const stray = Object.keys(value).find((key) => !Object.hasOwn(shapes, key));
      const flaws = entries.map(([key, shape]) => {
        const flaw = shape.flaw(value[key]);
        return flaw === null ? null : [key, flaw].filter(Boolean).join(".");
      });
      return stray ?? firstFlaw(flaws);
    },
    actors: (value) => entries.flatMap(([key, shape]) => shape.actors(value[key as keyof Fields])),
  };
}

function firstFlaw(flaws: (string | null)[]): string | null {
  return flaws.find((flaw) => flaw !== null) ?? null;
}
