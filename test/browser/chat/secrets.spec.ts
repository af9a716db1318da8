import { expect, GENERATIONS, test } from "../harness";
import {
  actOn,
  alarms,
  messages,
  forceDice,
  lastHeading,
  lastMessage,
  notice,
  snapping,
  systemOf,
} from "../page-helpers";
import { openActorSheet, setRollMode, typeInBar } from "../gestures";
import { CASKET, PILOT } from "../penance/support";

const messageWithId = (page, id) => page.locator(`#sidebar [data-message-id="${id}"]`);
for (const generation of GENERATIONS) {
  test(`each roll mode shows a message to just whom it should, on v${generation}`, async ({
    startServer,
  }) => {
    const server = await startServer({ generation });
    const [gm, author, bystander] = [
      await server.join("Gamemaster", { canvas: false }),
      await server.join("Player1", { canvas: false }),
      await server.join("Player2", { canvas: false }),
    ];

    for (const [mode, readers] of [
      ["public", [gm, author, bystander]],
      ["gm", [gm, author]],
      ["blind", [gm]],
      ["self", [author]],
    ]) {
      await setRollMode(author, mode);
      await forceDice(author, { 6: [6] });
      const id = await actOn(author, "rollGrit", PILOT, { modifier: 1 });
      for (const page of [gm, author, bystander]) {
        const message = messageWithId(page, id);
        await expect(message).toContainText(readers.includes(page) ? "Iron Will" : "privately rolled");
        if (!readers.includes(page))
          expect(await message.evaluate((row) => row.outerHTML)).not.toMatch(/penance|tone-|Grit|Iron/);
      }
    }

    await setRollMode(gm, "blind");
    await forceDice(gm, snapping(3));
    const hit = await actOn(gm, "applyDamage", CASKET, 12);
    await expect(messageWithId(author, hit)).not.toContainText("snaps");
    await expect(notice(author, `Something waits for ${PILOT}`)).toBeVisible();
    await (
      await openActorSheet(author, PILOT)
    )
      .getByRole("status")
      .getByRole("button", { name: "Roll Grit" })
      .click();
    await expect.poll(() => systemOf(gm, PILOT, "pending")).toEqual([]);
    expect([await alarms(gm), await alarms(bystander)]).toEqual([1, 0]);
  });
}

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
