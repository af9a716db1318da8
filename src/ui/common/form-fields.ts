import { nested, type Data } from "../../platform/documents";
import { notify, t } from "../../platform/text";
import { unsavedIn } from "./in-turn";
import type { Field } from "./morph";
import { isNumberField, numberFault, settleNumber } from "./number-fields";

/** Says what a field takes if its value will not do. Foundry itself would round and clamp without a word. */
export function isSound(field: Field): boolean {
  const fault = field.matches(":disabled") ? null : faultIn(field);
  if (fault) notify("warn", fault);
  return !fault;
}

function faultIn(field: Field): string | null {
  const named = field.getAttribute("aria-label") ?? field.labels?.[0]?.querySelector("span")?.textContent;
  const label = (named ?? field.name).trim();
  if (isNumberField(field)) return numberFault(field, label);
  return field.required && field.value.trim() === "" ? t("Field.required", { label }) : null;
}

/** Puts back the value that a field was drawn with. */
export function resetField(field: Field): void {
  if ("defaultValue" in field) field.value = field.defaultValue;
}

/** For a field that shows a saved value: makes it ready to save, or says why not and puts the saved value back. */
export function acceptOrReset(field: Field): boolean {
  if (isNumberField(field)) settleNumber(field, unsavedIn(field));
  const sound = isSound(field);
  if (!sound) resetField(field);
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
