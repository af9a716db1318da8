import { expect, test } from "vitest";
import { breachesOf } from "../../../../src/rules/penance/units/muster";

test("each casket may bring one support unit, within 3 hexes", () => {
  const squad = { unit: "squad", casket: "amen", distance: 3 };
  expect(breachesOf([squad, { unit: "drone", casket: "ledger", distance: null }])).toEqual([]);
  expect(breachesOf([squad, { unit: "drone", casket: "amen", distance: 4 }])).toEqual([
    { rule: "tooMany", casket: "amen", count: 2 },
    { rule: "tooFar", casket: "amen", unit: "drone", distance: 4 },
  ]);
});
