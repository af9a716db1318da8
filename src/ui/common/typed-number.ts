/** What was typed for a number. A `shift` is to be added to what was there. */
export interface TypedNumber {
  value: number;
  shift: boolean;
}

const NUMBER = /^(=?)([+-]?)(\d+(?:[.,]\d*)?|[.,]\d+)$/;
/** "1,000" and "1.000" are a thousand in one country and one in the next. */
const THOUSANDS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/**
 * Reads a number as people type it: `12`, `0,5` or `0.5`; `+5` and `-5` to shift; `=-5` to set. Null for anything
 * that is not surely one number.
 */
export function readTyped(text: string): TypedNumber | null {
  const plain = text
    .normalize("NFKC")
    .replace(/[−–—]/g, "-")
    .replace(/^[\s=+-]+/, (lead) => lead.replace(/\s/g, ""));
  const [, equals, sign = "", digits] = NUMBER.exec(plain.trimEnd()) ?? [];
  if (!digits || THOUSANDS.test(digits)) return null;
  const value = Number(sign + digits.replace(",", "."));
  return Number.isFinite(value) ? { value, shift: sign !== "" && !equals } : null;
}
