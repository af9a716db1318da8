import { crew, world } from "../../fixtures/worlds";
import { expect, GENERATIONS, test } from "../harness";
import { act, CASKET, crewState, joinAsReferee, recorded } from "../support";

test.override({ world: world(crew(1)) });

test("an action that is made while a tab loads keeps its place when that tab comes to referee", async ({
  server,
}) => {
  const gm = await joinAsReferee(server);
  await act(gm, "applyDamage", [CASKET, 1]);
  const joining = server.join("Assistant", {
    // The templates take five seconds to come, and the chat log waits for them.
    initScript: () => {
      const { fetch } = window;
      const delay = (address) => (address.endsWith("templates.json") ? 5000 : 0);
      window.fetch = (address) =>
        new Promise((resolve) => setTimeout(resolve, delay(address))).then(() => fetch(address));
    },
  });
  await server.wait(1000);
  await act(gm, "applyDamage", [CASKET, 2]);
  const assistant = await joining;
  await gm.close();
  await act(assistant, "heal", [CASKET, 1]);
  expect(server.dump().messages.map(({ system }) => system.sequence)).toEqual([1, 2, 3]);
  expect([crewState(server).hp, recorded(server)]).toEqual([42, ["damage", "damage", "heal"]]);
});

test("the default artwork can be asked for with no data", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const art = await gm.evaluate(() =>
    [Actor, Item].map((kind) => kind.implementation.getDefaultArtwork().img),
  );
  expect(art).toEqual(["icons/svg/mystery-man.svg", "icons/svg/item-bag.svg"]);
});

test("the classes that Foundry knows by name keep their names in the built script", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const names = await gm.evaluate(() => [
    ...game.actors.map(({ sheet }) => sheet.constructor.name),
    game.actors.contents[0].items.contents[0].sheet.constructor.name,
    ...Object.values(CONFIG.Dice.terms)
      .map(({ name }) => name)
      .slice(1),
    CONFIG.Actor.documentClass.name,
  ]);
  expect(names).toEqual([
    "CasketSheet",
    "PilotSheet",
    "PenanceItemSheet",
    "AttackDie",
    "DefenceDie",
    "PenanceActor",
  ]);
});

for (const generation of GENERATIONS) {
  test(`the starter's map has its picture once imported, and again, on v${generation}`, async ({
    startServer,
  }) => {
    const server = await startServer({ generation, world: "empty" });
    const gm = await server.join("Gamemaster", { canvas: true });
    for (let imports = 0; imports < 2; imports++) {
      await gm.evaluate(async () => {
        const [adventure] = await game.packs.get("penance.starter").getDocuments();
        await adventure.import({ dialog: false });
        await game.scenes.contents[0].activate();
      });
      await server.wait(100);
      const drawn = await gm.evaluate(() => document.querySelector(".scene-ground").style.backgroundImage);
      expect(drawn).toContain("maps/gallowmere.svg");
    }
  });
}
