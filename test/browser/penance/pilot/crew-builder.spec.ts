import { crew, playerId, world } from "../../../fixtures/worlds";
import { openActorSheet, openTab } from "../../gestures";
import { expect, LAPTOP, test } from "../../harness";
import { button, showTab } from "../../page-helpers";

test.use({ world: world(crew(1)) });

test("a crew takes six clicks, and its sheet opens clear of the chat and offers the compendium's weapons", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster", { viewport: LAPTOP });
  const sidebar = await openTab(gm, "Actors");
  await gm.evaluate(() => {
    window.clicks = 0;
    addEventListener("pointerdown", () => (window.clicks += 1), true);
  });

  await button(sidebar, "New crew").click();
  const builder = gm.locator(".penance-crew-builder");
  await expect(builder.getByRole("radio", { name: "Player2" })).toBeChecked();
  await expect(builder.getByRole("textbox", { name: "Pilot's name" })).toBeFocused();
  await gm.keyboard.type("<b>Wren</b>");
  for (const name of ["Player3", "Wyrd Conclave", "Scout", "Skirmisher"])
    await builder.getByRole("radio", { name }).click();
  await expect(button(builder, "Make the crew")).toBeInViewport();
  await expect.poll(() => gm.evaluate(() => window.clicks)).toBe(5);
  await button(builder, "Make the crew").dblclick();
  await expect(builder).toHaveCount(0);

  const made = await gm.evaluate((player) => {
    const [pilot, casket] = ["<b>Wren</b>", "<b>Wren</b>'s Scout"].map((name) => game.actors.getName(name));
    const { actorLink, disposition, texture } = casket.prototypeToken;
    return {
      actors: game.actors.size,
      pilot: [pilot.system.faction, pilot.system.repair, pilot.system.casket === casket.uuid],
      casket: [casket.system.hp.value, casket.itemTypes.thread.length],
      weapons: casket.itemTypes.weapon.map(({ name }) => name),
      token: [actorLink, disposition, texture.src],
      owned: [pilot.ownership[player], casket.ownership[player], game.users.get(player).character === casket],
    };
  }, playerId(3));
  expect(made).toEqual({
    actors: 4,
    pilot: ["wyrd", 1, true],
    casket: [36, 10],
    weapons: ["Mercy Knife", "Rivet Gun"],
    token: [true, 1, "systems/penance/assets/tokens/scout-wyrd.svg"],
    owned: [3, 3, true],
  });

  const sheet = await openActorSheet(gm, "Casket1");
  const [frame, chat] = [await sheet.boundingBox(), await gm.locator("#sidebar").boundingBox()];
  expect(frame.x + frame.width).toBeLessThanOrEqual(chat.x);
  await showTab(sheet, "Combat");
  await button(sheet, "Add a weapon").click();
  await expect(gm.locator(".penance-armoury")).toBeVisible();
  await button(gm, /Forge Hammer 3 SP · Damage 6/).dblclick();
  await expect(gm.locator(".penance-armoury")).toHaveCount(0);
  await expect(button(sheet, "Attack with Forge Hammer")).toHaveCount(1);

  await gm.evaluate(async () => void (await game.penance.open.crew()));
  await builder.getByRole("radio", { name: "A deck of cards" }).click();
  // 18 cards that every deck has, a Longsword's 6, a Kite Shield's 3 and a Targeting Sigil's 3.
  await expect(builder).toContainText("Keeper of the Vigil: 30 cards");
  await button(builder, "Make the crew").click();
  await expect
    .poll(() => gm.evaluate(() => game.actors.getName("Player2's Warden")?.system.hp))
    .toEqual({ value: 30, max: 30 });
});
