import { CASKET } from "../../../fixtures/starter";
import { expect, test } from "../../harness";
import { actOn, alarms, forceDice, snapping, systemOf } from "../../support";

test("the compendium's macros act on the selected token", async ({ server }) => {
  const gm = await server.join("Gamemaster", { canvas: true });
  await forceDice(gm, { 10: [6] });
  await gm.evaluate(async (name) => {
    canvas.scene.tokens.getName(name).object.control();
    const macros = await game.packs.get("penance.macros").getDocuments();
    await macros.find(({ name }) => /dramatic/i.test(name)).execute();
  }, CASKET);
  await expect.poll(async () => (await gm.chat()).at(-1)).toContain("Left Thumb snaps");
});

test("the alarm follows the 3D dice, and an animation that never ends holds nothing up", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  await gm.evaluate(() => {
    window.landings = [];
    game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise((resolve) => landings.push(resolve)) };
  });

  await forceDice(gm, snapping(3, 4, 5));
  await actOn(gm, "applyDamage", CASKET, 12);
  expect([await systemOf(gm, CASKET, "hp.value"), await alarms(gm)]).toEqual([32, 0]);
  await gm.evaluate(() => landings[0]());
  await server.wait(100);
  expect(await alarms(gm)).toBe(1);

  await actOn(gm, "applyDamage", CASKET, 12);
  expect([await systemOf(gm, CASKET, "hp.value"), await alarms(gm)]).toEqual([20, 1]);
  await server.wait(6000);
  expect(await alarms(gm)).toBe(2);

  await gm.evaluate(() => game.settings.set("penance", "alarm", false));
  await actOn(gm, "applyDamage", CASKET, 12);
  await server.wait(6000);
  expect(await alarms(gm)).toBe(2);
});
