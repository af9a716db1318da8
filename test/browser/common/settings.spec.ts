import { expect, test } from "../harness";
import { button, enter } from "../page-helpers";
import { openActorSheet, openTab } from "../gestures";
import { CASKET } from "../penance/support";

const stored = (tab, ...keys) =>
  tab.evaluate((keys) => keys.map((key) => game.settings.get("penance", key)), keys);

test("house rules are grouped, show only what the world uses, and save only what was changed", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  const set = (key, value) =>
    gm.evaluate(([key, value]) => game.settings.set("penance", key, value), [key, value]);
  const sheet = await openActorSheet(gm, CASKET);
  await expect(sheet.getByRole("tab", { name: "Deck" })).toBeVisible();
  await set("extent", "threads");
  await expect(sheet.getByRole("tab", { name: "Deck" })).toHaveCount(0);
  const compendia = await openTab(gm, "Compendia");
  await expect(button(compendia, "Weapons and Shields")).toBeVisible();
  await expect(button(compendia, "Equipment for Decks")).toHaveCount(0);

  await button(await openTab(gm, "Settings"), "Change the rules").click();
  const rules = gm.locator("#penance-house-rules");
  await expect(rules.locator("legend")).toHaveText(["Threads and Grit", "Combat"]);
  await enter(rules.getByLabel("Thread Snap threshold"), "0");
  await button(rules, "Save the rules").click();
  await expect.poll(() => stored(gm, "snapThreshold")).toEqual([10]);

  await rules.getByLabel("Thread Snap threshold").fill("12");
  // A second press keeps what has been typed.
  await button(gm, "Change the rules").press("Enter");
  await rules.getByLabel("Threads snap on").selectOption("4–6");
  await rules.getByLabel("Thread abilities").uncheck();
  await set("injuryTrack", "table");
  await button(rules, "Save the rules").click();
  await expect(rules).toHaveCount(0);
  await expect
    .poll(() => stored(gm, "snapThreshold", "snapOn", "threadAbilities", "injuryTrack"))
    .toEqual([12, 4, false, "table"]);
});
