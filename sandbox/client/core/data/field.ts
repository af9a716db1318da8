import { type Data, deepClone, errorMessage } from "../../../common/objects";
import type { DataModel } from "../implementations";

export type Choices = readonly unknown[] | Data | (() => readonly unknown[] | Data);

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  label?: string;
  hint?: string;
  validate?: (value: unknown) => unknown;
  validationError?: string;
  choices?: Choices;
  min?: number;
  max?: number;
  step?: number;
  integer?: boolean;
  positive?: boolean;
  blank?: boolean;
  trim?: boolean;
  type?: string;
  embedded?: boolean;
  categories?: string[];
}

export class DataField {
  static defaults: FieldOptions = {};

  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare choices: Choices | undefined;
  readonly options: FieldOptions;
  name = "";
  parent: DataField | undefined;

  constructor(options: FieldOptions = {}) {
    this.options = options;
    const { validate, ...settings } = options;
    const given = Object.entries(settings as Data).filter(([, value]) => value !== undefined);
    const base = { required: false, nullable: false, label: "", hint: "" };
    Object.assign(this, base, new.target.defaults, Object.fromEntries(given));
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** `source` is the object that holds this field's value. */
  getInitialValue(source: Data): unknown {
    if (typeof this.initial === "function") return (this.initial as (source: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }

  /** Coerces what it can and never throws: `validate` judges the result. */
  clean(value: unknown, source: Data = {}): unknown {
    const given = value === undefined ? this.getInitialValue(source) : value;
    return given === undefined || given === null ? given : this._cast(given, source);
  }

  /** Returns what is wrong with a cleaned value, if anything. */
  validate(value: unknown, source: Data = {}): string | undefined {
    if (value === null) return this.nullable ? undefined : "may not be null";
    if (value === undefined) return this.required ? "may not be undefined" : undefined;
    try {
      const problem = this._check(value, source);
      if (problem || this.options.validate?.(value) !== false) return problem;
      return this.options.validationError ?? "is not a valid value";
    } catch (error) {
      return errorMessage(error);
    }
  }

  /** Turns a stored value into the one that the model shows. */
  initialize(value: unknown, _model: DataModel | null): unknown {
    return deepClone(value);
  }

  /** Only which control it is and what it holds: the sandbox draws no form from a schema. */
  toInput(config: Data = {}): HTMLElement {
    return this._toInput(config);
  }

  protected _toInput(_config: Data): HTMLElement {
    throw new Error(`The sandbox has no input for a ${this.constructor.name}.`);
  }

  protected _emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  protected _cast(value: unknown, _source: Data): unknown {
    return value;
  }

  protected _check(value: unknown, _source: Data): string | undefined {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return undefined;
    const valid = Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, String(value));
    return valid ? undefined : `${String(value)} is not a valid choice`;
  }
}
