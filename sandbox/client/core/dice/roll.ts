import { asData, asList, asText, type Data, getProperty } from "../../../common/objects";
import { CONFIG } from "../config";
import { game } from "../game";
import { currentMode, modeSetting, visibilityOf } from "../message-modes";
import { otherGeneration, profile } from "../profile";
import { views } from "../views";
import { DiceTerm, Die } from "./dice-term";
import { parseFormula, totalOf } from "./formula";
import { NumericTerm, OperatorTerm, ParentheticalTerm, type RollTerm, StringTerm } from "./terms";
import type { ChatMessageClass } from "../implementations";

interface EvaluateOptions {
  allowInteractive?: boolean;
  minimize?: boolean;
  maximize?: boolean;
}

/** Terms travel under their class's name. One that nobody registered comes back as a plain die. */
function reviveTerm(data: Data): RollTerm {
  const known = [
    NumericTerm,
    OperatorTerm,
    ParentheticalTerm,
    StringTerm,
    ...Object.values(CONFIG.Dice.terms),
  ];
  const Term = known.find((term) => term?.name === data.class) ?? Die;
  const term = new Term(data.roll ? { ...data, roll: Roll.fromData(asData(data.roll)) } : data);
  term._evaluated = Boolean(data.evaluated);
  return term;
}

export class Roll {
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined;

  constructor(
    formula = "",
    public data: object = {},
    public options: Data = {},
  ) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.terms = parseFormula(Roll.replaceFormulaData(formula, data), (inner) => new Roll(inner, data));
  }

  static create(formula: string, data: object = {}, options: Data = {}): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: object): string {
    return formula.replace(/@([\w.]+)/g, (_match, path: string) => {
      const value = getProperty(data, path);
      return typeof value === "number" || typeof value === "string" ? String(value) : "0";
    });
  }

  static validate(formula: string): boolean {
    try {
      new this(formula).#total();
      return true;
    } catch {
      return false;
    }
  }

  static fromData(data: Data): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`Unable to recreate ${asText(data.class)} instance from provided data`);
    const roll = new Class(asText(data.formula), {}, asData(data.options));
    roll.terms = asList(data.terms).map(reviveTerm);
    roll._evaluated = Boolean(data.evaluated);
    roll._total = data.total as number | undefined;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(asData(JSON.parse(json)));
  }

  get dice(): DiceTerm[] {
    return this.terms.flatMap((term) => {
      if (term instanceof ParentheticalTerm) return term.roll.dice;
      return term instanceof DiceTerm ? term : [];
    });
  }

  get formula(): string {
    return this.terms
      .map((term) => term.formula)
      .join("")
      .replace(/ +/g, " ")
      .trim();
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get total(): number | undefined {
    return this._total;
  }

  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  /** With manual dice on, this waits for a person, unless `allowInteractive` is false. */
  async evaluate({ allowInteractive = true, ...options }: EvaluateOptions = {}): Promise<this> {
    const asks = allowInteractive && !options.minimize && !options.maximize && !this._evaluated;
    const manual = asks && game.user.can("MANUAL_ROLLS") && game.settings.get("core", "manualDice");
    const physical = manual
      ? this.dice.filter(({ denomination }) => denomination in CONFIG.Dice.fulfillment.dice)
      : [];
    const typed = physical.length ? await views.promptDice(physical, this) : [];
    for (const term of physical) term.method = "manual";
    return this.#roll(options, (term) => typed[physical.indexOf(term)]);
  }

  evaluateSync({ strict = true, ...options }: EvaluateOptions & { strict?: boolean } = {}): this {
    const fixed = this.isDeterministic || options.minimize || options.maximize;
    if (!fixed && strict) throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    return this.#roll(fixed ? options : { minimize: true }, () => []);
  }

  roll(options: EvaluateOptions = {}): Promise<this> {
    return this.evaluate(options);
  }

  async render(options: { flavor?: string; isPrivate?: boolean } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !options.isPrivate });
    return views.renderRoll(this, options);
  }

  /** Unlike `ChatMessage.create`, this applies the mode chosen in the chat log. */
  async toMessage(messageData: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    const foreign = Object.keys(options).find((key) => key.endsWith("Mode") && key !== modeSetting());
    if (foreign) throw otherGeneration(`The option ${foreign}`);
    const mode = asText(options[modeSetting()]) || currentMode();
    if (!this._evaluated) await this.evaluate({ allowInteractive: visibilityOf(mode) !== "blind" });
    const Message = CONFIG.ChatMessage.documentClass as ChatMessageClass;
    const message = new Message({
      content: String(this.total),
      sound: CONFIG.sounds.dice,
      ...messageData,
      rolls: [this],
    });
    message[profile.generation === 13 ? "applyRollMode" : "applyMode"](mode);
    return create ? Message.create(message) : message.toObject();
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }

  #roll(
    { minimize, maximize }: EvaluateOptions,
    typed: (term: DiceTerm) => (number | undefined)[] | undefined,
  ): this {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    for (const term of this.dice) {
      const extreme = Array.from({ length: Math.min(term.number, 999) }, () => (maximize ? term.faces : 1));
      term._roll(minimize || maximize ? extreme : typed(term));
    }
    if (!Number.isFinite(this.#total()))
      throw new Error(`The formula "${this.formula}" does not give a number.`);
    return this;
  }

  #total(): number {
    for (const term of this.terms) {
      if (term instanceof ParentheticalTerm) term.roll.#total();
      term._evaluated = true;
    }
    this._evaluated = true;
    return (this._total = totalOf(this.terms));
  }
}
