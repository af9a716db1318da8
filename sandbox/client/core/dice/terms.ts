import { asData, type Data } from "../../../common/objects";
import type { Roll } from "../implementations";

export class RollTerm {
  /** The properties that travel in JSON. */
  static SERIALIZE_ATTRIBUTES: string[] = [];

  options: Data;
  _evaluated = false;

  constructor({ options }: Data = {}) {
    this.options = asData(options);
  }

  get expression(): string {
    return "";
  }

  get total(): number | string | undefined {
    return undefined;
  }

  get flavor(): string {
    return typeof this.options.flavor === "string" ? this.options.flavor : "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic(): boolean {
    return true;
  }

  toJSON(): Data {
    const { name, SERIALIZE_ATTRIBUTES } = this.constructor as typeof RollTerm;
    const attributes = SERIALIZE_ATTRIBUTES.map((key): [string, unknown] => [key, Reflect.get(this, key)]);
    return {
      class: name,
      options: this.options,
      evaluated: this._evaluated,
      ...Object.fromEntries(attributes),
    };
  }
}

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];

  number: number;

  constructor(data: Data = {}) {
    super(data);
    this.number = Number(data.number);
  }

  override get expression(): string {
    return String(this.number);
  }

  override get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];

  operator: string;

  constructor(data: Data = {}) {
    super(data);
    this.operator = String(data.operator);
  }

  override get expression(): string {
    return ` ${this.operator} `;
  }

  override get total(): string {
    return this.expression;
  }
}

/** A word in a formula. It parses, and fails only when the roll is evaluated. */
export class StringTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["term"];

  term: string;

  constructor(data: Data = {}) {
    super(data);
    this.term = String(data.term);
  }

  override get expression(): string {
    return this.term;
  }
}

export class ParentheticalTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["term", "roll"];

  roll: Roll;

  constructor(data: Data = {}) {
    super(data);
    this.roll = data.roll as Roll;
  }

  get term(): string {
    return this.roll.formula;
  }

  override get expression(): string {
    return `(${this.term})`;
  }

  override get total(): number | undefined {
    return this.roll.total;
  }

  override get isDeterministic(): boolean {
    return this.roll.isDeterministic;
  }
}
