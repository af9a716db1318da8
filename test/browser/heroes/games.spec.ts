import type { Page } from "@playwright/test";
import { expect, test } from "../harness";
import { button, enter, field } from "../page-helpers";
import { closeWindow, openActorSheet, openTab } from "../gestures";
import { cast, roxy } from "./cast";

test.use({ world: cast(roxy(), "penance") });

async function offered(gm: Page, kind: "Actor" | "Item") {
  await button(await openTab(gm, `${kind}s`), `Create ${kind}`).click();
  const dialog = gm.getByRole("dialog");
  await expect(dialog).toBeVisible();
  const types = await dialog.locator("option").evaluateAll((options) => options.map(({ value }) => value));
  await closeWindow(dialog);
  return types.sort().join(" ");
}

async function menus(gm: Page) {
  const compendia = await openTab(gm, "Compendia");
  return {
    weapons: await button(compendia, "Weapons and Shields").count(),
    abilities: await button(compendia, "Abilities and Skills").count(),
    items: await offered(gm, "Item"),
    actors: await offered(gm, "Actor"),
    tools: await button(gm, "Scenes and rewards").count(),
  };
}

test("the Game setting hides the other game's types, compendia and tools, and no stored actor", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  const { actors } = server.dump();
  const play = async (games: string) => {
    await gm.evaluate((games) => game.settings.set("penance", "games", games), games);
    await server.reload(gm);
  };

  await expect
    .poll(() => menus(gm))
    .toEqual({
      weapons: 1,
      abilities: 0,
      items: "card equipment trait weapon wound",
      actors: "casket pilot settlement support",
      tools: 0,
    });
  const sheet = await openActorSheet(gm, "Roxy");
  await sheet.getByRole("tab", { name: "Creation" }).click();
  await expect(button(sheet, "Add Stealth")).toBeVisible();

  await play("heroes");
  await expect
    .poll(() => menus(gm))
    .toEqual({ weapons: 0, abilities: 1, items: "ability", actors: "hero", tools: 2 });
  await expect((await openActorSheet(gm, "Warden")).getByRole("textbox", { name: "Name" })).toHaveValue(
    "Warden",
  );

  await play("both");
  await expect
    .poll(() => menus(gm))
    .toEqual({
      weapons: 1,
      abilities: 1,
      items: "ability card equipment trait weapon wound",
      actors: "casket hero pilot settlement support",
      tools: 2,
    });
  expect(server.dump().actors).toEqual(actors);
});

test("a new hero opens on creation, and as an extra has no budget and unlinked tokens", async ({
  startServer,
}) => {
  const server = await startServer({ world: cast(roxy(), "heroes") });
  const gm = await server.join("Gamemaster", { canvas: false });
  await button(await openTab(gm, "Actors"), "Create Actor").click();
  await gm.getByRole("dialog").getByLabel("Name").fill("Henchman");
  await button(gm.getByRole("dialog"), "Create Actor").click();

  const sheet = gm.locator(".penance-sheet");
  await expect(sheet.locator(".budget")).toHaveCount(2);
  await enter(field(sheet, "Points from the GM"), "2");
  await expect(sheet.locator(".budget strong")).toHaveText(["6 left", "12 left"]);
  await sheet.getByRole("combobox", { name: "Role" }).selectOption("extra");
  await expect(sheet.locator(".budget")).toHaveCount(0);
  await button(sheet, "Write the background").click();
  await expect(sheet.locator("prose-mirror")).toBeVisible();
  expect(server.dump().actors.find(({ name }) => name === "Henchman")).toMatchObject({
    system: { role: "extra" },
    prototypeToken: { actorLink: false },
  });
});
