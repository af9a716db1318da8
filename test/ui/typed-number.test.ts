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
