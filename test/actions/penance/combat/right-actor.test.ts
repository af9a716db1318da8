import { armedCrew, battlefield, placed, SOUTH, weapon } from "../../../fixtures/battlefield";
import { actor, casket, idOf, tenThreads, tokenActorUuid, uuidOf } from "../../../fixtures/worlds";
import { expect, test, type Tab } from "../../harness";
import { act, CASKET, PILOT, stored, systemOf } from "../../support";

const reaver = (name: string, row: number) =>
  placed(name, row, SOUTH, { actorId: idOf("Reaver"), actorLink: false });
const arms = [weapon("Blade"), weapon("Door", { kind: "shield", hand: "left", defense: 2 })];

test.override({
  world: battlefield(
    [
      actor("pilot", "Elder", [], {}),
      ...armedCrew(1, {}, arms),
      casket("Reaver", [], { heat: { value: 3 } }, [...tenThreads(), weapon("Blade")]),
    ],
    [placed("Casket1", 1, SOUTH), reaver("First", 2), reaver("Second", 4)],
  ),
});

const select = (tab: Tab, name: string) =>
  tab.evaluate((name) => void canvas.scene.tokens.getName(name).object.control(), name);

/** Presses a button of the Combat tab of a sidebar actor's sheet. */
const press = (tab: Tab, name: string, action: string) =>
  tab.evaluate(
    async ([name, action]) => {
      const { sheet } = game.actors.getName(name);
      await sheet.render({ force: true });
      await sheet.showTab("combat");
      sheet.element.querySelector(`[data-action="${action}"]`).click();
    },
    [name, action],
  );

test("an unlinked enemy's sidebar sheet acts as the selected token, and asks if there is none", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster", { canvas: true });
  const heats = () =>
    gm.evaluate(() =>
      ["First", "Second"].map((name) => canvas.scene.tokens.getName(name).actor.system.heat.value),
    );
  await press(gm, "Reaver", "vent");
  await expect
    .poll(() => gm.notifications())
    .toContainEqual(expect.stringContaining("Select the one that you mean"));

  await server.wait(3000);
  await select(gm, "Second");
  await press(gm, "Reaver", "vent");
  await expect.poll(heats).toEqual([3, 0]);

  const attacker = await gm.evaluate(
    async ([uuid, blade]) => (await game.penance.open.attack(uuid, blade)).attacker.actor.uuid,
    [uuidOf("Reaver"), idOf("Blade")],
  );
  expect(attacker).toBe(tokenActorUuid("Second", "Reaver"));
});

test("with no map in view, the sidebar actor acts only after a question", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await press(gm, "Reaver", "vent");
  await expect.poll(() => gm.texts("dialog")).toEqual([expect.stringContaining("2 unlinked tokens")]);
  expect(stored(server, "Reaver").system.heat.value).toBe(3);
  await gm.evaluate(() => document.querySelector('dialog [data-action="yes"]').click());
  await expect.poll(() => stored(server, "Reaver").system.heat.value).toBe(0);
});

test("Apply, on an attack with no target, passes over the attacker", async ({ server }) => {
  const gm = await server.join("Gamemaster", { canvas: true });
  const apply = () => gm.evaluate(() => document.querySelector(".chat-message button.prompt").click());
  await select(gm, "Casket1");
  await act(gm, "attack", [CASKET, idOf("Blade"), { component: "legs" }], { 6: [2, 3, 3, 3, 3, 3] });
  await expect.poll(() => gm.texts('.chat-message button[data-key$=" apply"]')).toHaveLength(1);
  await apply();
  await expect
    .poll(() => gm.notifications())
    .toContainEqual(expect.stringContaining("cannot be the attacker"));

  await server.wait(3000);
  await gm.evaluate(() => canvas.scene.tokens.getName("First").object.setTarget(true));
  await apply();
  await expect
    .poll(() => gm.evaluate(() => canvas.scene.tokens.getName("First").actor.system.hp.value))
    .toBe(40);
  expect(await systemOf(gm, "Casket1", "hp.value")).toBe(44);
});

test("a linked pilot's file, imported over an older pilot, does not take the casket", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await gm.evaluate(
    async (uuid) =>
      void (await game.actors.getName("Elder").importFromJSON(JSON.stringify(fromUuidSync(uuid).toObject()))),
    PILOT,
  );
  await act(gm, "snapThread", [CASKET, 1]);
  expect(stored(server, "Elder").system).toMatchObject({ casket: "", snaps: 0 });
  expect(stored(server, "Pilot1").system.snaps).toBe(1);
  expect(await gm.notifications()).toContainEqual(expect.stringContaining("already has a pilot"));
});

test("a weapon moved to the other hand changes places with what that held", async ({ server }) => {
  await press(await server.join("Player1"), "Casket1", "swapHands");
  await expect
    .poll(() => stored(server, "Casket1").items.flatMap(({ system }) => system.hand ?? []))
    .toEqual(["left", "right"]);
});
