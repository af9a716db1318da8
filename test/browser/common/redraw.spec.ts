import { expect, test } from "../harness";
import { CASKET } from "../penance/support";
import { openActorSheet } from "../gestures";

test("a tab loads every template in one request, and an edited partial is reloaded", async ({ server }) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  const sheet = await openActorSheet(gm, CASKET);
  const fetched = await gm.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(fetched.filter((name) => name.includes("penance/templates"))).toEqual([
    `${server.url}/systems/penance/templates.json`,
  ]);

  await gm.evaluate(async (name) => {
    const path = "systems/penance/templates/penance/alerts.hbs";
    Hooks.call("hotReload", { packageId: "penance", path, extension: "hbs", content: "<p>Edited</p>" });
    await game.actors.getName(name).sheet.render();
  }, CASKET);
  await expect(sheet.getByText("Edited")).toBeVisible();
});

test("a field keeps its focus and its unsaved text when its row changes places", async ({ server }) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  await gm.evaluate(async () => {
    const items = ["Boxing", "Driving", "Guns"].map((name) => ({ name, type: "ability" }));
    await Actor.create({ name: "Roxy", type: "hero", items });
  });
  const sheet = await openActorSheet(gm, "Roxy");
  const rows = sheet.locator('[data-key="abilities"] .rating strong');
  const field = await sheet.getByRole("spinbutton", { name: "Driving" }).elementHandle();
  await field.fill("4");

  for (const [from, to, order] of [
    ["Guns", "Archery", ["Archery", "Boxing", "Driving"]],
    ["Driving", "Acting", ["Acting", "Archery", "Boxing"]],
    ["Acting", "Riding", ["Archery", "Boxing", "Riding"]],
  ]) {
    await gm.evaluate(
      async ([from, name]) => void (await game.actors.getName("Roxy").items.getName(from).update({ name })),
      [from, to],
    );
    await expect(rows).toHaveText(order);
    await expect
      .poll(() => field.evaluate((input) => [input === document.activeElement, input.value]))
      .toEqual([true, "4"]);
  }
});
