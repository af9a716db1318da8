import { asData, type Data, isData, mapValues } from "../../../common/objects";
import { DataField, type FieldOptions } from "./field";
import { ObjectField, plain } from "./value-fields";
import type { DataModel } from "../implementations";

export type Schema = Record<string, DataField>;

function adopt(parent: DataField, child: DataField, name: string): DataField {
  if (!(child instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
  if (child.parent)
    throw new Error(`The "${name}" field already belongs to another parent and may not be reused.`);
  return Object.assign(child, { parent, name });
}

/** Joins the problems of the parts of a value, each after its key. */
function problems<Part>(
  parts: Record<string, Part>,
  check: (part: Part, key: string) => string | undefined,
): string | undefined {
  let found: string | undefined;
  for (const key in parts) {
    const problem = check(parts[key] as Part, key);
    if (problem) found = `${found ? `${found}; ` : ""}${key}: ${problem}`;
  }
  return found;
}

export class SchemaField extends DataField {
  static override defaults: FieldOptions = { required: true };

  readonly fields: Schema;

  constructor(fields: Schema, options: FieldOptions = {}) {
    super(options);
    this.fields = mapValues(fields, (field, name) => adopt(this, field, name));
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    const [name = "", ...rest] = typeof path === "string" ? path.split(".") : path;
    const field = this.get(name);
    if (!rest.length) return field;
    return field instanceof SchemaField ? field.getField(rest) : undefined;
  }

  override initialize(value: unknown, model: DataModel | null): unknown {
    return isData(value)
      ? mapValues(this.fields, (field, name) => field.initialize(value[name], model))
      : value;
  }

  protected override _emptyValue(): unknown {
    return {};
  }

  /** Keys outside the schema are dropped. */
  protected override _cast(value: unknown): Data {
    const given = { ...asData(plain(value)) };
    const cleaned: Data = {};
    for (const name in this.fields) {
      const part = (given[name] = this.fields[name]?.clean(given[name], given));
      if (part !== undefined) cleaned[name] = part;
    }
    return cleaned;
  }

  protected override _check(value: unknown): string | undefined {
    const data = asData(value);
    return problems(this.fields, (field, name) => field.validate(data[name], data));
  }
}

export class ArrayField extends DataField {
  static override defaults: FieldOptions = { required: true };

  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  override initialize(value: unknown, model: DataModel | null): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  /** A form's `list.0.x` arrives as an object with numbered keys, and becomes the whole array. */
  protected override _cast(value: unknown): unknown[] {
    let entries: unknown[] = [value];
    if (Array.isArray(value) || value instanceof Set) entries = [...(value as Iterable<unknown>)];
    else if (isData(value)) entries = [...Object.assign<unknown[], Data>([], value)];
    return entries.map((entry) => this.element.clean(entry));
  }

  protected override _check(value: unknown): string | undefined {
    const { length } = value as unknown[];
    const { min = 0, max = Infinity } = this.options;
    if (length < min || length > max) return `must have between ${min} and ${max} elements`;
    return problems(value as Data, (entry) => this.element.validate(entry));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel | null): unknown {
    return Array.isArray(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  override initialize(value: unknown, model: DataModel | null): unknown {
    return isData(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }

  protected override _cast(value: unknown): Data {
    return mapValues(asData(value), (entry) => this.element.clean(entry));
  }

  protected override _check(value: unknown): string | undefined {
    return problems(asData(value), (entry) => this.element.validate(entry));
  }
}
