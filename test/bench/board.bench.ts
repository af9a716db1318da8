import type { Page } from "@playwright/test";
import { expect, test } from "../browser/harness";
import { byTurns, report, timeInSystem } from "./measure";
import { mapOfSize, RANGE } from "./worlds";

/** Each tells the highlights to draw, as Foundry does when sight changes, and waits until they have. */
const redraws = (page: Page, count: number) =>
  page.evaluate(async (count) => {
    for (let made = 0; made < count; made++) {
      Hooks.callAll("sightRefresh");
      await new Promise((resolve) => setTimeout(resolve, 40));
    }
  }, count);

/** A changed scene is read afresh by whatever next asks about it. */
const surveys = (page: Page, count: number) =>
  page.evaluate((count) => {
    for (let made = 0; made < count; made++) {
      Hooks.callAll("updateScene", canvas.scene, { padding: 0 });
      game.penance.board.sight(canvas.scene, { q: 16, r: 8 }, { q: 20, r: 8 });
    }
  }, count);

test("reach and sight", async ({ startServer }) => {
  const open = async (side: number) => {
    const page = await (await startServer({ world: mapOfSize(side) })).join("Gamemaster");
    await page.evaluate(() => void canvas.tokens.placeables[0].control());
    await expect(page.locator("[data-highlight] > *").first()).toBeAttached();
    return page;
  };
  const pages = [await open(95), await open(30)];
  const compare = async (run: typeof redraws, count: number) => {
    for (const page of pages) await run(page, count);
    const [large, small] = pages.map(
      (page) => async () => (await timeInSystem(page, () => run(page, count))) / count,
    );
    return { ...(await byTurns(5, large, small)), unit: "ms" };
  };
  const measure = async (name: string) => {
    const figures = await compare(redraws, 5);
    report(`${name}: 30×30 hexes, 20 units`, { value: figures.baseline, unit: "ms", goal: 16 });
    report(`${name}: ten times the hexes`, { ...figures, goal: 12 });
  };

  await measure("Reach and sight for a selection");
  report("Reading a map's terrain and walls: ten times the hexes", {
    ...(await compare(surveys, 2)),
    goal: 12,
  });
  for (const page of pages) await page.locator("#penance-bar [data-reach]").first().focus();
  await measure(`Every hex that an attack of range ${RANGE} can reach`);
});
