import { recorded } from "../../support/actions";
import { expect, test } from "../harness";

test("each of the compendium's macros gives one order for two presses", async ({ server }) => {
  const gm = await server.join("Gamemaster", { canvas: true });
  const orders = {
    "Call for Grit": "callCheck",
    "Roll Grit": "rollPending",
    "Heavy Hit": "damage",
    "Dramatic Snap": "snapThread",
    "Roll Waiting Checks": "rollPending",
    Overcharge: "overcharge",
    "Vent Heat": "vent",
    "Thread Rebellion": "threadRebellion",
  };
  await gm.evaluate(async (names) => {
    const token = game.scenes.active.tokens.getName("Last Vigil");
    token.object.control();
    await token.actor.update({ "system.heat.value": 2 });
    // Grit is passed, the hit snaps nothing, and then the pinky snaps and its checks are passed.
    sandbox.forceDice({ 6: [6, 1, 6], 10: [5], 20: [20] });
    const macros = await game.packs.get("penance.macros").getDocuments();
    for (const name of names) {
      const macro = macros.find((one) => one.name === name);
      await macro.execute();
      await macro.execute();
    }
  }, Object.keys(orders));
  expect(recorded(server)).toEqual(Object.values(orders));
});
