import { CASKET } from "../../../fixtures/starter";
import { expect, type Tab, test } from "../../harness";

const initiativeIn = async (tab: Tab) => (await tab.chat()).find((text) => text.includes("Initiative"));

test("an enemy that is being got ready, or is hidden in the tracker, stays secret from messages and macros", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  const player = await server.join("Player1");
  await gm.evaluate(async () => {
    const [boss, pilot] = await Actor.createDocuments([
      { name: "The Abbot", type: "casket" },
      { name: "Judas", type: "pilot" },
    ]);
    await game.penance.link(pilot, boss);
    await game.penance.setThread(boss, 1, "fragile");

    const combatants = ["Last Vigil", "Bellringer"].map((name) => {
      const { id, actorId, parent } = game.scenes.active.tokens.getName(name);
      return { tokenId: id, actorId, sceneId: parent.id, hidden: name === "Bellringer" };
    });
    await (await Combat.create({ scene: game.scenes.active.id, active: true, combatants })).startCombat();
  });
  await expect.poll(() => initiativeIn(gm)).toContain("Bellringer");
  await expect.poll(() => initiativeIn(player)).toContain(CASKET);
  expect((await player.chat()).join()).not.toMatch(/Abbot|Judas|Bellringer/);

  await player.evaluate(() => game.penance.open.workshop(game.scenes.active.tokens.getName("Toll Reaver")));
  expect((await player.notifications()).at(-1)).toContain("You do not own Toll Reaver");
  await player.evaluate(() => game.penance.open.director());
  expect((await player.notifications()).at(-1)).toContain("Only a GM can do that");
  expect(await player.texts(".penance-window")).toEqual([]);

  await player.evaluate(
    async (name) => void (await game.penance.open.workshop(game.actors.getName(name))),
    CASKET,
  );
  expect(await player.texts(".penance-workshop")).toHaveLength(1);
});
