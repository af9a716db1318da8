import type { Page } from "@playwright/test";
import { TERRAINS } from "../../src/rules/penance/board/terrain";
import { expect, test } from "../browser/harness";
import { armedCrew, weapon } from "../fixtures/battlefield";
import { cornerOf, onHex } from "../fixtures/terrain";
import { casket, idOf, scene, world } from "../fixtures/worlds";
import { byTurns, report, timeInSystem } from "./measure";

const SPACING = 4;
const RANGE = 12;

/** A Scout and 19 enemies on `side` × `side` hexes. Every fourth hex each way has a region round it, and a wall. */
function mapOfSize(side: number) {
  const across = Math.floor(side / SPACING);
  const spots = Array.from({ length: across ** 2 }, (_, n) => {
    const q = 2 + (n % across) * SPACING;
    return cornerOf(q, 2 + Math.floor(n / across) * SPACING - q / 2);
  });
  const regions = spots.map(({ x, y }, n) => ({
    _id: idOf(`Patch${n}x`),
    name: "Patch",
    shapes: [{ type: "circle", x: x + 58, y: y + 50, radius: 120 }],
    behaviors: [
      { _id: idOf("Terrain"), type: "terrain", system: { terrain: TERRAINS[n % TERRAINS.length] } },
    ],
  }));
  const walls = spots.map(({ x, y }, n) => ({ _id: idOf(`Wall${n}x`), c: [x, y + 200, x + 150, y + 200] }));
  const foes = Array.from({ length: 19 }, (_, n) => {
    const q = 4 + (n % 5) * 5;
    const unlinked = { actorId: idOf("Enemy"), actorLink: false };
    return onHex(`Foe${n}x`, q, 5 + Math.floor(n / 5) * 6 - Math.ceil(q / 2), 0, unlinked);
  });
  const size = { width: Math.round(side * 86.6 + 29), height: side * 100 - 50, padding: 0 };
  const map = { ...size, grid: { type: 4, size: 100, distance: 1 }, regions, walls };
  return world(
    [
      ...armedCrew(1, { class: "scout", sp: { value: 6 } }, [weapon("Bow", { range: RANGE })]),
      casket("Enemy"),
    ],
    {
      scenes: [{ ...scene([onHex("Casket1", 16, 8), ...foes]), ...map }],
    },
  );
}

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
