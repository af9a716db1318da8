import * as v from "valibot";

// The parts that commands are made of. Commands cross the socket, so nothing about one is assumed.

export const MAX_AMOUNT = 9999;
/** The most pieces that one field of a command may name. */
export const MAX_TARGETS = 1000;

export const flag = v.boolean();
export const documentId = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/));

export function words(most: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(most));
}

export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const amount = whole(0, MAX_AMOUNT);
export const shift = whole(-MAX_AMOUNT, MAX_AMOUNT);
/** The id of an action, or of something that one has made. */
export const reference = words(16);

/** The id of a piece. `role` tells the API what may stand for it, as a casket's token does for its pilot. */
export type PieceSchema = v.GenericSchema<string> & { role: string };

export function pieceIn(role: string): PieceSchema {
  return { ...words(200), role };
}

export const piece = pieceIn("actor");

export type ListSchema<Item extends v.GenericSchema> = v.GenericSchema<v.InferOutput<Item>[]> & {
  item: Item;
};

/** A list of one or more, in which nothing, and no piece, comes twice. */
export function some<Item extends v.GenericSchema>(item: Item): ListSchema<Item> {
  const list = v.array(item);
  const isSet = (values: unknown[]): boolean => new Set(values).size === values.length;
  return v.pipe(
    list,
    v.nonEmpty(),
    v.maxLength(MAX_TARGETS),
    v.check((values) => isSet(values) && isSet(piecesIn(list, values))),
  );
}

/** What a schema makes of a value, or null if it does not fit. */
export function parsedOrNull<Output>(
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
): Output | null {
  const read = v.safeParse(schema, value);
  return read.success ? read.output : null;
}

/** How valibot's schemas hold their parts. */
export interface Nested extends v.GenericSchema {
  role?: string;
  wrapped?: Nested;
  item?: Nested;
  entries?: Record<string, Nested>;
}

/** The ids of the pieces that a sound value names. */
export function piecesIn({ role, wrapped, item, entries = {} }: Nested, value: unknown): string[] {
  if (value === undefined) return [];
  if (role) return [value as string];
  if (wrapped) return piecesIn(wrapped, value);
  if (item) return (value as unknown[]).flatMap((one) => piecesIn(item, one));
  return Object.entries(entries).flatMap(([key, part]) =>
    piecesIn(part, (value as Record<string, unknown>)[key]),
  );
}
