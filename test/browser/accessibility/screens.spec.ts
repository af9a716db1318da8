import { violationsIn } from "../axe";
import { expect, test } from "../harness";
import { actOn } from "../page-helpers";
import { openActorSheet } from "../gestures";
import { expectWholeOfExcerpts, LANG, proofreader, pseudoModule } from "./pseudo-language";
import { playAWhile, tour } from "./tour";

test("in a longer language and either theme, no screen has a fault that axe finds, stray English or a clipped label", async ({
  startServer,
  packageDir,
}, testInfo) => {
  test.slow();
  const server = await startServer({ modules: [pseudoModule(testInfo.outputPath("pseudo"), packageDir)] });
  const gm = await server.join("Gamemaster", { lang: LANG });
  await playAWhile(gm);
  const proofread = await proofreader(gm);

  const found = new Set();
  await tour(gm, async (name, screen) => {
    for (const fault of [...(await proofread(screen)), ...(await violationsIn(screen))])
      found.add(`${name}: ${fault}`);
    await expectWholeOfExcerpts(screen);
  });
  expect([...found]).toEqual([]);
});

test("a severed thread sparks, unless the user asks for less motion", async ({ server }) => {
  const gm = await server.join("Gamemaster", { canvas: false, context: { reducedMotion: "no-preference" } });
  await actOn(gm, "setThread", "Last Vigil", 3, "severed");
  const sheet = await openActorSheet(gm, "Last Vigil");

  await expect(sheet.locator(".spark")).toHaveCSS("animation-name", "penance-spark");
  await gm.emulateMedia({ reducedMotion: "reduce" });
  await expect(sheet.locator(".spark")).toHaveCSS("animation-name", "none");
});
