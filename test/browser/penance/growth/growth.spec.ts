import { crew, world } from "../../../fixtures/worlds";
import { openTab } from "../../gestures";
import { expect, LAPTOP, test } from "../../harness";
import { actOn, button, forceDice, showTab } from "../../page-helpers";
import { chooseOrder, openMissions, sheetOf } from "../windows";

test.use({ world: world(crew(1, { missions: 2, xp: 150, faction: "dwarves" })) });

test("a GM rolls who a new pilot is, and changes two parts", async ({ server }) => {
  const gm = await server.join("Gamemaster", { canvas: false, viewport: LAPTOP });
  await button(await openTab(gm, "Actors"), "New crew").click();
  const builder = gm.locator(".penance-crew-builder");
  const part = (name: string) => builder.getByRole("combobox", { name, exact: true });
  await builder.getByRole("textbox", { name: "Pilot's name" }).fill("Wren");

  await forceDice(gm, { 20: [11, 14, 9, 4], 100: [24] });
  await button(builder, "Roll who they are").click();
  await expect(part("Trait")).toHaveValue("simple-traits/reckless");
  await expect(button(builder, "Make the crew")).toBeInViewport();
  await forceDice(gm, { 20: [6] });
  await button(builder, "Roll again: Trait").click();
  await expect(part("Trait")).toHaveValue("simple-traits/cautious");
  await part("Second trait").selectOption({ label: "Void Walker (complex)" });
  await button(builder, "Make the crew").click();
  await expect(builder).toHaveCount(0);

  const sheet = await sheetOf(gm, "Wren");
  await showTab(sheet, "Scars");
  await expect(sheet).toContainText(/Cautious.*Void Walker/s);
  await expect(sheet.locator(".growth")).toHaveCount(0);
  await showTab(sheet, "Record");
  await expect(sheet.getByRole("textbox", { name: "Background" })).toHaveValue(/^Priest/);
});

test("a player rolls what a mission earned, and the chronicle outlives the chat", async ({ server }) => {
  const gm = await server.join("Gamemaster", { viewport: LAPTOP });
  const player = await server.join("Player1", { canvas: false, viewport: LAPTOP });
  await gm.evaluate(async () => {
    await game.settings.set("penance", "growth", "on");
    await game.settings.set("penance", "soulstoneEnergy", true);
    await game.penance.startMission(game.actors.getName("Pilot1"), { name: "Gallowmere" });
  });
  const missions = await openMissions(gm);
  await chooseOrder(missions, "End");
  await missions.getByRole("checkbox", { name: "A boss was fought" }).check();
  await button(missions, "End the mission").click();

  const results = player.locator(".penance-results");
  await expect(results).toContainText(/\+175 XP.*−5 Energy/s);
  await forceDice(player, { 6: [5], 4: [4], 20: [20] });
  await button(results, "Roll the skill").dblclick();
  await expect(results).toContainText("Skill: Heat Sink Upgrade");
  await button(results, "Roll the scar").click();
  await button(results, "Choose the scar").click();
  const choice = player.locator(".penance-growth-choice");
  await choice.getByRole("radio", { name: "Quick Draw" }).check();
  await button(choice, "Take Quick Draw").click();
  await expect(results).toContainText("Scar: Quick Draw");
  await expect(results.getByRole("button", { name: /the (scar|skill)/ })).toHaveCount(0);

  await actOn(gm, "grantBargain", "Pilot1", "runic-infusion");
  await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
  await player.keyboard.press("Escape");
  await expect(results).toHaveCount(0);
  const sheet = await sheetOf(player, "Pilot1");
  await showTab(sheet, "Scars");
  await button(sheet, "Chronicle").click();
  await expect(player.locator(".penance-chronicle")).toContainText(
    /1\. Gallowmere.*Victory.*Heat Sink Upgrade.*Quick Draw.*Runic Infusion/s,
  );
});
