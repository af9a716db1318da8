import { crew, scene, token, uuidOf, world, worldSetting } from "../../../fixtures/worlds";
import { act, call, CASKET, PILOT, stored } from "../../../support/actions";
import { expect, test } from "../../harness";

const placed = (name: string, x: number) => ({ ...token(name, name), actorLink: true, x, disposition: 1 });

test.override({
  world: world([...crew(1), ...crew(2)], {
    scenes: [scene([placed("Casket1", 0), placed("Casket2", 100)])],
    settings: [worldSetting("dataVersion", 2), worldSetting("growth", "on")],
  }),
});

test("generatePilot makes a pilot of the faction, and nobody for one that is unknown", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  expect(await call(gm, "generatePilot", [{ faction: "orcs" }])).toMatchObject({ refused: "malformed" });
  await gm.evaluate(async () => {
    sandbox.forceDice({ 20: [11, 4] });
    await game.penance.generatePilot({ faction: "elves", name: "Wren" });
  });

  const { actors } = server.dump();
  const { system, items } = actors.find(({ name }) => name === "Wren");
  expect(actors).toHaveLength(5);
  expect(system).toMatchObject({ faction: "elves", morale: 2, credits: 0, xp: 0 });
  expect(system.story.background).toMatch(/^Priest/);
  expect(items.map(({ system }) => system.card ?? system.key)).toEqual([
    "simple-traits/battle-scars",
    "crackedRib",
  ]);
});

test("a scar waits for its own player, is rolled once, and is undone whole", async ({ server }) => {
  const [gm, own, other] = await Promise.all(
    ["Gamemaster", "Player1", "Player2"].map((user) => server.join(user)),
  );
  const offer = await act(gm, "offerScar", [PILOT, { kind: "combat" }]);
  expect(await own.evaluate((pilot) => game.penance.waiting(pilot), PILOT)).toMatchObject([
    { kind: "scar", cause: offer },
  ]);
  expect((await call(other, "rollGrowth", [PILOT])).refused).toBe("notOwner");

  await Promise.all([gm, own].map((tab) => call(tab, "rollGrowth", [PILOT], { 20: [11] })));
  expect(stored(server, "Pilot1").items.map(({ name }) => name)).toEqual(["Quick Draw"]);
  await act(gm, "undo", [offer]);
  expect(stored(server, "Pilot1")).toMatchObject({
    items: [],
    system: { chronicle: [], growth: { pending: [] } },
  });
});

test("a Guardian Angel on the map is reached by a hit that names only the ally", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await act(gm, "awardXp", [PILOT, 500]);
  await act(gm, "rollGrowth", [PILOT], { 6: [2] });
  await act(gm, "rollGrowth", [CASKET], { 20: [14] });
  await act(gm, "applyDamage", [uuidOf("Casket2"), 44], { 6: [1] });
  expect(stored(server, "Casket2").system.hp.value).toBe(1);
});

test("a roll that was earned is still there after the chat is cleared", async ({ server }) => {
  const [gm, player] = [await server.join("Gamemaster"), await server.join("Player1")];
  await act(gm, "awardXp", [PILOT, 200]);
  await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
  await act(player, "rollGrowth", [PILOT], { 6: [5] });
  expect(stored(server, "Pilot1").system.chronicle).toMatchObject([{ what: "Heat Sink Upgrade" }]);
});
