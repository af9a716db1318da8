import { armedCrew, battlefield, NORTH, placed } from "../../../fixtures/battlefield";
import { actor } from "../../../fixtures/worlds";
import { openActorSheet, openTab } from "../../gestures";
import { expect, test } from "../../harness";
import { button, field, forceDice, showTab, systemOf } from "../../page-helpers";
import { chooseOrder } from "../windows";

const town = { ...actor("settlement", "Ashfall", [], { scrap: 4 }), ownership: { default: 3 } };
test.use({
  world: battlefield(
    [...armedCrew(1), ...armedCrew(2), town],
    [placed("Casket1", 7, NORTH), placed("Casket2", 8, NORTH)],
  ),
});

test("a GM and two players go from a mission through its results and the settlement to the next", async ({
  server,
}) => {
  const [gm, ada, bo] = await Promise.all([
    server.join("Gamemaster"),
    server.join("Player1", { canvas: false }),
    server.join("Player2", { canvas: false }),
  ]);
  const [gms, adas, bos] = [gm, ada, bo].map((page) => page.locator(".penance-settlement"));
  const step = (sheet, id: string) => sheet.locator(`.phase-step[data-step="${id}"]`);

  await openActorSheet(gm, "Ashfall");
  await button(gms, "Enlist Pilot1 and Pilot2").click();
  await expect(step(gms, "return")).toBeVisible();

  // The mission, with the main and the secondary objective met: 150 Credits each.
  await button(await openTab(gm, "Actors"), "Missions").click();
  const missions = gm.locator("#penance-mission");
  await button(missions, "Start the mission").click();
  await chooseOrder(missions, "End");
  await missions.getByLabel("Secondary objective, +50").check();
  await button(missions, "End the mission").click();
  await expect(ada.locator(".penance-results")).toContainText("Paid 150 Credits");
  await button(ada.locator(".penance-results"), "Go to the settlement").click();
  await expect(step(adas, "return")).toBeVisible();
  await expect(adas.locator('[data-action="takeStep"]')).toHaveCount(0);
  await button(missions, "Go to the settlement").first().click();

  // Salvage 3 + 2 gives 2 Scrap and 20 Credits each, and the main objective a Coolant Canister.
  await forceDice(gm, { 6: [3, 4], 20: [6], 100: [30] });
  await button(gms, "Bring them home").click();
  await button(gm.locator(".penance-return"), "Roll salvage and loot").click();
  await expect(step(bos, "return")).toContainText(/\+40 Credits and \+2 Scrap.*Coolant Canister/s);

  // Upkeep is 35. A double click settles it once, and the undo takes that back.
  await button(gms, "Settle the accounts").dblclick();
  await expect.poll(() => systemOf(gm, "Pilot1", "credits")).toBe(152);
  await button(gms, "Undo: Income").click();
  await expect.poll(() => systemOf(gm, "Pilot1", "credits")).toBe(170);
  await button(gms, "Settle the accounts").click();
  await button(gms, "Roll the event").click();
  await expect(step(adas, "event")).toContainText("Quiet Days");

  // Both players have the Forge chosen. Whoever is second no longer finds it on offer.
  for (const [page, sheet] of [
    [ada, adas],
    [bo, bos],
  ] as const) {
    await button(sheet, /^Build/).click();
    await page
      .locator(".penance-offers")
      .getByRole("radio", { name: /^Forge/ })
      .check();
  }
  await button(ada.locator(".penance-offers"), "Build").click();
  await expect(bo.locator(".penance-offers").getByRole("radio", { name: /^Forge/ })).toHaveCount(0);
  await expect(button(bo.locator(".penance-offers"), "Build")).toBeDisabled();

  // The phase is where it was after a reload.
  await server.reload(bo);
  await openActorSheet(bo, "Ashfall");
  await button(bos, /^Craft/).click();
  await bo.getByRole("textbox", { name: "Search" }).fill("dagger");
  await bo.getByRole("radio", { name: /^Dagger/ }).check();
  await Promise.all([button(bo.locator(".penance-offers"), "Craft").click(), button(adas, /^Rest/).click()]);
  await expect(step(gms, "actions")).toContainText(
    /Pilot1.*52 Credits.*Build.*Rest.*Pilot2.*Craft.*Unspent/s,
  );
  await expect(button(adas, /^Scavenge/)).toBeDisabled();
  await expect(field(gms, "Scrap")).toHaveValue("1");
  await showTab(bos, "Stores");
  await expect(bos.locator(".town-row")).toHaveText([/Dagger.*With Pilot2/s, /Coolant Canister/]);
  await showTab(adas, "Buildings");
  await expect(adas.getByRole("img", { name: /Forge, Free plot/ })).toBeVisible();
  await showTab(adas, "Phase");

  // Dice 3, 5, 5 and 2 give three Outriders and a wolf.
  await button(gms, "Pass the days").click();
  await forceDice(gm, { 6: [3, 5, 2, 1, 1, 1, 1, 1, 1], 12: [5, 8, 9] });
  await button(gms, "Roll the offers").click();
  await expect(adas.locator(".mission-card")).toHaveCount(3);
  await expect(adas).not.toContainText("Outrider");
  await button(gms.locator(".mission-card", { hasText: "3 × Nomad Outrider" }), "Choose").click();
  await expect(gms).toContainText("4 enemies are on Field.");
  await expect(adas.locator(".mission-card")).toHaveText([/Medium.*Nomad Collective/s]);
  await button(gms, "Set out").click();
  await button(missions, "Start the mission").click();
  await expect(missions.getByRole("status")).toContainText("The mission has started");
});
