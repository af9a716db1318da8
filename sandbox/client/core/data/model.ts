import { applyDiff, parseKey } from "../../../common/diffs";
import { asData, type Data, deepClone, errorMessage, expandObject, mapValues } from "../../../common/objects";
import { utils } from "../utils";
import { narrowDiff, toChanges, toDiff } from "./changes";
import { type Schema, SchemaField } from "./nested-fields";
import { plain } from "./value-fields";

export interface ModelContext {
  parent?: DataModel | null;
  /** When false, invalid data is let through. */
  strict?: boolean;
  /** The data is already clean and belongs to the parent's source: share it. */
  shared?: boolean;
}

export interface DiffOptions {
  recursive?: boolean;
  /** When false, values that would not change stay in the diff. */
  diff?: boolean;
  /** When false, invalid values stay in the diff. */
  validate?: boolean;
}

export class DataModelValidationError extends Error {}

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  // Declared only: a class field would be set after the constructor has initialised the model.
  declare readonly _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: object = {}, context: ModelContext = {}) {
    const source = context.shared
      ? data
      : new.target.cleanData(new.target.migrateDataSafe(expandObject(plain(data) as object)));
    Object.defineProperties(this, { _source: { value: source }, parent: { value: context.parent ?? null } });
    this._configure(context);
    if (!context.shared && context.strict !== false) this.validate();
    this._initialize();
  }

  static defineSchema(): Schema {
    throw new Error(`The ${this.name} model must define its schema.`);
  }

  static get schema(): SchemaField {
    let schema = schemas.get(this);
    if (!schema) schemas.set(this, (schema = new SchemaField(this.defineSchema())));
    return schema;
  }

  static cleanData(source: Data = {}): Data {
    return asData(this.schema.clean(source));
  }

  /** Also receives the partial data of an update. */
  static migrateData(source: Data): Data {
    return source;
  }

  static migrateDataSafe(source: Data): Data {
    try {
      this.migrateData(source);
    } catch (error) {
      console.warn(`Failed data migration for ${this.name}: ${errorMessage(error)}`);
    }
    return source;
  }

  static validateJoint(_source: Data): void {
    // For subclasses.
  }

  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(source, { strict: false, ...context });
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  get invalid(): boolean {
    return this.schema.validate(this._source) !== undefined;
  }

  /** Throws unless the source, with any `changes`, is valid. */
  validate({ changes }: { changes?: object } = {}): true {
    if (changes) this._diff(toDiff(changes), {});
    else this.#check(this._source, this.schema.keys());
    return true;
  }

  reset(): void {
    this._initialize();
  }

  clone(changes: object = {}, context: ModelContext = {}): unknown {
    const data = applyDiff(this.toObject(), toDiff(changes));
    return new (this.constructor as typeof DataModel)(data, { parent: this.parent, ...context });
  }

  /** Changes this tab's copy only. Returns what changed. */
  updateSource(changes: object = {}, options: DiffOptions & { dryRun?: boolean } = {}): Data {
    const diff = this._diff(toDiff(changes), options);
    if (!options.dryRun) {
      this._applyDiff(diff);
      this.reset();
    }
    return toChanges(diff);
  }

  /** With `false`, the schema's fields as prepared rather than as stored. */
  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    return mapValues(this.schema.fields, (_field, name) => {
      const value = Reflect.get(this, name) as unknown;
      if (value instanceof DataModel) return value.toObject(false);
      return value instanceof Set ? [...value] : utils.deepClone(plain(value));
    });
  }

  toJSON(): Data {
    return this.toObject();
  }

  /** Migrates, cleans and validates changes, and returns the part that would change the source. */
  _diff(changes: Data, { recursive = true, diff = true, validate = true }: DiffOptions): Data {
    const migrated = Object.entries(this._migrateChanges(deepClone(changes)));
    const known = migrated.filter(
      ([key, value]) => value !== undefined && this.schema.has(parseKey(key).name),
    );
    const asked = Object.fromEntries(
      known.map(([key, value]) => [recursive || parseKey(key).operator ? key : `==${key}`, value]),
    );
    const names = Object.keys(asked).map((key) => parseKey(key).name);
    const next = { ...this._source };
    for (const name of names) next[name] = deepClone(next[name]);
    applyDiff(next, asked);
    for (const name of names) next[name] = this.schema.get(name)?.clean(next[name], next);
    if (validate) this.#check(next, names);
    return narrowDiff(asked, this._source, next, !diff);
  }

  _applyDiff(diff: Data): void {
    applyDiff(this._source, diff);
  }

  protected _migrateChanges(changes: Data): Data {
    return (this.constructor as typeof DataModel).migrateDataSafe(changes);
  }

  protected _configure(_context: ModelContext): void {
    // For subclasses.
  }

  protected _initialize(): void {
    const { fields } = this.schema;
    for (const name in fields) {
      const value = fields[name]?.initialize(this._source[name], this);
      // A field that points at another document gives a getter, as that document may come and go.
      if (typeof value === "function")
        Object.defineProperty(this, name, { get: value as () => unknown, configurable: true });
      else (this as unknown as Data)[name] = value;
    }
  }

  #check(source: Data, names: string[]): void {
    const { fields } = this.schema;
    const problems: string[] = [];
    for (const name of names) {
      const problem = fields[name]?.validate(source[name], source);
      if (problem) problems.push(`${name}: ${problem}`);
    }
    if (problems.length)
      throw new DataModelValidationError(
        `${this.constructor.name} validation errors: ${problems.join("; ")}`,
      );
    (this.constructor as typeof DataModel).validateJoint(source);
  }
}

/** The `system` of a document. The document calls each of these. */
export class TypeDataModel extends DataModel {
  prepareBaseData(): void {
    // For subclasses.
  }

  prepareDerivedData(): void {
    // For subclasses.
  }

  _preCreate(..._args: unknown[]): Promise<unknown> {
    return Promise.resolve();
  }

  _preUpdate(..._args: unknown[]): Promise<unknown> {
    return Promise.resolve();
  }

  _preDelete(..._args: unknown[]): Promise<unknown> {
    return Promise.resolve();
  }

  _onCreate(..._args: unknown[]): void {
    // For subclasses.
  }

  _onUpdate(..._args: unknown[]): void {
    // For subclasses.
  }

  _onDelete(..._args: unknown[]): void {
    // For subclasses.
  }
}
