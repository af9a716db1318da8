import { expect, test } from "../../harness";
import { actOn, button, forceDice, lastMessage, systemOf } from "../../page-helpers";
import { closeWindow, dragToken, targetTokens } from "../../gestures";
import {
  chances,
  drawnFinger,
  expectNoCost,
  expectRefusal,
  northOf,
  sheetOf,
  threadOf,
  windowFrom,
} from "../windows";

const SPLICER = "Brannoch Coalhand"; // Player2's, with Repair 4

test("a player patches an ally's casket from the next hex, and then brings its pilot out", async ({
  server,
}) => {
  const [gm, player] = await Promise.all([server.join("Gamemaster"), server.join("Player2")]);
  await actOn(gm, "setThread", "Last Vigil", 3, "severed");
  await actOn(gm, "setThread", "Last Vigil", 8, "severed");
  await gm.evaluate(() => game.scenes.active.tokens.getName("Patient Grave").update({ hidden: true }));
  await expect.poll(() => player.evaluate(() => game.actors.getName("Last Vigil").isOwner)).toBe(false);
  await targetTokens(player, "Winter Briar");

  const sheet = await sheetOf(player, SPLICER);
  const repair = await windowFrom(sheet, "Field repair");
  const casket = repair.getByRole("combobox", { name: "Casket" });
  await expectNoCost(server, async () => {
    // The target comes first. Neither the hidden ally nor any enemy is there.
    await expect(casket.locator("option")).toHaveText(["Winter Briar", "Last Vigil", "Anvil's Oath"]);
    await expectRefusal(repair, "No thread of Winter Briar is severed");
    await casket.selectOption({ label: "Last Vigil" });
    await expect(repair.locator(".distance")).toContainText("2 hexes");
    await expectRefusal(repair, "Last Vigil is too far: 2 hexes away");
  });

  await dragToken(gm, "Anvil's Oath", await northOf(gm, "Last Vigil", 1));
  await expect(repair.locator(".distance")).toContainText("1 hex");
  // 1d20 + 4 reaches 12 on thirteen faces, 8–11 on four, and less on three.
  await expect(chances(repair)).toHaveText(["65%", "20%", "15%"]);
  await drawnFinger(repair, 8).click();
  await expect(repair.getByRole("radio", { name: "Left Middle" })).toBeChecked();
  await forceDice(player, { 20: [8] });
  await button(repair, "Roll Repair").click();
  await expect(lastMessage(gm)).toContainText(`${SPLICER} patches the Left Middle`);
  await expect(repair).toHaveCount(0);
  await expect.poll(() => threadOf(gm, "Last Vigil", 8)).toMatchObject({ state: "fragile" });

  await windowFrom(sheet, "Field repair");
  await casket.selectOption({ label: "Last Vigil" });
  await forceDice(player, { 20: [3] });
  await button(repair, "Roll Repair").click();
  await expect(repair).toHaveCount(0);
  await windowFrom(sheet, "Field repair");
  await casket.selectOption({ label: "Last Vigil" });
  await expectRefusal(repair, "The Right Middle thread of Last Vigil is beyond field repair");
  await closeWindow(repair);

  const rescue = await windowFrom(sheet, "Extract an ally");
  await casket.selectOption({ label: "Last Vigil" });
  await expectRefusal(rescue, "Nobody is waiting to be brought out of Last Vigil");
  await forceDice(gm, { 6: [1, 2] });
  await actOn(gm, "applyDamage", "Last Vigil", 44);
  await expect(rescue).toContainText("2 turns left");
  await button(rescue, "Bring the pilot out").click();
  await expect(lastMessage(gm)).toContainText("The pilot is brought out in time");
  await expect.poll(() => systemOf(gm, "Sister Ysolde", "morale")).toBe(2);
});

test("in a fight a repair takes an ally's whole turn, and a GM can let through what the rules refuse", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  for (const thread of [1, 2]) await actOn(gm, "setThread", "Last Vigil", thread, "severed");
  await dragToken(gm, "Anvil's Oath", await northOf(gm, "Last Vigil", 1));
  await gm.evaluate(async () => {
    const scene = game.scenes.active;
    const combatants = ["Anvil's Oath", "Last Vigil"].map((name, place) => {
      const { id, actorId } = scene.tokens.getName(name);
      return { tokenId: id, actorId, sceneId: scene.id, initiative: 10 - place };
    });
    await (await Combat.create({ scene: scene.id, combatants })).startCombat();
  });

  const sheet = await sheetOf(gm, "Last Vigil");
  const repair = await windowFrom(sheet, "Repair the Right Index thread");
  const repairer = repair.getByRole("combobox", { name: "Repairer" });
  await expect(repairer.locator(":checked")).toHaveText(SPLICER);
  await forceDice(gm, { 20: [4] });
  await button(repair, "Roll Repair").click();
  await expect(repair).toHaveCount(0);
  await expect.poll(() => threadOf(gm, "Last Vigil", 2)).toMatchObject({ state: "failing" });
  await expect.poll(() => systemOf(gm, "Anvil's Oath", "sp.value")).toBe(0);
  await expect.poll(() => systemOf(gm, SPLICER, "vulnerable")).toBe(true);

  await windowFrom(sheet, "Repair the Right Thumb thread");
  await expectNoCost(server, async () => {
    await expect(repair.getByRole("status")).toContainText("That takes a whole turn");
    await repairer.selectOption({ label: "Ilyrae Thornwake" });
    await expect(repair.getByRole("status")).toContainText("needs Repair 1 or more");
    await repairer.selectOption({ label: "Sister Ysolde" });
    await expect(repair.getByRole("status")).toContainText("cannot repair their own casket during a fight");
    await button(repair, "Roll Repair").click();
    await button(gm, "Leave it").click();
    await expect(button(gm, "Leave it")).toHaveCount(0);
  });
  await forceDice(gm, { 20: [12] });
  await button(repair, "Roll Repair").click();
  await button(gm, "Let it through").click();
  await expect(lastMessage(gm)).toContainText("Sister Ysolde patches the Right Thumb");
});
