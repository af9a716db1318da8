import { weapon } from "../../fixtures/battlefield";
import { hero } from "../../fixtures/heroes";
import { casket, crew, tenThreads, world } from "../../fixtures/worlds";
import { expect, test, type Tab } from "../harness";
import { joinAsReferee, recorded, stored } from "../support";

test.override({
  latency: 200,
  world: world([
    ...crew(1),
    hero("Roxy", [1], [1, 1, 1, 1]),
    casket("Armed", [], {}, [...tenThreads(), weapon("Blade")]),
  ]),
});

/** Fills in fields one straight after another, as a quick user does. */
const fill = (tab: Tab, fields: Record<string, string>) =>
  tab.evaluate((fields) => {
    for (const [name, value] of Object.entries(fields)) {
      const field = Object.assign(document.querySelector(`.penance [name="${name}"]`), { value });
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    }
  }, fields);

test("full Guts stay full when two attributes are raised in one breath", async ({ server }) => {
  const player = await server.join("Player1");
  await player.evaluate(async () => {
    const sheet = await game.actors.getName("Roxy").sheet.render({ force: true });
    await sheet.showTab("creation");
  });

  await fill(player, { "system.attributes.prowess": "2", "system.attributes.agility": "4" });
  await server.wait(2000);

  expect(stored(server, "Roxy").system).toMatchObject({
    attributes: { prowess: 2, agility: 4 },
    guts: { value: 6 },
  });
});

test("two traits that are added in one breath are both kept", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await gm.evaluate(async () => {
    const { element } = await game.actors.getName("Armed").itemTypes.weapon[0].sheet.render({ force: true });
    for (const offer of [...element.querySelectorAll('[data-action="addTrait"]')].slice(0, 2)) offer.click();
  });
  await server.wait(2000);

  expect(stored(server, "Armed").items.at(-1).system.traits).toEqual([
    { grant: "armourPiercing" },
    { modify: "ignoreDefense", by: 1 },
  ]);
});

test("an order that the GM begins while the last is on its way is kept", async ({ server }) => {
  const gm = await joinAsReferee(server);
  await gm.evaluate(async () => {
    await game.settings.set("penance", "growth", "on");
    await game.penance.open.mission();
    const form = document.querySelector("#penance-mission");
    form.dispatchEvent(new Event("submit", { cancelable: true }));
    for (const order of form.querySelectorAll('[name="order"]')) order.checked = order.value === "end";
    form.dispatchEvent(new Event("input"));
  });
  await server.wait(50);
  expect(await gm.texts('[name="outcome"] [selected]')).toEqual(["Victory"]);
  await fill(gm, { pay: "70" });
  expect(recorded(server)).toEqual([]);
  await server.wait(2000);

  expect(recorded(server)).toEqual(["startMission"]);
  expect(await gm.evaluate(() => document.querySelector('[name="pay"]')?.value)).toBe("70");
});
