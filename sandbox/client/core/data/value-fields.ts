import { isDocumentName } from "../../../common/document-kinds";
import { type Data, deepClone, isData, isDocumentId } from "../../../common/objects";
import { DataField, type FieldOptions } from "./field";

export class BooleanField extends DataField {
  static override defaults: FieldOptions = { required: true, initial: false };

  protected override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  static override defaults: FieldOptions = { nullable: true };

  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean | undefined;
  declare positive: boolean | undefined;

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }

  /** With both limits and a step it is a slider, unless a box is asked for. */
  protected override _toInput({ value, type }: Data): HTMLElement {
    const isRange = this.min !== undefined && this.max !== undefined && (this.integer ?? this.step);
    const input = document.createElement(isRange && type !== "number" ? "range-picker" : "input");
    return Object.assign(input, { value: value ?? (input.localName === "input" ? "" : this.min) });
  }

  /** Clamps silently, as Foundry does. */
  protected override _cast(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    let number = Number(value);
    if (this.integer) number = Math.round(number);
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _check(value: unknown, source: Data): string | undefined {
    if (typeof value !== "number" || !Number.isFinite(value)) return "must be a finite number";
    return this.positive && value <= 0 ? "must be a positive number" : super._check(value, source);
  }
}

export class StringField extends DataField {
  static override defaults: FieldOptions = { blank: true, trim: true };

  declare blank: boolean;
  declare trim: boolean;

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { nullable: false, blank: false, ...options } : options);
  }

  protected override _toInput({ value = "" }: Data): HTMLElement {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return Object.assign(document.createElement("input"), { value });
    const keys = Array.isArray(choices) ? choices.map(String) : Object.keys(choices);
    const select = document.createElement("select");
    for (const key of this.blank ? ["", ...keys] : keys)
      select.append(Object.assign(document.createElement("option"), { value: key }));
    return Object.assign(select, { value });
  }

  protected override _emptyValue(): unknown {
    return this.blank ? "" : super._emptyValue();
  }

  protected override _cast(value: unknown): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    return !text && !this.blank && this.nullable ? null : text;
  }

  protected override _check(value: unknown, source: Data): string | undefined {
    if (value === "") return this.blank ? undefined : "may not be a blank string";
    return this._checkText(String(value)) ?? super._check(value, source);
  }

  protected _checkText(_text: string): string | undefined {
    return undefined;
  }
}

/** Sanitises nothing itself: the server does, for the paths that the manifest declares. */
export class HTMLField extends StringField {
  static override defaults: FieldOptions = { ...StringField.defaults, required: true };
}

const OPTIONAL_TEXT: FieldOptions = { trim: true, blank: false, nullable: true, initial: null };

const EXTENSIONS: Record<string, RegExp> = {
  IMAGE: /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$|^data:image\//i,
  VIDEO: /\.(m4v|mp4|ogv|webm)(\?.*)?$/i,
  AUDIO: /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)(\?.*)?$/i,
};

export class FilePathField extends StringField {
  static override defaults = OPTIONAL_TEXT;

  constructor(options: FieldOptions = {}) {
    super(options);
    if (!options.categories?.length) throw new Error("A FilePathField needs at least one category.");
  }

  protected override _checkText(path: string): string | undefined {
    const valid = this.options.categories?.some((category) => EXTENSIONS[category]?.test(path));
    return valid ? undefined : "does not have a valid file extension";
  }
}

export class DocumentIdField extends StringField {
  static override defaults: FieldOptions = { ...OPTIONAL_TEXT, required: true };

  protected override _cast(value: unknown): string | null {
    return super._cast((value as { _id?: unknown })._id ?? value);
  }

  protected override _checkText(id: string): string | undefined {
    return isDocumentId(id) ? undefined : "must be a valid 16-character alphanumeric ID";
  }
}

export class DocumentUUIDField extends StringField {
  static override defaults = DocumentIdField.defaults;

  protected override _checkText(uuid: string): string | undefined {
    const parts = uuid.replace(/^Compendium\.[^.]+\.[^.]+\./, "").split(".");
    const [kind = "", id] = parts.slice(-2);
    const { type = kind, embedded } = this.options;
    if (!isDocumentName(kind) || !isDocumentId(id)) return "must be a valid document UUID";
    if (kind !== type) return `must be the UUID of a document of type ${type}`;
    if (embedded === undefined || embedded === parts.length > 2) return undefined;
    return embedded ? "must be an embedded document" : "must not be an embedded document";
  }
}

export class JSONField extends StringField {
  static override defaults: FieldOptions = { blank: false, trim: false };

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  protected override _cast(value: unknown): string {
    return typeof value === "string" && !this._checkText(value) ? value : JSON.stringify(value);
  }

  protected override _checkText(text: string): string | undefined {
    try {
      JSON.parse(text);
      return undefined;
    } catch {
      return "is not valid JSON";
    }
  }
}

/** A model given as a value is stored as its source. */
export function plain(value: unknown): unknown {
  return (value as { toObject?: () => unknown } | null | undefined)?.toObject?.() ?? value;
}

export class ObjectField extends DataField {
  static override defaults: FieldOptions = { required: true };

  protected override _emptyValue(): unknown {
    return {};
  }

  protected override _cast(value: unknown, _source: Data): Data {
    const object = plain(value);
    return isData(object) ? deepClone(object) : {};
  }
}
