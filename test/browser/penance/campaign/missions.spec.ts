import { actor, crew, world } from "../../../fixtures/worlds";
import { expect, test } from "../../harness";
import { actOn, button, field, forceDice, lastMessage, notice, systemOf } from "../../page-helpers";
import { dragEntry, openTab } from "../../gestures";
import { chooseOrder, crewRow, expectNoCost, expectRefusal } from "../windows";

const ODD_NAME = `<img src=x onerror=alert(1)> ${"Ż".repeat(170)}`;
const extras = (count: number) =>
  Array.from({ length: count }, (_, n) => actor("pilot", `Extra${n}`, [], {}));

test("the GM runs a mission for those who are picked, and cannot end it twice", async ({ startServer }) => {
  const server = await startServer({ generation: 14, world: world([...crew(1), ...crew(2), ...extras(2)]) });
  const [gm, player] = await Promise.all([
    server.join("Gamemaster", { canvas: false, viewport: { width: 1700, height: 900 } }),
    server.join("Player1", { canvas: false }),
  ]);
  await openTab(player, "Actors");
  await expect(button(player, "Missions")).toHaveCount(0);

  await button(await openTab(gm, "Actors"), "Missions").click();
  const missions = gm.locator("#penance-mission");
  await expect(missions.locator(".crew-row")).toHaveCount(2);
  await dragEntry(gm, "Actors", "Extra1", missions);
  await expect(crewRow(missions, "Extra1")).toContainText("No casket");
  await openTab(gm, "Chat");

  await missions.getByRole("checkbox", { name: "Pick Pilot2" }).uncheck();
  await missions.getByLabel("Mission name").fill(ODD_NAME);
  await button(missions, "Start the mission").click();
  await expect(missions.getByRole("status")).toContainText("The mission has started");
  await chooseOrder(missions, "End");
  await expectNoCost(server, async () => {
    await field(missions, "Pay for each").fill("1.5");
    await expectRefusal(missions, "pay must be a whole number");
  });
  await expect(crewRow(missions, "Pilot1")).toContainText(ODD_NAME);
  await expect(crewRow(missions, "Pilot2")).not.toContainText(ODD_NAME);
  await expect
    .poll(() => missions.locator(".muster").evaluate((box) => box.scrollWidth - box.clientWidth))
    .toBe(0);

  await chooseOrder(missions, "Check");
  await missions.getByRole("combobox", { name: "Trigger" }).selectOption({ label: "Capsule Breach" });
  await forceDice(gm, { 6: [6] });
  await button(missions, "Call for the check").click();
  // A pilot whom no player owns waits for nobody.
  await expect(lastMessage(gm)).toContainText("Shrug It Off");
  await expect(crewRow(missions, "Pilot1")).toContainText("Grit check for Capsule Breach");
  await button(crewRow(missions, "Pilot1"), "Waive").click();
  await expect(lastMessage(gm)).toContainText("Waived by the GM");

  await forceDice(gm, { 6: [1, 5] });
  await actOn(gm, "applyDamage", "Casket1", 44);
  await chooseOrder(missions, "End");
  await field(missions, "Pay for each").fill("70");
  await missions.getByRole("checkbox", { name: "Rescued: Pilot1" }).check();
  await expect(missions.getByRole("status")).toContainText("Pilot1 still has checks to roll");
  await forceDice(gm, { 6: [1], 10: [1] });
  await button(missions, "End the mission").click();
  await button(gm, "Let it through").click();
  await expect(missions.locator(".report")).toContainText("Healed Concussion");
  await expect.poll(() => systemOf(gm, "Pilot1", "credits")).toBe(70);
  await expect.poll(() => systemOf(gm, "Pilot2", "missions")).toBe(0);

  await expectNoCost(server, async () => {
    await chooseOrder(missions, "End");
    await expectRefusal(missions, "it has ended");
    await button(missions, "Pick none").click();
    await expectRefusal(missions, "Pick the pilots");
  });
  await button(lastMessage(gm), "Undo").click();
  await expect(missions.locator(".report")).toHaveCount(0);

  await button(missions, "6").click();
  await expect(button(missions, "6")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => player.evaluate(() => game.settings.get("penance", "snapOn"))).toBe(6);

  await missions.dispatchEvent("drop", { dataTransfer: await gm.evaluateHandle(() => new DataTransfer()) });
  await expect(notice(gm, "Only a pilot or a casket can be dropped here")).toBeVisible();
});
