const { fields } = foundry.data;

// Small makers for the fields that every model repeats. None is nullable, so the rules never meet a null.

interface Present<Initial> {
  required: true;
  nullable: false;
  initial: Initial;
}

export type NumberField = foundry.data.fields.NumberField<Present<number>>;
export type TextField = foundry.data.fields.StringField<Present<string> & { blank: boolean }>;
export type ChoiceField<Choice extends string> = foundry.data.fields.StringField<
  Present<Choice>,
  Choice,
  Choice,
  Choice
>;
export type FlagField = foundry.data.fields.BooleanField;
/** A figure that the GM may fill in, and that otherwise comes from somewhere else. */
export type OverrideField = foundry.data.fields.NumberField<{
  required: true;
  nullable: true;
  initial: null;
}>;

interface Range {
  min?: number;
  max?: number;
  integer?: boolean;
}

/** A whole number, of either sign unless given a minimum. */
export function integer(initial = 0, range: Range = {}): NumberField {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial, ...range });
}

export function count(initial = 0, range: Range = {}): NumberField {
  return integer(initial, { min: 0, ...range });
}

export function override(range: Range = {}): OverrideField {
  return new fields.NumberField({ required: true, nullable: true, integer: true, initial: null, ...range });
}

export function text(): TextField {
  return new fields.StringField({ required: true, nullable: false, blank: true, initial: "" });
}

export function choice<const Choice extends string>(
  choices: readonly Choice[],
  initial: NoInfer<Choice>,
): ChoiceField<Choice> {
  const options = { choices: [...choices], blank: choices.some((one) => one === "") };
  return new fields.StringField({ required: true, nullable: false, initial, ...options });
}

export function flag(): FlagField {
  return new fields.BooleanField();
}

export function prose(): foundry.data.fields.HTMLField {
  return new fields.HTMLField();
}

export function group<Schema extends foundry.data.fields.DataSchema>(
  schema: Schema,
): foundry.data.fields.SchemaField<Schema> {
  return new fields.SchemaField<Schema>(schema);
}

export function list<Element extends foundry.data.fields.DataField.Any>(
  element: Element,
): foundry.data.fields.ArrayField<Element> {
  return new fields.ArrayField(element);
}

/** The same field under each of a table's names. */
export function each<Key extends string, Field>(
  keys: readonly Key[],
  make: (key: Key) => Field,
): Record<Key, Field> {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Field>;
}
