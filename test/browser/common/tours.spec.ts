import { openTab, selectTokens } from "../gestures";
import { expect, test } from "../harness";
import { button } from "../page-helpers";
import { CASKET } from "../penance/support";

test("each step of each tour points at something on the page", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await selectTokens(gm, CASKET);
  const tours = await gm.evaluate(() =>
    game.tours.map(({ title, config }) => ({
      title,
      selectors: config.steps.map(({ selector }) => selector),
    })),
  );
  expect(tours.map(({ title }) => title)).toEqual([
    "Penance: your turn",
    "Penance: deal a hit",
    "Penance: build a deck",
  ]);

  const step = gm.locator("aside.tour");
  for (const { title, selectors } of tours) {
    await button(await openTab(gm, "Settings"), title).click();
    for (const selector of selectors) {
      await expect(gm.locator(selector)).toBeVisible();
      await expect(step).not.toContainText("PENANCE");
      await button(step, "Next").click();
    }
    await expect(step).toHaveCount(0);
  }
});
