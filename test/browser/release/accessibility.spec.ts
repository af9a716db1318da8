import { violationsIn } from "../axe";
import { expect, test } from "../harness";
import { actOn } from "../page-helpers";
import { openActorSheet } from "../gestures";
import { playAWhile, tour } from "./tour";

test("axe finds nothing on any sheet, window or message, in either theme", async ({ server }) => {
  test.slow();
  const gm = await server.join("Gamemaster");
  await playAWhile(gm);

  const found = [];
  await tour(gm, async (name, screen) => {
    found.push(...(await violationsIn(screen)).map((violation) => `${name}: ${violation}`));
  });
  expect(found).toEqual([]);
});

test("a severed thread sparks, unless the user asks for less motion", async ({ server }) => {
  const gm = await server.join("Gamemaster", { canvas: false, context: { reducedMotion: "no-preference" } });
  await actOn(gm, "setThread", "Last Vigil", 3, "severed");
  const sheet = await openActorSheet(gm, "Last Vigil");

  await expect(sheet.locator(".spark")).toHaveCSS("animation-name", "penance-spark");
  await gm.emulateMedia({ reducedMotion: "reduce" });
  await expect(sheet.locator(".spark")).toHaveCSS("animation-name", "none");
});
