import { actor, crew, uuidOf, world } from "../../fixtures/worlds";
import { expect, test } from "../harness";
import { CASKET, PILOT, recorded, systemOf } from "../support";

test.override({ world: world([...crew(1), ...crew(2), actor("settlement", "Ashfall", [1], {})]) });

test("a deleted actor's windows and sheets close, and a hit goes to those who are left", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  const shown = () =>
    gm.evaluate(() => document.querySelectorAll(".penance-window, .penance-sheet, .penance-item").length);
  await gm.evaluate(
    async ([first, second, town]) => {
      const { open } = game.penance;
      const casket = fromUuidSync(first);
      await open.damage(town);
      await open.damage([first, second]);
      await open.workshop(casket);
      await open.repair({ casket });
      await casket.itemTypes.thread[0].sheet.render({ force: true });
      const { element } = await casket.sheet.render({ force: true });
      // As a browser does when a sheet closes under the caret.
      const name = Object.assign(element.querySelector('[name="name"]'), { value: "Half typ" });
      Hooks.once("deleteActor", () => name.dispatchEvent(new Event("change", { bubbles: true })));
    },
    [CASKET, uuidOf("Casket2"), uuidOf("Ashfall")],
  );
  expect(await shown()).toBe(5);

  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), CASKET);
  await expect.poll(shown).toBe(1);
  await gm.evaluate(() => {
    const form = document.querySelector(".penance-damage");
    form.querySelector('[name="amount"]').value = "3";
    form.dispatchEvent(new Event("submit", { cancelable: true }));
  });
  await expect.poll(() => systemOf(gm, "Casket2", "hp.value")).toBe(41);
  expect(recorded(server)).toEqual(["damage"]);
  expect(await gm.notifications()).toEqual([expect.stringContaining("Ashfall is the wrong type")]);
});

test("a casket that is taken from a player takes its sheet and its armoury with it", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const player = await server.join("Player1");
  const shown = () => player.texts(".penance-sheet .window-title, .penance-armoury .window-title");
  await player.evaluate(async (uuid) => {
    const sheet = await fromUuidSync(uuid).sheet.render({ force: true });
    await sheet.showTab("combat");
    sheet.element.querySelector('[data-action="addWeapon"]').click();
  }, CASKET);
  await expect.poll(shown).toHaveLength(2);

  await gm.evaluate(async (uuid) => {
    const ownership = { default: 0, [game.users.getName("Player1").id]: 0 };
    await fromUuidSync(uuid).update({ ownership });
  }, CASKET);

  await expect.poll(shown).toEqual([]);
});

test("a crew that is taken from a player closes its windows, but for a deck's draft", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const player = await server.join("Player1");
  const shown = () =>
    player.evaluate(() =>
      [...document.querySelectorAll(".penance-window")].map(({ classList }) => [...classList]),
    );
  await player.evaluate(async (casket) => {
    const { open } = game.penance;
    await open.workshop(casket);
    await open.repair({ casket });
    await open.deck(casket);
  }, CASKET);
  expect(await shown()).toHaveLength(3);

  await gm.evaluate(
    async (uuids) => {
      for (const uuid of uuids)
        await fromUuidSync(uuid).update({ ownership: { [game.users.getName("Player1").id]: 2 } });
    },
    [CASKET, PILOT],
  );

  await expect.poll(shown).toEqual([expect.arrayContaining(["penance-deck-builder"])]);
});

test("a player who no longer owns a unit is no longer asked for its commander", async ({ startServer }) => {
  const server = await startServer({ world: world([...crew(1), actor("support", "Hound", [1], {})]) });
  const gm = await server.join("Gamemaster");
  const player = await server.join("Player1");
  const asked = () => player.texts(".penance-window .window-title");
  await player.evaluate(async () => {
    const { element } = await game.actors.getName("Hound").sheet.render({ force: true });
    element.querySelector('[data-action="choosePartner"]').click();
  });
  await expect.poll(asked).toEqual(["Choose a pilot"]);

  await gm.evaluate(async () => {
    await game.actors.getName("Hound").update({ ownership: { [game.users.getName("Player1").id]: 2 } });
  });

  await expect.poll(asked).toEqual([]);
});

test("a card that is taken from a player closes, and drops what was half typed", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await gm.evaluate(
    async () => void (await Item.create({ name: "Study", type: "card", ownership: { default: 3 } })),
  );
  const player = await server.join("Player1");
  await player.evaluate(async () => {
    const { element } = await game.items.getName("Study").sheet.render({ force: true });
    const cost = element.querySelector('[data-path="card.cost"] input');
    // As a browser does, for a field that is being typed in as its sheet closes.
    Hooks.on("updateItem", () => {
      Object.assign(cost, { value: "4" }).dispatchEvent(new Event("change", { bubbles: true }));
    });
  });

  await gm.evaluate(async () => void (await game.items.getName("Study").update({ "ownership.default": 0 })));
  await server.wait(1000);

  expect(await player.texts(".penance-card-sheet")).toEqual([]);
  expect((await player.notifications()).join()).not.toContain("lacks permission");
});
