/**
 * Reads what was typed in a token's bar: `12` and `=-12` are new values, `-12` and `+12` are changes, and
 * `50%` is a share of the maximum. Text that is no number gives NaN, which reaches the actor as it is.
 */
export function parseBarInput(text: string, max = 0): { value: number; isDelta: boolean } {
  const typed = text.trim();
  const amount = typed.replace(/^=/, "");
  const value = amount.endsWith("%") ? (Number(amount.slice(0, -1)) * max) / 100 : Number(amount);
  return { value, isDelta: /^[+-]/.test(typed) };
}
