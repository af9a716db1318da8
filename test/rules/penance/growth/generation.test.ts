import fc from "fast-check";
import { expect, test } from "vitest";
import { drive } from "../../../../src/rules/core/dice";
import { recruitFrom, rollOrigins } from "../../../../src/rules/penance/growth/generation";
import { tables } from "./support";

function rolled(faces: number[], ...rest) {
  const sides: number[] = [];
  const origins = drive(rollOrigins(tables, ...rest), (request) => [faces[sides.push(request.sides) - 1]]);
  return { origins, sides };
}

test("a pilot is rolled in the order of the game's tables", () => {
  const { origins, sides } = rolled([11, 14, 6, 9, 24, 4], {}, "simple-traits");
  expect(sides).toEqual([20, 20, 20, 20, 100, 20]);
  expect(origins).toMatchObject({
    background: "priest",
    traits: ["simple-traits/reckless", "simple-traits/cautious"],
    motivation: "faith",
    appearance: "tattooed",
  });
  expect(recruitFrom(tables, "church", origins)).toMatchObject({ morale: 2, wounds: [] });
});

test("a 20 gives two other traits, and a repeat is rolled again", () => {
  const kept = { background: "", motivation: "", quirk: "", appearance: "" };
  const { origins, sides } = rolled([20, 3, 3, 3], kept);
  expect(sides).toEqual([20, 20, 20, 18]);
  expect(origins.traits).toEqual(["simple-traits/iron-will", "simple-traits/battle-scars"]);
  expect(recruitFrom(tables, "elves", origins)).toMatchObject({ morale: 1, wounds: ["crackedRib"] });
  expect(recruitFrom(tables, "ossuarium", origins).wounds).toEqual([]);
});

test("whatever the dice, a pilot has each trait once", () => {
  const dice = fc.infiniteStream(fc.constantFrom(0, 0.05, 0.999));
  const property = fc.property(dice, (stream) => {
    const origins = drive(rollOrigins(tables, {}, "simple-traits"), ({ sides }) => [
      1 + Math.floor(stream.next().value * sides),
    ]);
    expect(recruitFrom(tables, "", origins).qualities.map(({ key }) => key)).toEqual(origins.traits);
  });
  fc.assert(property, { seed: 1 });
});
