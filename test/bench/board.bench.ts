import type { Page } from "@playwright/test";
import { expect, test } from "../browser/harness";
import { byTurns, report, timeInSystem } from "./measure";
import { mapOfSize, RANGE } from "./worlds";

const [NOTHING, ATTACK] = ["body", "#penance-bar [data-reach]"];
/** The grid layer's own work, which on the sandbox is making SVG. */
const DRAWING = ["highlightPosition", "clearHighlightLayer"];

/** Pointing at an attack shows its reach, and away from it the unit's moves and targets. Nothing else is redrawn. */
const pointAt = (page: Page, selector: string) =>
  page.evaluate(async (selector) => {
    const drawn = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document.querySelector("[data-highlight]"), { childList: true });
    });
    document.querySelector(selector).dispatchEvent(new Event("pointerover", { bubbles: true }));
    await drawn;
  }, selector);

/** A changed scene is read afresh by whatever next asks about it. */
const survey = (page: Page) =>
  page.evaluate(() => {
    Hooks.callAll("updateScene", canvas.scene, { padding: 0 });
    game.penance.board.sight(canvas.scene, { q: 16, r: 8 }, { q: 20, r: 8 });
  });

test("reach and sight", async ({ startServer }) => {
  const open = async (side: number) => {
    const page = await (await startServer({ world: mapOfSize(side) })).join("Gamemaster");
    await page.evaluate(() => void canvas.tokens.placeables[0].control());
    await expect(page.locator("[data-highlight] > *").first()).toBeAttached();
    return page;
  };
  const pages = [await open(95), await open(30)];
  const compare = async (measure: (page: Page) => Promise<number>) => {
    const [large, small] = pages.map((page) => () => measure(page));
    return { ...(await byTurns(11, large, small)), unit: "ms" };
  };
  const showing = (wanted: string, except: string[]) =>
    compare(async (page) => {
      const times = {};
      for (const at of [ATTACK, NOTHING])
        times[at] = await timeInSystem(page, () => pointAt(page, at), except);
      return times[wanted];
    });
  const onSmall = ({ baseline }: { baseline: number }) => ({ value: baseline, unit: "ms", goal: 16 });

  const selection = await showing(NOTHING, DRAWING);
  report("Reach and sight for a selection: 30×30 hexes, 20 units", onSmall(selection));
  report("Reach and sight for a selection: ten times the hexes", { ...selection, goal: 12 });
  report("Reach and sight for a selection, drawn too", onSmall(await showing(NOTHING, [])));
  report(`Every hex in sight within ${RANGE}`, onSmall(await showing(ATTACK, DRAWING)));
  // Or the bar and the highlights would follow the change, and be counted with it.
  for (const page of pages) {
    await page.evaluate(() => void canvas.tokens.placeables[0].release());
    await expect(page.locator("[data-highlight] > *")).toHaveCount(0);
  }
  const reading = await compare((page) => timeInSystem(page, () => survey(page)));
  report("Reading a map's terrain and walls: ten times the hexes", { ...reading, goal: 12 });
});
