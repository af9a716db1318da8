import { isData, type Data } from "../../platform/documents";
import { accepts, fieldsOf, rewrite, sourceOf, type AnyField, type Stored } from "../../platform/stored";
import { t } from "../../platform/text";
import { ACTOR_MODELS, ITEM_MODELS, MESSAGE_MODELS } from "../models";
import type { Amendment, Subject } from "./amendment";

const MODELS: Record<Stored["documentName"], Partial<Record<string, { schema: object }>>> = {
  Actor: ACTOR_MODELS,
  Item: ITEM_MODELS,
  ChatMessage: MESSAGE_MODELS,
};

/** Gives each unreadable value of an invalid document its default, and keeps all the others. */
export function mendFields({ document, valid }: Subject): Amendment[] {
  if (valid) return [];
  const source = sourceOf(document);
  const model = MODELS[document.documentName][String(source.type)];
  // Another package's type, perhaps a disabled module's, is not this system's to touch.
  if (!model) return [];

  const faults: string[] = [];
  const before = isData(source.system) ? source.system : {};
  const system = mendGroup(fieldsOf(model), before, "", faults);
  // An unlinked token goes on inheriting whatever it has not been given a value of its own for.
  const isToken = document instanceof Actor && document.isToken;
  const data: Data = { system: isToken ? foundry.utils.diffObject(before, system) : system };

  const { name, img } = fieldsOf(document);
  if (name && !accepts(name, source.name)) data.name = t("Migration.unnamed");
  if (img && !accepts(img, source.img)) data.img = mend(img, source.img, "img", faults);
  return [{ note: [t("Migration.restored"), ...faults].join(" "), make: () => rewrite(document, data) }];
}

function mendGroup(fields: Record<string, AnyField>, values: Data, path: string, faults: string[]): Data {
  return Object.fromEntries(
    Object.entries(fields).map(([key, field]) => [key, mend(field, values[key], path + key, faults)]),
  );
}

function mend(field: AnyField, value: unknown, path: string, faults: string[]): unknown {
  if (accepts(field, value)) return value;
  const { fields, element } = field;
  if (fields && isData(value)) return mendGroup(fields, value, `${path}.`, faults);
  if (element && Array.isArray(value))
    return value.map((entry, index) => mend(element, entry, `${path}.${index}`, faults));

  // Foundry has already turned text that is no number into NaN, so only some old values can be quoted.
  const key = typeof value === "string" ? "Migration.resetFrom" : "Migration.reset";
  faults.push(t(key, { field: path, was: String(value) }));
  return field.clean(undefined);
}
