import { casket, world } from "../../../fixtures/worlds";
import { chooseFromMenu, closeWindow, dragEntry, openActorSheet, sidebarEntry } from "../../gestures";
import { expect, test } from "../../harness";
import { button, enter, field, notice, showTab } from "../../page-helpers";

test("a GM copies a card, changes it and drops it on a casket, which keeps it without the Item", async ({
  startServer,
}) => {
  const server = await startServer({ world: world([casket("Vigil"), casket("Blank")]) });
  const gm = await server.join("Gamemaster");
  await gm.evaluate(async () => {
    const pack = game.packs.get("penance.cards");
    const item = await game.items.importFromCompendium(pack, pack.index.getName("Righteous Wrath")._id);
    await item.update({ name: "<b>Wrath</b>" });
    await game.penance.cards.build(game.actors.getName("Vigil"), { force: true });
    await item.sheet.render({ force: true });
  });
  const sheet = gm.locator(".penance-card-sheet");
  const text = sheet.locator(".card-text");
  const choose = (name: string, label: string) =>
    sheet.getByRole("combobox", { name, exact: true }).selectOption({ label });
  await expect(sheet.locator(".card-name")).toHaveText("<b>Wrath</b>");

  await enter(field(sheet, "Steps 1: Damage"), "7");
  await expect(text).toContainText("Attack for 7 damage.");
  await choose("Add to Steps", "Draw");
  await expect(text).toContainText("Draw 1 card.");
  await choose("Kind of Steps 2", "Recover");
  await button(sheet, "Move Steps 2 up").click();
  await expect(text).toContainText("Recover 1 card. Attack for 7 damage.");

  await enter(field(sheet, "Range: from"), "4");
  await expect(notice(gm, "The nearest hex cannot be further")).toBeVisible();
  await expect(field(sheet, "Range: from")).toHaveValue("1");
  await button(sheet, "Remove Range").click();
  await expect(sheet.getByRole("alert")).toHaveText("A card with a target needs a range.");
  await choose("More for Card", "Range");
  await expect(sheet.getByRole("alert")).toHaveCount(0);
  await gm.evaluate(async () => void (await game.items.contents[0].sheet.close()));

  const casketSheet = await openActorSheet(gm, "Vigil");
  await dragEntry(gm, "Items", "<b>Wrath</b>", casketSheet);
  await expect(notice(gm, "<b>Wrath</b> is in the deck of Vigil.")).toBeVisible();
  await showTab(casketSheet, "Deck");
  await casketSheet.locator('[data-action="buildDeck"]').first().click();
  const builder = gm.locator(".penance-deck-builder");
  await builder.locator('[name="search"]').fill("<b>");
  await expect(builder.getByRole("checkbox", { name: /<b>Wrath/ })).toBeChecked();
  await button(builder, "Print").click();
  await expect(gm.frameLocator(".penance-print-frame").locator(".card-name").last()).toHaveText(
    "<b>Wrath</b>",
  );
  await closeWindow(builder);

  const saved = gm.waitForEvent("download");
  await chooseFromMenu(await sidebarEntry(gm, "Actors", "Vigil"), "Export Data");
  await gm.evaluate(async () => {
    await game.items.contents[0].delete();
    await game.actors.getName("Vigil").delete();
  });
  await chooseFromMenu(await sidebarEntry(gm, "Actors", "Blank"), "Import Data");
  await gm.getByLabel("Source data").setInputFiles(await (await saved).path());
  await button(gm, "Import").click();
  await expect(await sidebarEntry(gm, "Actors", "Vigil")).toBeVisible();
  const moved = await gm.evaluate(async () => {
    const { cards } = game.penance;
    const copy = game.actors.getName("Vigil");
    const { id } = cards.piles(copy).deck.find(({ key }) => key.startsWith("custom-"));
    return (await cards.move(copy, [id], "discard")).events[0];
  });
  // The ten universal cards, and this one.
  expect(moved).toMatchObject({ hp: 11, cards: [{ name: "<b>Wrath</b>" }] });
});
