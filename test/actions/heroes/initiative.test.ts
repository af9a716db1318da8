import { cast, roxy } from "../../fixtures/heroes";
import { expect, test } from "../harness";
import { stepCombat } from "../support";

test.override({ world: cast(roxy()) });

test("turns go by Agility, highest first, with no roll, round after round", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const order = () =>
    gm.evaluate(() => game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`));
  const BY_AGILITY = ["Roxy 4", "The Stranger 2", "Goon 1"];

  await gm.evaluate(
    async (names) => {
      for (const name of names) await game.scenes.active.tokens.getName(name).toggleCombatant();
    },
    ["Goon", "Roxy", "The Stranger"],
  );
  await stepCombat(gm, "rollAll");
  await stepCombat(gm, "startCombat");
  await expect.poll(order).toEqual(BY_AGILITY);
  await expect
    .poll(() => gm.texts("#combat li"))
    .toEqual([/Roxy/, /Stranger/, /Goon/].map((name) => expect.stringMatching(name)));

  for (let turn = 0; turn < 3; turn++) await stepCombat(gm, "nextTurn");
  await expect
    .poll(() => gm.evaluate(() => [game.combat.round, game.combat.combatant.name]))
    .toEqual([2, "Roxy"]);
  expect(await order()).toEqual(BY_AGILITY);
  expect(
    await gm.evaluate(
      () => game.messages.contents.flatMap(({ rolls }) => rolls.flatMap(({ dice }) => dice)).length,
    ),
  ).toBe(0);
});

test("raised Agility counts from the next round, and until then a typed initiative stands", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  await gm.evaluate(async () => {
    for (const name of ["Roxy", "The Stranger"])
      await game.scenes.active.tokens.getName(name).toggleCombatant();
    await game.combat.combatants.getName("The Stranger").update({ initiative: 4.5 });
  });
  const initiatives = () => gm.evaluate(() => game.combat.turns.map(({ initiative }) => initiative));
  await stepCombat(gm, "startCombat");
  expect(await initiatives()).toEqual([4.5, 4]);

  await gm.evaluate(
    async () => void (await game.actors.getName("Roxy").update({ "system.attributes.agility": 5 })),
  );
  await stepCombat(gm, "nextRound");
  expect(await initiatives()).toEqual([5, 4.5]);
});
