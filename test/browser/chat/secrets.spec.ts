import { typeInBar } from "../gestures";
import { expect, test } from "../harness";
import { forceDice, lastHeading, lastMessage, messages, snapping } from "../page-helpers";

test("players learn no true name or HP of a renamed enemy, and nothing of a hidden one", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  const player = await server.join("Player1");
  const log = player.locator("#sidebar");
  await gm.evaluate(async () => {
    const { tokens } = game.scenes.active;
    await tokens.getName("Toll Reaver").update({ name: "Shape in the fog" });
    await tokens.getName("Bellringer").update({ hidden: true });
  });

  await forceDice(gm, snapping(1, 2));
  await typeInBar(gm, "Shape in the fog", "-12");
  await expect(lastHeading(player)).toHaveText("Shape in the fog");
  await expect(lastMessage(gm)).toContainText("HP left");

  await typeInBar(gm, "Bellringer", "-12");
  await expect(log.getByText("privately rolled")).toBeVisible();
  await gm.evaluate(() =>
    game.penance.applyDamage(
      ["Bellringer", "Rift Hound"].map((name) => game.scenes.active.tokens.getName(name)),
      2,
    ),
  );
  await expect(lastMessage(player)).toContainText("Rift Hound");
  await lastMessage(gm).getByRole("button", { name: "Undo" }).click();
  await expect(messages(player).nth(1)).toContainText("Undone");

  const shown = await log
    .locator(".chat-message")
    .evaluateAll((rows) => rows.map((row) => row.outerHTML).join(""));
  expect(shown).not.toMatch(/Reaver|Bellringer|HP left|Right Index/i);
});
