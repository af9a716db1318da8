import { openTab } from "../gestures";
import { expect, test } from "../harness";
import { actOn } from "../page-helpers";
import { CASKET } from "../penance/support";

test("with the chat tab closed, a hit pops up over the map and bookkeeping does not", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await openTab(gm, "Combat");
  // A pop-up's time must not run out while it is looked at.
  await gm.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (task, delay, ...rest) => (delay === 5000 ? 0 : setTimeout(task, delay, ...rest));
  });
  await actOn(gm, "startTurn", CASKET);
  await actOn(gm, "applyDamage", CASKET, 3);

  const popUps = gm.locator("#chat-notifications .chat-message");
  await expect(popUps).toHaveCount(2);
  await expect(popUps.first()).toBeHidden();
  await expect(popUps.last()).toBeVisible();
  await expect(popUps.last()).toContainText("HP left");
  await openTab(gm, "Chat");
  await expect(gm.locator("#sidebar .penance-message.routine")).toBeVisible();
});
