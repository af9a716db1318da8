import { nested, type Data } from "../../platform/documents";
import { notify, t } from "../../platform/text";
import type { Field } from "./morph";

/** Says what a field takes if its value will not do. Foundry itself would round and clamp without a word. */
export function isSound(field: Field): boolean {
  if (field.checkValidity()) return true;
  const label =
    field.getAttribute("aria-label") ?? field.labels?.[0]?.querySelector("span")?.textContent ?? field.name;
  const [min, max] = ["min", "max"].map((limit) => field.getAttribute(limit) ?? "");
  const range = max ? "between" : min ? "atLeast" : "any";
  const step = field.getAttribute("step") ?? "1";
  const values = { label: label.trim(), min: min ?? "", max: max ?? "", step };
  const fractional = max ? "stepRange" : "step";
  const key = field.type !== "number" ? "required" : step === "1" ? range : fractional;
  notify("warn", t(`Field.${key}`, values));
  return false;
}

/** Like `isSound`, and puts the saved value back into a field that is not. */
export function isSoundOrReset(field: Field): boolean {
  const sound = isSound(field);
  if (!sound && "defaultValue" in field) field.value = field.defaultValue;
  return sound;
}

/**
 * What a sheet should save for an event: only the field that changed, so that it cannot put back
 * an old value of another. The one submit that is not a change is Foundry's, for a new portrait.
 */
export function changedField(event: Event | null, values: Data): Data {
  const target = event?.type === "change" ? (event.target as Element | null) : null;
  const name = target?.getAttribute("name") ?? "img";
  return name in values ? nested(name, values[name]) : {};
}
