import { expect, test } from "../harness";
import { button, field } from "../page-helpers";
import { closeHud, openActorSheet, typeInBar } from "../gestures";
import { messages, cast, forceD6, roxy, saved, statuses } from "./cast";

test.use({ world: cast(roxy({ guts: { value: 1 } })) });

test("damage typed into a token's bar calls for a Guts roll, and undo takes it all back", async ({
  server,
}) => {
  const [gm, player] = await Promise.all([
    server.join("Gamemaster"),
    server.join("Player1", { canvas: false }),
  ]);

  await test.step("an extra rolls at once, and only their own token suffers", async () => {
    // Floating text is gone in a moment, so it is noted as it appears.
    await gm.locator("#board").evaluate((board) => {
      window.floated = new Set();
      new MutationObserver(() => {
        for (const { textContent } of board.querySelectorAll(".scrolling-text")) floated.add(textContent);
      }).observe(board, { childList: true, subtree: true });
    });
    await forceD6(gm, "21");
    await typeInBar(gm, "Goon", "-3");
    await expect(messages(gm).last()).toContainText("Knocked out!");
    await expect.poll(() => gm.evaluate(() => [...floated])).toEqual(["Pow!", "Knocked out!"]);
    await expect.poll(() => statuses(gm, "Goon")).toEqual(["knockedOut"]);
    await expect.poll(() => gm.evaluate(() => game.actors.getName("Thug").system.condition)).toBe("up");
  });

  await test.step("a player rolls from the sheet, and sits out at 0", async () => {
    await typeInBar(gm, "Roxy", "-2");
    await closeHud(gm);
    await expect(button(messages(player), /^Roll Guts/)).toContainText("66.7% to stay conscious");
    const sheet = await openActorSheet(player, "Roxy");
    await forceD6(player, "3");
    await button(sheet, "Roll Guts").click();
    await expect(sheet).toContainText("Sitting out until the next scene");
    await expect(messages(player).nth(1)).toContainText("Nothing left for Roxy to roll");
    await expect.poll(() => statuses(gm, "Roxy")).toEqual(["sittingOut"]);
    expect(saved(server, "Roxy")).toMatchObject({ guts: { value: 0 }, condition: "out" });
  });

  await test.step("the next scene refills her Guts", async () => {
    const sheet = await openActorSheet(gm, "Roxy");
    await button(sheet, "Next scene").click();
    await expect(field(sheet, "Guts")).toHaveValue("6");
    await expect.poll(() => statuses(gm, "Goon")).toEqual([]);
  });

  await test.step("undo", async () => {
    await button(messages(gm).nth(3), "Undo").click();
    await expect.poll(() => statuses(gm, "Roxy")).toEqual(["sittingOut"]);
    await button(messages(gm).nth(1), "Undo").click();
    await expect.poll(() => statuses(gm, "Roxy")).toEqual([]);
    expect(saved(server, "Roxy")).toMatchObject({ guts: { value: 1 }, condition: "up", pending: [] });
    await expect.poll(() => statuses(gm, "Goon")).toEqual(["knockedOut"]);
  });
});
