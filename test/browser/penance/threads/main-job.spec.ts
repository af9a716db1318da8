import { expect, GENERATIONS, test } from "../../harness";
import { messages, forceDice, lastMessage, showTab, snapping, systemOf } from "../../page-helpers";
import { openActorSheet, openTokenSheet, token, typeInBar } from "../../gestures";
import { CASKET, openDamage, PILOT, severed, submitDamage, tokenActor } from "../support";

for (const generation of GENERATIONS) {
  test.describe(`v${generation}`, () => {
    test.use({ generation });

    test("the GM damages a token, a thread snaps, and the player rolls Grit", async ({ server }) => {
      const gm = await server.join("Gamemaster");
      const player = await server.join("Player1");
      const sheet = await openTokenSheet(player, CASKET);

      await forceDice(gm, snapping(3));
      await openDamage(gm, CASKET);
      await submitDamage(gm, "12");

      await expect(messages(player)).toHaveCount(1);
      await expect(lastMessage(player)).toContainText("Right Middle snaps");
      await expect(lastMessage(player)).toContainText("32 HP left");
      await expect(sheet.getByRole("spinbutton", { name: "HP" })).toHaveValue("32");
      await expect(sheet.locator('.thread-row[data-thread="3"]')).toContainText("Severed");
      await expect(sheet.locator(".thread-summary")).toContainText("Minor disability");
      await expect(token(player, CASKET).getByRole("img", { name: "Thread lost" })).toBeVisible();
      await expect
        .poll(() => player.evaluate(() => sandbox.sounds.some((sound) => /snap/.test(sound.src ?? sound))))
        .toBe(true);
      await expect
        .poll(() =>
          gm.evaluate(() => game.messages.contents.at(-1).rolls.map((roll) => [roll.formula, roll.total])),
        )
        .toEqual([
          ["1d6", 5],
          ["1d10", 3],
        ]);

      // 13 + 1 misses 15; 2 + 1 is a Full Wound; the first card of the deck is Concussion.
      await forceDice(player, { 20: [13], 6: [2], 10: [1] });
      await sheet.getByRole("status").getByRole("button", { name: "Roll Grit" }).click();

      await expect(lastMessage(gm)).toContainText("Nerve shock: loses the next turn");
      await expect(lastMessage(gm)).toContainText("Full Wound");
      await expect(messages(gm).first()).toContainText(`Answered by ${PILOT}`);
      await showTab(sheet, "Grit");
      await expect(sheet.locator(".wound-card.face-up")).toHaveText(/Concussion/);
      await expect(sheet.getByRole("note", { name: /Maximum SP 4/ })).toBeVisible();
      await expect.poll(() => systemOf(gm, PILOT, "snaps")).toBe(1);
      await expect.poll(() => systemOf(gm, PILOT, "pending")).toEqual([]);
    });

    test("an unlinked enemy's thread snaps on its token alone, and waits on nobody", async ({ server }) => {
      const gm = await server.join("Gamemaster");
      const before = await tokenActor(gm, "Toll Reaver");

      await forceDice(gm, snapping(7));
      await typeInBar(gm, "Toll Reaver", "-10");

      await expect(lastMessage(gm)).toContainText("Left Index snaps");
      await expect(lastMessage(gm).locator(".prompt, .standing")).toHaveCount(0);
      await expect.poll(() => tokenActor(gm, "Toll Reaver")).toEqual({ ...before, hp: before.hp - 10 });
      await expect.poll(() => severed(gm, before.uuid)).toEqual([7]);
      await expect.poll(() => severed(gm, "Toll Reaver")).toEqual([]);
      await expect.poll(() => systemOf(gm, "Toll Reaver", "hp.value")).toBe(before.hp);
    });
  });
}

test("a free Grit check takes one click, or a trigger and a modifier with Shift", async ({ server }) => {
  const player = await server.join("Player1");
  const sheet = await openActorSheet(player, PILOT);
  const roll = sheet.getByRole("button", { name: "Roll Grit" });
  await expect(sheet.locator(".chance .fraction")).toHaveText(["1/3", "1/3", "1/3", ""]);

  await forceDice(player, { 6: [5] });
  await roll.dblclick();
  await expect(lastMessage(player)).toContainText("Shrug It Off");
  await expect.poll(() => systemOf(player, CASKET, "heat.value")).toBe(1);

  await roll.click({ modifiers: ["Shift"] });
  const dialog = player.locator(".penance-window");
  await dialog.getByLabel("Trigger").selectOption("Capsule Breach");
  await dialog.getByLabel("Modifier").fill("2");
  await expect(dialog.locator(".chance .fraction")).toHaveText(["", "1/3", "1/3", "1/3"]);
  await forceDice(player, { 6: [5] });
  await dialog.getByRole("button", { name: "Roll Grit" }).click();

  await expect(lastMessage(player)).toContainText("Iron Will");
  await expect(lastMessage(player)).toContainText(
    "Grit check for Capsule Breach. Rolled 5, +1 Grit, +2 Situation.",
  );
  await expect(messages(player)).toHaveCount(2);
});
