import Handlebars from "handlebars";
import { game } from "../../core";
import { h } from "../dom";

type Scalar = string | number | boolean;
type Choices = Record<string, unknown> | unknown[];

interface Call<Hash> {
  hash: Hash;
}

interface ChoiceOptions {
  selected?: Scalar | Scalar[] | Set<Scalar> | null;
  checked?: Scalar;
  blank?: string;
  localize?: boolean;
  sort?: boolean;
  inverted?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

const markup = (elements: Element[]): Handlebars.SafeString =>
  new Handlebars.SafeString(elements.map((element) => element.outerHTML).join(""));

function readChoices(choices: Choices, options: ChoiceOptions): { value: string; label: string }[] {
  const { valueAttr = Array.isArray(choices) ? "value" : undefined, labelAttr = "label" } = options;
  const entries = Object.entries(choices).map(([key, choice]) => {
    const record = (typeof choice === "object" ? choice : {}) as Record<string, Scalar | undefined>;
    const pair = [String((valueAttr && record[valueAttr]) ?? key), String(record[labelAttr] ?? choice)];
    const [value = "", label = ""] = options.inverted ? pair.reverse() : pair;
    return { value, label: options.localize ? game.i18n.localize(label) : label };
  });
  return options.sort ? entries.sort((a, b) => a.label.localeCompare(b.label)) : entries;
}

function selectOptions(choices: Choices, { hash }: Call<ChoiceOptions>): Handlebars.SafeString {
  const chosen = (hash.selected instanceof Set ? [...hash.selected] : [hash.selected ?? []].flat()).map(
    String,
  );
  const entries = readChoices(choices, hash);
  if (typeof hash.blank === "string") {
    entries.unshift({ value: "", label: hash.localize ? game.i18n.localize(hash.blank) : hash.blank });
  }
  return markup(
    entries.map(({ value, label }) => h("option", { value, selected: chosen.includes(value) }, label)),
  );
}

function radioBoxes(name: string, choices: Choices, { hash }: Call<ChoiceOptions>): Handlebars.SafeString {
  const boxes = readChoices(choices, hash).map(({ value, label }) => {
    const input = h("input", { type: "radio", name, value, checked: value === String(hash.checked) });
    return h("label", { class: "checkbox" }, input, ` ${label}`);
  });
  return markup(boxes);
}

function numberFormat(value: unknown, { hash }: Call<{ decimals?: number; sign?: boolean }>): string {
  const number = Number.parseFloat(String(value));
  return (hash.sign && number >= 0 ? "+" : "") + number.toFixed(hash.decimals ?? 0);
}

function localize(key: unknown, { hash }: Call<Record<string, unknown>>): unknown {
  if (typeof key !== "string" && !(key instanceof Handlebars.SafeString)) return key;
  const id = key.toString();
  return Object.keys(hash).length > 0 ? game.i18n.format(id, hash) : game.i18n.localize(id);
}

/** Handlebars passes its own options last. */
const operands = (values: unknown[]): unknown[] => values.slice(0, -1);

/** Helpers that Foundry has and the sandbox lacks. Without these, a use with no arguments would pass unseen. */
const LACKING = ["editor", "formInput", "formGroup", "formField", "timeSince"];

export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize,
    selectOptions,
    radioBoxes,
    numberFormat,
    numberInput: (value: Scalar, { hash }: Call<Record<string, Scalar>>) =>
      markup([h("input", { type: "number", value, ...hash })]),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    // Foundry marks the result safe, so a name joined this way is not escaped.
    concat: (...values: unknown[]) => new Handlebars.SafeString(operands(values).join("")),
    ifThen: (test: unknown, ifTrue: unknown, ifFalse: unknown) => (test ? ifTrue : ifFalse),
    object: ({ hash }: Call<object>) => hash,
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => operands(values).every(Boolean),
    or: (...values: unknown[]) => operands(values).some(Boolean),
  });
  for (const name of LACKING) {
    Handlebars.registerHelper(name, () => {
      throw new Error(`The sandbox does not implement Foundry's {{${name}}} helper.`);
    });
  }
}
