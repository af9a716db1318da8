import { isData } from "../../../../platform/documents";
import { t } from "../../../../platform/text";
import type { Choices } from "../../../common/figures";
import { isExtra, shapeOf, variantOf, type Schema, type Shape } from "./shapes";

/** For the `card-form` partial, which draws itself again for each of `parts`. */
export interface FormPart {
  path: string;
  /** Shown beside it. An entry of a list has none. */
  label: string;
  /** For a screen reader. */
  name: string;
  layout: "field" | "list" | "entry";
  variant?: { choices: Choices; value: string; name: string };
  number?: { value: number; min: number; max: number };
  text?: { value: string; most: number };
  choice?: { choices: Choices; value: string };
  parts: FormPart[];
  /** The fields that it could also have, or for a list the kinds of entry. */
  additions?: { what: "addField" | "addEntry"; choices: Choices; prompt: string; name: string };
  removable: boolean;
  raisable: boolean;
}

interface Place {
  path: string[];
  label: string;
  name: string;
}

export interface FormSetting {
  /** The names of the library's sets, by key. */
  sets: Choices;
  /** Top-level fields that are edited elsewhere, or mean nothing here. */
  hidden: string[];
}

/** The words for the choices of these fields are other features'. */
const BORROWED: Partial<Record<string, string>> = { factions: "Faction" };

export function formOf(schema: Schema, value: unknown, root: string, setting: FormSetting): FormPart {
  return partOf(schema, value, { path: [root], label: "", name: t(`CardForm.${root}`) }, setting);
}

function partOf(schema: Schema, value: unknown, place: Place, setting: FormSetting): FormPart {
  const shape = shapeOf(schema);
  if (shape.type === "either") {
    const [chosen = "", variant] = variantOf(shape.variants, value) ?? [];
    const choices = wordsFor(Object.keys(shape.variants), "variant");
    const name = t("CardForm.kindOf", { name: place.name });
    if (variant) {
      const part = partOf(variant, value, place, setting);
      // The field that a variant is named after needs no label of its own.
      const parts = part.parts.map((one) =>
        one.path === `${part.path}.${chosen}` ? { ...one, label: "" } : one,
      );
      return { ...part, parts, variant: { choices, value: chosen, name } };
    }
  }
  return {
    ...place,
    path: place.path.join("."),
    layout: shape.type === "list" ? "list" : "field",
    parts: [],
    removable: false,
    raisable: false,
    ...controlsOf(shape, value, place, setting),
  };
}

function controlsOf(shape: Shape, value: unknown, place: Place, setting: FormSetting): Partial<FormPart> {
  switch (shape.type) {
    case "number":
      return { number: { value: Number(value), min: shape.min, max: shape.max } };
    case "text":
      return { text: { value: String(value), most: shape.most } };
    case "set":
      return {
        choice: { choices: { [String(value)]: String(value), ...setting.sets }, value: String(value) },
      };
    case "choice": {
      const borrowed = BORROWED[place.path.findLast((key) => Number.isNaN(Number(key))) ?? ""];
      const choices = borrowed
        ? Object.fromEntries(shape.choices.map((one) => [one, t(`${borrowed}.${one}.name`)]))
        : wordsFor(shape.choices, "word");
      return { choice: { choices, value: String(value) } };
    }
    case "list":
      return listOf(shape.item, Array.isArray(value) ? value : [], place, setting);
    case "group":
      return groupOf(shape.entries, isData(value) ? value : {}, place, setting);
    default:
      return {};
  }
}

function listOf(item: Schema, entries: unknown[], place: Place, setting: FormSetting): Partial<FormPart> {
  const parts = entries.map((entry, index): FormPart => {
    const name = t("CardForm.entry", { name: place.name, number: index + 1 });
    const part = partOf(item, entry, { path: [...place.path, String(index)], label: "", name }, setting);
    return { ...part, layout: "entry", removable: true, raisable: index > 0 };
  });
  const shape = shapeOf(item);
  const choices =
    shape.type === "either"
      ? wordsFor(Object.keys(shape.variants), "variant")
      : { one: t("CardForm.another") };
  const name = t("CardForm.addTo", { name: place.name });
  return { parts, additions: { what: "addEntry", choices, prompt: t("CardForm.add"), name } };
}

function groupOf(
  entries: Record<string, Schema>,
  value: Record<string, unknown>,
  place: Place,
  setting: FormSetting,
): Partial<FormPart> {
  const isTop = place.path.length === 1;
  // A verb is shown by the list that it is chosen from.
  const fields = Object.entries(entries).filter(
    ([key, { type }]) => type !== "literal" && !(isTop && setting.hidden.includes(key)),
  );
  const parts = fields
    .filter(([key]) => value[key] !== undefined)
    .map(([key, field]): FormPart => {
      const label = wordFor(key, "field");
      const name = isTop ? label : t("CardForm.within", { name: place.name, label });
      const part = partOf(field, value[key], { path: [...place.path, key], label, name }, setting);
      return { ...part, removable: isExtra(field) };
    });
  const absent = fields.map(([key]) => key).filter((key) => value[key] === undefined);
  const name = t("CardForm.moreFor", { name: place.name });
  return {
    parts,
    ...(absent.length > 0 && {
      additions: { what: "addField", choices: wordsFor(absent, "field"), prompt: t("CardForm.more"), name },
    }),
  };
}

type Sort = "field" | "variant" | "word";

function wordFor(word: string, sort: Sort): string {
  return t(`CardForm.${sort}.${word}`);
}

function wordsFor(words: readonly string[], sort: Sort): Choices {
  return Object.fromEntries(words.map((word) => [word, wordFor(word, sort)]));
}
