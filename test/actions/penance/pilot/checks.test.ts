import { CASKET, PILOT } from "../../../fixtures/starter";
import { expect, test } from "../../harness";
import { actOn, forceDice, woundsOf } from "../../support";

test("with checks set to roll at once, the hit's message tells the whole chain", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await gm.evaluate(() => game.settings.set("penance", "checks", "atOnce"));
  await actOn(gm, "changeHeat", CASKET, 9);

  // The snap; a Shrug It Off, whose Heat reaches 10 and frays another thread; and a Full Wound for that one.
  await forceDice(gm, { 6: [5, 5, 6, 1], 10: [3, 1, 8, 4], 20: [20, 20] });
  const hit = await actOn(gm, "applyDamage", CASKET, 12);

  await expect
    .poll(() => gm.texts(`[data-message-id="${hit}"] .major strong`))
    .toEqual(["Right Middle snaps", "Shrug It Off", "Left Middle snaps", "Full Wound"]);
  expect(await gm.texts(`[data-message-id="${hit}"] .prompt`)).toEqual([]);
  expect(await woundsOf(gm, PILOT)).toEqual(["Dislocated Shoulder"]);
});
