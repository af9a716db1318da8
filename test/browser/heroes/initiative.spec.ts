import { expect, test } from "../harness";
import { addToCombat, nextTurn, openTab, pressInCombat } from "../table-actions";
import { cast, roxy } from "./cast";

test.use({ world: cast(roxy()) });

test("turns go by Agility, highest first, with no roll, round after round", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const order = () =>
    gm.evaluate(() => game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`));
  const BY_AGILITY = ["Roxy 4", "The Stranger 2", "Goon 1"];

  await addToCombat(gm, "Goon", "Roxy", "The Stranger");
  await pressInCombat(gm, "Roll All");
  await pressInCombat(gm, "Begin Combat");
  await expect.poll(order).toEqual(BY_AGILITY);
  await expect((await openTab(gm, "Combat")).getByRole("listitem")).toHaveText([/Roxy/, /Stranger/, /Goon/]);

  for (let turn = 0; turn < 3; turn++) await nextTurn(gm);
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
