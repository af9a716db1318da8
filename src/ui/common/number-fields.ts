import { t } from "../../platform/text";
import { clamp } from "../../rules/core/modifiers";
import { readTyped } from "./typed-number";

// A number is typed into a text field with the role `spinbutton`. The browser's own number field drops a comma or
// a plus as it is typed, so that "12,5" arrives as 125. The limits are `aria-valuemin`, `aria-valuemax` and
// `data-step`. A field marked `data-signed` holds a modifier, whose sign is its own.

/** For a field that names no limit of its own. */
const LARGEST = 999_999_999;

export function isNumberField(target: unknown): target is HTMLInputElement {
  return (target as Partial<Element> | null)?.getAttribute?.("role") === "spinbutton";
}

export function limitsOf(field: HTMLInputElement): { min: number; max: number; step: number } {
  return {
    min: Number(field.getAttribute("aria-valuemin") ?? -LARGEST),
    max: Number(field.getAttribute("aria-valuemax") ?? LARGEST),
    step: Number(field.dataset.step ?? 1),
  };
}

/** What a field means, where it showed `before` until it was typed in. Null if it is empty, NaN if it is no number. */
export function numberIn(field: HTMLInputElement, before = field.defaultValue): number | null {
  if (field.value.trim() === "") return null;
  const typed = readTyped(field.value);
  if (!typed) return NaN;
  const was = Number(before || field.placeholder) || 0;
  // Changing the 2 of "-2" to a 3 means -3.
  const keepsSign = "signed" in field.dataset || (was < 0 && typed.value < 0);
  return typed.shift && !keepsSign ? was + typed.value : typed.value;
}

/** Rewrites a field as the plain number that it means. Text that means none is left for its typist to put right. */
export function settleNumber(field: HTMLInputElement, before?: string): void {
  const number = numberIn(field, before);
  if (!Number.isNaN(number)) field.value = String(number ?? "");
}

/** What is wrong with a settled field, in words, or null. */
export function numberFault(field: HTMLInputElement, label: string): string | null {
  const { min, max, step } = limitsOf(field);
  const number = field.value === "" ? null : (readTyped(field.value)?.value ?? NaN);
  if (number === null ? !field.required : number >= min && number <= max && number % step === 0) return null;

  const [least, most, by] = [min, max, step].map((limit) => limit.toLocaleString(game.i18n.lang));
  const values = { label, min: least ?? "", max: most ?? "", step: by ?? "" };
  if (Number.isNaN(number) && /\d[.,]\d{3}/.test(field.value)) return t("Field.separator", values);
  // The default limit is named only to someone who has passed it.
  const hasMax = max !== LARGEST || Math.abs(Number(field.value)) > LARGEST;
  if (step !== 1) return t(hasMax ? "Field.stepRange" : "Field.step", values);
  if (hasMax) return t("Field.between", values);
  return t(min === -LARGEST ? "Field.any" : "Field.atLeast", values);
}

/** The up and down arrows step a number, as they do in the browser's own field. */
export function stepNumber(event: KeyboardEvent): void {
  const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  const field = event.target;
  if (!way || !isNumberField(field)) return;
  event.preventDefault();
  const { min, max, step } = limitsOf(field);
  const number = numberIn(field) ?? (Number(field.placeholder) || 0);
  if (Number.isNaN(number)) return;
  field.value = String(clamp(number + way * step, min, max));
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}
