import { WARDEN } from "../../../rules/penance/cards/decks";
import { actor, crew, idOf, scene, uuidOf, world, worldSetting } from "../../../fixtures/worlds";
import { expect, test } from "../../harness";
import { act, CASKET, PILOT } from "../../support";

const town = actor("settlement", "Ashfall", [1], {
  scrap: 20,
  roster: [{ id: PILOT, seen: "" }],
  buildings: [{ id: "forge", opens: 0 }],
});
const TOWN = uuidOf("Ashfall");
const start = world([...crew(1, { faction: "church", credits: 500 }), town], { scenes: [scene([])] });
test.override({ world: { ...start, settings: [...start.settings, worldSetting("ownedGear", true)] } });

test("a chosen mission's enemies are placed once, on the scene's level, and an undo takes them off", async ({
  startServer,
}) => {
  const levels = [{ _id: idOf("Loft"), name: "Loft", elevation: { bottom: 10 } }];
  const server = await startServer({
    generation: 14,
    world: { ...start, scenes: [{ ...scene([]), levels }] },
  });
  const gm = await server.join("Gamemaster");
  const enemies = () =>
    gm.evaluate(() => game.scenes.active.tokens.map(({ actor }) => actor.system.hp.value));
  const choice = await gm.evaluate(async (uuid) => {
    const { settlement } = game.penance;
    // Three Outriders and a wolf, with one more wolf to come in each of three rounds.
    sandbox.forceDice({ 6: [3, 5, 6, 1], 12: [5], 3: [1, 1, 1] });
    await settlement.step(uuid, "nextMission");
    const [offer] = game.actors.getName("Ashfall").system.phase.offers;
    const { id } = await settlement.chooseMission(uuid, offer.id, { scene: game.scenes.active });
    await settlement.placeEnemies(uuid, game.scenes.active);
    return id;
  }, TOWN);
  expect(await enemies()).toEqual([15, 15, 15, 5, 5, 5, 5]);
  const { tokens } = server.dump().scenes[0];
  expect(tokens.filter(({ hidden }) => hidden)).toHaveLength(3);
  expect(new Set(tokens.map(({ x, y }) => `${x},${y}`)).size).toBe(7);
  expect(tokens).toMatchObject(Array(7).fill({ level: idOf("Loft"), elevation: 10 }));

  await act(gm, "undo", [choice]);
  await expect.poll(enemies).toEqual([]);
});

test("with decks limited to what the party owns, a first deck is the ready one, and more is crafted", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  const build = (recipe) =>
    gm.evaluate(
      ([casket, recipe]) =>
        game.penance.cards.build(casket, recipe).then(
          () => "built",
          ({ message }) => message,
        ),
      [CASKET, recipe],
    );
  const rearmed = { ...WARDEN, equipment: ["warhammer", ...WARDEN.equipment.slice(1)] };
  expect(await build(rearmed)).toBe("The party does not own Warhammer.");
  expect(await build(WARDEN)).toBe("built");
  await gm.evaluate(
    async (pilot) => void (await game.penance.settlement.craft(pilot, "warhammer", { force: true })),
    PILOT,
  );
  expect(await build(rearmed)).toBe("built");
});

test("a rolled mission sets out under its name, and carried loot ends with its settlement", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  const boons = () => gm.evaluate((uuid) => fromUuidSync(uuid).system.boons.map(({ lasts }) => lasts), PILOT);
  await gm.evaluate(
    async ([uuid, pilot]) => {
      const { settlement } = game.penance;
      const town = fromUuidSync(uuid);
      await settlement.stock(town, "loot", "casket-core-upgrade");
      await settlement.take(pilot, town.system.stores[0].id);
      sandbox.forceDice({ 6: [3, 5, 6, 1], 12: [5], 3: [1, 1, 1] });
      await settlement.step(town, "nextMission");
      await settlement.chooseMission(town, town.system.phase.offers[0].id);
      await town.sheet.render({ force: true });
    },
    [TOWN, PILOT],
  );
  await gm.waitForFunction(() => document.querySelector('[data-action="setOut"]'));
  await gm.evaluate(() => document.querySelector('[data-action="setOut"]').click());
  await expect
    .poll(() => gm.evaluate(() => document.querySelector('#penance-mission [name="mission"]')?.value))
    .toBe("Nomad Collective (Medium)");

  expect(await boons()).toEqual(["held"]);
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), TOWN);
  await expect.poll(boons).toEqual([]);
});

test("the return's window closes once someone else has brought the party home", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const isOpen = () => gm.evaluate(() => document.querySelector(".penance-return") !== null);
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.render({ force: true })), TOWN);
  await gm.evaluate(() => document.querySelector('[data-action="takeStep"]').click());
  await expect.poll(isOpen).toBe(true);
  await gm.evaluate(async (uuid) => void (await game.penance.settlement.step(uuid, "return")), TOWN);
  await expect.poll(isOpen).toBe(false);
});

test("a weapon that is not a casket's last can be upgraded, and the upgrade undone", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const weapons = () =>
    gm.evaluate((uuid) => fromUuidSync(uuid).itemTypes.weapon.map(({ system }) => system.damage), CASKET);
  const [first] = await gm.evaluate(
    async ([town, pilot]) => {
      const { settlement } = game.penance;
      for (const key of ["longsword", "dagger"]) await settlement.stock(town, "equipment", key);
      const ids = fromUuidSync(town).system.stores.map(({ id }) => id);
      for (const id of ids) await settlement.take(pilot, id);
      return ids;
    },
    [TOWN, PILOT],
  );
  const [sword, dagger] = await weapons();

  const { id } = await gm.evaluate(
    ([pilot, item]) => game.penance.settlement.upgrade(pilot, item, { force: true }),
    [PILOT, first],
  );
  expect(await weapons()).toEqual([sword + 1, dagger]);
  await act(gm, "undo", [id]);
  expect(await weapons()).toEqual([sword, dagger]);
});
