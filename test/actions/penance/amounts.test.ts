import fc from "fast-check";
import { crew, world } from "../../fixtures/worlds";
import { act, call, CASKET, crewState, UNHURT } from "../../support/actions";
import { expect, test } from "../harness";

test.override({ world: world(crew(1)) });

const nested = (depth: number) => `${"(".repeat(depth)}1${")".repeat(depth)}`;

test("a formula with no total, or past a limit, is refused by name, and capitals do not matter", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  for (const [typed, message, dice] of [
    ["5/0", "“5/0” divides by zero."],
    ["1-5/0", "“1-5/0” divides by zero."],
    ["1d6/0", "“1d6/0” divides by zero."],
    ["0/(1d4-1)", "“0/(1d4-1)” divides by zero.", { 4: [1] }],
    [nested(11), "the most is 10 deep"],
    [nested(2000), "the most is 200 characters"],
  ]) {
    expect((await call(gm, "applyDamage", [CASKET, typed], dice)).message).toContain(message);
  }
  expect(crewState(server)).toEqual(UNHURT);

  await act(gm, "applyDamage", [CASKET, "2D6KH1"], { 6: [2, 5] });
  await act(gm, "applyDamage", [CASKET, nested(10)]);
  expect(crewState(server).hp).toBe(44 - 5 - 1);
});

test("any keys typed as damage deal a whole amount, or are refused by name and deal nothing", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  const unit = fc.constantFrom(..."0126dDkh()+-−*/ .,e!x@{<", "d6", "2d4", "１");
  const outcomes = new Set();
  for (const typed of fc.sample(fc.string({ unit, maxLength: 6, size: "max" }), { seed: 4, numRuns: 400 })) {
    const { id, refused, message } = await call(gm, "applyDamage", [CASKET, typed]);
    outcomes.add(refused ?? "dealt");
    if (id) {
      expect(Number.isInteger(crewState(server).hp), typed).toBe(true);
      await act(gm, "undo", [id]);
    } else {
      expect(refused, `${typed}: ${message}`).toMatch(/^(amount|tooManyDice)/);
    }
    expect(crewState(server), typed).toEqual(UNHURT);
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(["dealt", "amountUnreadable", "amountEmpty"]));
});
