import { casket, crew, scene, world } from "../../fixtures/worlds";
import { expect, test } from "../harness";

test.override({ world: world([...crew(1), casket("Hound")], { scenes: [scene([])] }) });

const place = (tab, name: string, copies: object[]) =>
  tab.evaluate(
    async ([name, copies]) => {
      const actor = game.actors.getName(name);
      await actor.update({ "prototypeToken.name": name });
      const tokens = await Promise.all(copies.map((changes) => actor.getTokenDocument(changes)));
      await game.scenes.contents[0].createEmbeddedDocuments(
        "Token",
        tokens.map((token) => token.toObject()),
      );
    },
    [name, copies],
  );
const edit = (tab, name: string, changes: object) =>
  tab.evaluate(
    async ([name, changes]) => void (await game.actors.getName(name).update(changes)),
    [name, changes],
  );
const names = (tab) => tab.evaluate(() => game.scenes.contents[0].tokens.map(({ name }) => name));

test("copies of an enemy are numbered, in chat too, and keep their numbers when it is renamed", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  await place(gm, "Hound", [{ actorLink: false }, { actorLink: false }]);
  await place(gm, "Hound", [
    { name: "Hound (2)", actorLink: false },
    { name: "Shadow", actorLink: false },
  ]);
  expect(await names(gm)).toEqual(["Hound", "Hound (2)", "Hound (3)", "Shadow"]);

  await gm.evaluate(
    async () => void (await game.penance.applyDamage(game.scenes.contents[0].tokens.contents[2], 3)),
  );
  await expect.poll(() => gm.chat()).toEqual([expect.stringContaining("Hound (3)")]);

  await edit(gm, "Hound", { name: "Wolf" });
  await expect.poll(() => names(gm)).toEqual(["Wolf", "Wolf (2)", "Wolf (3)", "Shadow"]);
});

test("a casket's token follows its name, its class and its pilot's faction, but keeps a picture of its own", async ({
  server,
}) => {
  await place(await server.join("Gamemaster"), "Casket1", [{ actorLink: true }]);
  const player = await server.join("Player1");
  const pictures = () =>
    player.evaluate(() => {
      const [token] = game.scenes.contents[0].tokens;
      return [token.actor.img, token.texture.src].map((path) => path.split("/").pop());
    });
  const stock = "systems/penance/assets/tokens/warden.svg";
  await edit(player, "Casket1", { name: "Vigil", img: "own.png", "prototypeToken.texture.src": stock });
  await expect.poll(() => names(player)).toEqual(["Vigil"]);

  await edit(player, "Pilot1", { "system.faction": "nomads" });
  await expect.poll(pictures).toEqual(["own.png", "warden-nomads.svg"]);
  await edit(player, "Vigil", { "system.class": "scout" });
  await expect.poll(pictures).toEqual(["own.png", "scout-nomads.svg"]);
});
