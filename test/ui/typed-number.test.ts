import fc from "fast-check";
import { expect, test } from "vitest";
import { readTyped } from "../../src/ui/common/typed-number";

test.each([
  ["12", 12, false],
  [" １２ ", 12, false],
  ["0,5", 0.5, false],
  [",5", 0.5, false],
  ["0.500", 0.5, false],
  ["+5", 5, true],
  ["- 5", -5, true],
  ["−1,5", -1.5, true],
  ["=-2", -2, false],
])("%j is read as %d", (text, value, shift) => {
  expect(readTyped(text)).toEqual({ value, shift });
});

test.each([
  "",
  "=",
  "-",
  ",",
  "abc",
  "1,000",
  "12.000",
  "1 000",
  "1,2,3",
  "1e3",
  "0x10",
  "--5",
  "5+5",
  "Infinity",
])("%j is not surely a number", (text) => {
  expect(readTyped(text)).toBeNull();
});

const SEEDED = { seed: 20, numRuns: 2000 };

test("a number means the same however it is spaced, signed, separated or widened", () => {
  const spaces = fc.constantFrom("", " ", "\u00a0", "\t ");
  const typing = fc.record({
    hundredths: fc.integer({ min: 1, max: 9_999_999 }),
    sign: fc.constantFrom("", "+", "-", "−", "–"),
    separator: fc.constantFrom(".", ","),
    gaps: fc.tuple(spaces, spaces, spaces),
    wide: fc.boolean(),
  });
  fc.assert(
    fc.property(typing, ({ hundredths, sign, separator, gaps, wide }) => {
      const digits = (hundredths / 100)
        .toFixed(2)
        .replace(".", separator)
        .replace(/\d/g, (digit) => (wide ? "０１２３４５６７８９"[digit] : digit));
      expect(readTyped(gaps[0] + sign + gaps[1] + digits + gaps[2])).toEqual({
        value: (["", "+"].includes(sign) ? hundredths : -hundredths) / 100,
        shift: sign !== "",
      });
    }),
    SEEDED,
  );
});

test("any keys at all give a finite number or nothing", () => {
  const keys = fc.string({ unit: fc.constantFrom(..."0123456789.,+-=− ex%"), maxLength: 8 });
  fc.assert(
    fc.property(fc.oneof(keys, fc.string({ unit: "grapheme" })), (text) => {
      const typed = readTyped(text);
      return typed === null || (Number.isFinite(typed.value) && !/[a-z%]/i.test(text));
    }),
    { ...SEEDED, examples: [["9".repeat(400)]] },
  );
});
