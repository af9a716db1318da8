import { crew, world } from "../../fixtures/worlds";
import { expect, test, type Tab } from "../harness";
import { act, CASKET, crewState, PILOT, recorded } from "../support";

test.override({ world: world(crew(1)) });

/** Gives a function that lists the parts that a tab has loaded since. */
async function watchParts(tab: Tab) {
  await tab.evaluate(() => {
    window.parts = [];
    Hooks.on("penance.partLoaded", (name) => void parts.push(name));
  });
  return () => tab.evaluate(() => parts);
}

test("the referee loads the part of a player's command, and no other", async ({ server }) => {
  const [gm, player] = [await server.join("Gamemaster"), await server.join("Player1")];
  const parts = await watchParts(gm);
  await act(player, "applyDamage", [CASKET, 3]);
  expect(await parts()).toEqual([]);

  await act(player, "changeCounter", [CASKET, "bleed", 1]);

  expect(await parts()).toEqual(["cards"]);
  await expect.poll(() => gm.chat()).toContainEqual(expect.stringContaining("Bleed"));
});

test("an undo loads the part of a later action that it must run again", async ({ server }) => {
  const [gm, player] = [await server.join("Gamemaster"), await server.join("Player1")];
  const parts = await watchParts(player);
  const slip = await act(player, "applyDamage", [CASKET, 3]);
  // The player's tab has no message to draw for it.
  await gm.evaluate(() => game.settings.set("core", "rollMode", "selfroll"));
  await act(gm, "startMission", [[PILOT]]);
  await server.wait(1000);
  expect(await parts()).toEqual([]);

  await act(player, "undo", [slip]);

  expect(await parts()).toEqual(["campaign"]);
  expect(recorded(server)).toEqual(["damage", "startMission", "undo"]);
  expect(crewState(server).hp).toBe(44);
});
