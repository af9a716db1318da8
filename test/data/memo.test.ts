import { expect, test } from "vitest";
import { atAGlance, oncePerGlance } from "../../src/data/memo";

test("a document is read once in a glance, and afresh after it, even if it threw", () => {
  const actor = { hp: 44 };
  const read = oncePerGlance((source) => ({ ...source }));

  atAGlance(() => expect(read(actor)).toBe(atAGlance(() => read(actor))));
  expect(() =>
    atAGlance(() => {
      throw new Error(String(read(actor).hp));
    }),
  ).toThrow("44");
  actor.hp = 32;
  expect([read(actor), atAGlance(() => read(actor))]).toEqual([{ hp: 32 }, { hp: 32 }]);
});
