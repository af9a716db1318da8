import type { Page } from "@playwright/test";
import { act, call, recorded } from "../../support/actions";
import { importScenario } from "../../support/scenarios";
import { readLibrary } from "../../../tools/builder/cards";
import { openTab, selectTokens } from "../gestures";
import { expect, test, type Server } from "../harness";
import { button, lastMessage, notice } from "../page-helpers";
import { scriptsOfMainJob } from "./scripts";
import { CASKET, PILOT } from "./support";

const NOT_LOADED = /could not be loaded.*reload the page/;

/** A page of its own, as its routes must not outlive the test. */
const join = (server: Server, user: string) => server.join(user, { context: {} });
const scriptOf = (part: string) => `**/systems/penance/scripts/${part}-*.mjs`;
const uuidOf = (page: Page, name: string) => page.evaluate((name) => game.actors.getName(name).uuid, name);

/** Keeps a part from a tab until `release`. `asked` resolves once the tab has asked for it. */
async function hold(page: Page, part: string) {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(scriptOf(part), (route) => released.then(() => route.continue()));
  return { release, asked: page.waitForRequest(scriptOf(part)) };
}

/** Has a part fail to load, until the function that it gives is called. */
async function cutOff(server: Server, page: Page, part: string) {
  server.allowErrors(/Failed to load resource/);
  await page.route(scriptOf(part), (route) => route.abort());
  return () => page.unroute(scriptOf(part));
}

test("the main job loads no optional part", async ({ server, packageDir }) => {
  const { files, bytes } = await scriptsOfMainJob(server, packageDir);
  expect(files.map((file) => file.replace(/-[\w-]{8}\.mjs$/, "")).sort()).toEqual([
    "penance.mjs",
    "scripts/core",
    "scripts/rolldown-runtime",
  ]);
  expect(bytes).toBeLessThanOrEqual(450_000);
});

test("while a part is on its way, two presses are one and actions keep their order", async ({ server }) => {
  const gm = await join(server, "Gamemaster");
  const [pilot, casket] = [await uuidOf(gm, PILOT), await uuidOf(gm, CASKET)];
  const { release, asked } = await hold(gm, "campaign");
  const missions = button(await openTab(gm, "Actors"), "Missions");
  await missions.click();
  await missions.click();
  await asked;
  // The first of these needs this part, the third another, and the others none.
  await gm.evaluate((pilot) => void game.penance.startMission([pilot]), pilot);
  await gm.evaluate((casket) => void game.penance.applyDamage(casket, 3), casket);
  await gm.evaluate((casket) => void game.penance.changeCounter(casket, "bleed", 1), casket);
  await gm.evaluate((casket) => void game.penance.heal(casket, 1), casket);
  expect(recorded(server)).toEqual([]);

  release();
  await expect.poll(() => recorded(server)).toEqual(["startMission", "damage", "changeCounter", "heal"]);
  await expect(gm.locator(".penance-mission")).toHaveCount(1);
});

test("a player whose casket is given a deck sees it, and the message, once its part arrives", async ({
  server,
}) => {
  const [gm, player] = [await server.join("Gamemaster"), await join(server, "Player1")];
  await selectTokens(player, CASKET);
  const { release, asked } = await hold(player, "cards");
  await gm.evaluate(
    async ([name, deck]) => {
      await game.penance.cards.build(game.actors.getName(name), deck);
      await game.penance.cards.deal(game.actors.getName(name));
    },
    [CASKET, readLibrary().readyDecks["church-warden"]] as const,
  );
  await asked;
  await expect(player.locator("#penance-bar .console")).toBeVisible();
  await expect(player.locator("#penance-bar .hand")).toHaveCount(0);

  release();
  await expect(player.locator("#penance-bar .hand-card")).toHaveCount(6);
  await expect(lastMessage(player)).toContainText("6 cards");
  await player.locator('#penance-bar [data-pile="discard"]').click();
  await expect(player.locator(".penance-window")).toContainText("Discard");
});

test("a part that fails to load is refused in words, and the rest plays on", async ({ server }) => {
  const [gm, player] = [await join(server, "Gamemaster"), await server.join("Player1")];
  const casket = await uuidOf(gm, CASKET);
  const mend = await cutOff(server, gm, "cards");

  await gm.evaluate((casket) => game.penance.open.deck(casket), casket);
  await expect(notice(gm, NOT_LOADED)).toBeVisible();
  const bleeding = [casket, "bleed", 1];
  expect(await call(gm, "changeCounter", bleeding)).toEqual({
    refused: "notLoaded",
    message: expect.stringMatching(NOT_LOADED),
  });
  expect(await call(player, "changeCounter", bleeding)).toEqual({
    refused: "notLoaded",
    message: expect.stringContaining("The page to reload is Gamemaster's."),
  });
  await act(player, "applyDamage", [casket, 3]);
  expect(recorded(server)).toEqual(["damage"]);

  await mend();
  await server.reload(gm);
  await act(player, "changeCounter", bleeding);
  expect(recorded(server)).toEqual(["damage", "changeCounter"]);
});

test("a scenario's turns wait for its rules, and none is lost", async ({ startServer }) => {
  const server = await startServer({ world: "empty" });
  const gm = await join(server, "Gamemaster");
  const mend = await cutOff(server, gm, "units");
  await importScenario(gm, "King of the Hill");
  await gm.evaluate(async () => {
    const { id: sceneId, tokens } = game.scenes.active;
    const fight = await Combat.create({ active: true, scene: sceneId });
    const combatants = tokens.map(({ id: tokenId, actorId }) => ({ tokenId, actorId, sceneId }));
    await fight.createEmbeddedDocuments("Combatant", combatants);
    await fight.startCombat();
    await fight.nextTurn();
  });
  await expect(notice(gm, NOT_LOADED)).toBeVisible();
  const turns = () => recorded(server).filter((type) => ["startTurn", "endTurn"].includes(type));
  expect(turns()).toEqual([]);

  await mend();
  await server.reload(gm);
  await expect.poll(turns).toEqual(["startTurn", "endTurn", "startTurn"]);
});
