import axe from "axe-core";
import { expect, test } from "../harness";
import { actOn } from "../page-helpers";
import { openActorSheet } from "../table-actions";
import { playAWhile, tour } from "./tour";

test("axe finds nothing on any sheet, window or card, in either theme", async ({ table }) => {
  test.slow();
  const gm = await table.join("Gamemaster", { canvas: false, context: { reducedMotion: "reduce" } });
  await playAWhile(gm);
  await gm.evaluate(axe.source);

  const found = [];
  await tour(gm, async (name, screen) => {
    const violations = await screen.evaluateAll(async (include) => {
      const check = async (theme, options) => {
        document.body.classList.remove("theme-dark", "theme-light");
        document.body.classList.add(`theme-${theme}`);
        const { violations } = await axe.run({ include }, { resultTypes: ["violations"], ...options });
        return violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${theme}: ${id}: ${html.slice(0, 160)}`),
        );
      };
      // A theme changes only colours, so the other rules need not run twice.
      return [...(await check("dark", {})), ...(await check("light", { runOnly: ["color-contrast"] }))];
    });
    found.push(...violations.map((violation) => `${name}: ${violation}`));
  });
  expect(found).toEqual([]);
});

test("a severed thread sparks, unless the user asks for less motion", async ({ table }) => {
  const gm = await table.join("Gamemaster", { canvas: false });
  await actOn(gm, "setThread", "Last Vigil", 3, "severed");
  const sheet = await openActorSheet(gm, "Last Vigil");

  await expect(sheet.locator(".spark")).toHaveCSS("animation-name", "penance-spark");
  await gm.emulateMedia({ reducedMotion: "reduce" });
  await expect(sheet.locator(".spark")).toHaveCSS("animation-name", "none");
});
