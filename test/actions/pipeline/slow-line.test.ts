import { weapon } from "../../fixtures/battlefield";
import { ability, hero } from "../../fixtures/heroes";
import { actor, casket, crew, tenThreads, world } from "../../fixtures/worlds";
import { expect, test, type Tab } from "../harness";
import { joinAsReferee, PILOT, recorded, stored, systemOf, writesOf } from "../support";

test.override({
  latency: 200,
  world: world([
    ...crew(1),
    hero("Roxy", [1], [1, 1, 1, 1], {}, [ability("Guns", 3)]),
    actor("settlement", "Ashfall", [1], {
      scrap: 9,
      buildings: [{ id: "market", opens: 0 }],
      roster: [{ id: PILOT, seen: "" }],
    }),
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

/** Enters each of these in one field, one straight after another. */
const retype = (tab: Tab, selector: string, values: string[]) =>
  tab.evaluate(
    ({ selector, values }) => {
      for (const value of values)
        Object.assign(document.querySelector(selector), { value }).dispatchEvent(
          new Event("change", { bubbles: true }),
        );
    },
    { selector, values },
  );

const openSheet = (tab: Tab, name: string, page = "") =>
  tab.evaluate(
    async ({ name, page }) => {
      const sheet = await game.actors.getName(name).sheet.render({ force: true });
      await sheet.showTab(page);
    },
    { name, page },
  );

test("full Guts stay full when two attributes are raised in one breath", async ({ server }) => {
  const player = await server.join("Player1");
  await openSheet(player, "Roxy", "creation");

  await fill(player, { "system.attributes.prowess": "2", "system.attributes.agility": "4" });
  await server.wait(2000);

  expect(stored(server, "Roxy").system).toMatchObject({
    attributes: { prowess: 2, agility: 4 },
    guts: { value: 6 },
  });
});

test("a number that is changed again before it has landed ends as it was last shown", async ({ server }) => {
  await joinAsReferee(server);
  const player = await server.join("Player1");
  await openSheet(player, "Casket1");
  await openSheet(player, "Roxy", "creation");

  for (const [heat, taint, hp, rank] of [
    ["1", "2", "-2", "4"],
    ["2", "3", "-2", "3"],
  ]) {
    await retype(player, '[data-change="heat"]', [heat]);
    await retype(player, '[data-change="taint"]', [taint]);
    await retype(player, '[name="system.hp.value"]', [hp]);
    await retype(player, "[data-item-field]", [rank]);
  }
  await server.wait(5000);

  expect(stored(server, "Casket1").system).toMatchObject({ heat: { value: 2 }, taint: 3, hp: { value: 40 } });
  expect(stored(server, "Roxy").items[0].system.rank).toBe(3);
});

test("a run of steps, as from a held arrow key, is saved as its last", async ({ server }) => {
  const player = await server.join("Player1");
  await openSheet(player, "Casket1");

  const writes = await writesOf(server, async () => {
    await retype(player, '[name="system.hp.value"]', ["43", "42", "41", "40"]);
    await server.wait(2000);
  });

  expect(writes).toEqual(["update Actor"]);
  expect(stored(server, "Casket1").system.hp.value).toBe(40);
});

test("a token's bar that is corrected at once ends at the correction", async ({ server }) => {
  const gm = await joinAsReferee(server);
  await gm.evaluate(async () => {
    const casket = game.actors.getName("Casket1");
    await Promise.all([41, 40].map((hp) => casket.modifyTokenAttribute("hp", hp)));
  });

  expect(stored(server, "Casket1").system.hp.value).toBe(40);
});

test("Taint that is corrected at once on a token's HUD ends at the correction", async ({ startServer }) => {
  const server = await startServer({ world: "starter" });
  const gm = await server.join("Gamemaster", { canvas: true });
  await gm.waitForFunction(() => document.querySelector("#board .token") !== null);
  await gm.evaluate(() => {
    const { id } = canvas.scene.tokens.getName("Last Vigil");
    const token = document.querySelector(`#board [data-token-id="${id}"]`);
    token.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true }));
  });
  await gm.waitForFunction(() => document.querySelector(".penance-hud-taint") !== null);

  await retype(gm, ".penance-hud-taint", ["4"]);
  await server.wait(50);
  await retype(gm, ".penance-hud-taint", ["3"]);
  await server.wait(5000);

  expect(recorded(server)).toEqual(["changeTaint", "changeTaint"]);
  expect(await systemOf(gm, "Last Vigil", "taint")).toBe(3);
});

test("house rules that are saved just before a reload are all kept", async ({ server }) => {
  const gm = await joinAsReferee(server);
  await gm.evaluate(
    async () => void (await new (game.settings.menus.get("penance.houseRules").type)().render()),
  );
  await fill(gm, { snapThreshold: "12", injuryTrack: "table", growth: "off" });
  await gm.evaluate(() => {
    document.querySelector("#penance-house-rules").dispatchEvent(new Event("submit", { cancelable: true }));
  });

  await server.wait(150);
  await server.reload(gm);

  expect(
    await gm.evaluate(() =>
      ["snapThreshold", "injuryTrack", "growth"].map((key) => game.settings.get("penance", key)),
    ),
  ).toEqual([12, "table", "off"]);
});

test("a Skill that is being typed outlasts the arrival of the last", async ({ server }) => {
  const player = await server.join("Player1");
  await openSheet(player, "Roxy", "creation");

  await retype(player, '[data-change="skill"]', ["Juggling"]);
  await player.evaluate(() => {
    const field = document.querySelector('[data-change="skill"]');
    field.focus();
    field.value += "Kni";
  });
  await server.wait(2000);

  expect(stored(server, "Roxy").items.map(({ name }) => name)).toEqual(["Guns", "Juggling"]);
  expect(await player.evaluate(() => document.activeElement.value)).toBe("Kni");
});

test("an offer that is chosen while the last is on its way stays chosen", async ({ server }) => {
  const gm = await joinAsReferee(server);
  await gm.evaluate(async () => {
    await game.actors.getName("Pilot1").update({ "system.credits": 900 });
    await game.penance.settlement.step(game.actors.getName("Ashfall"), "actions", { force: true });
  });
  const player = await server.join("Player1");
  await openSheet(player, "Ashfall");
  await player.evaluate(() => document.querySelector('.deed[data-key="trade"]').click());
  await player.waitForFunction(() => document.querySelector(".offer-row") !== null);

  const next = await player.evaluate(() => {
    const form = document.querySelector(".penance-offers");
    const [first, second] = form.querySelectorAll('[name="offer"]');
    first.checked = true;
    form.dispatchEvent(new Event("submit", { cancelable: true }));
    [first.checked, second.checked] = [false, true];
    form.dispatchEvent(new Event("input"));
    return second.value;
  });
  await server.wait(2000);

  expect(recorded(server)).toHaveLength(2);
  expect(await player.evaluate(() => document.querySelector(".offer-row.chosen")?.dataset.key)).toBe(next);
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

test("a sheet saves while a hit from the token's bar waits for physical dice", async ({ server }) => {
  const gm = await joinAsReferee(server);
  await openSheet(gm, "Casket1");
  await gm.evaluate(async () => {
    await game.settings.set("core", "manualDice", true);
    void game.actors.getName("Casket1").modifyTokenAttribute("hp", -12, true);
  });

  await fill(gm, { name: "Vigil" });
  await server.wait(2000);

  expect(recorded(server)).toEqual([]);
  expect(server.dump().actors.map(({ name }) => name)).toContain("Vigil");
});

test.for([
  { presses: ["remove 0", "remove 1"], left: [3, 4] },
  { presses: ["remove 2", "remove 0", "remove 3"], left: [2] },
  { presses: ["raise 2", "remove 1"], left: [1, 3, 4] },
  { presses: ["remove 0", "raise 1"], left: [2, 3, 4] },
  { presses: ["remove 1", "raise 1"], left: [1, 3, 4] },
])(
  "$presses in one breath act on the rows of a card that were pressed",
  async ({ presses, left }, { server }) => {
    const gm = await server.join("Gamemaster");
    await gm.evaluate(async (presses) => {
      const steps = [1, 2, 3, 4].map((amount) => ({ do: "draw", amount }));
      const cards = [{ name: "Study", kind: "utility", steps }];
      const item = await Item.create({ name: "Study", type: "card", system: { cards } });
      const { element } = await item.sheet.render({ force: true });
      for (const [what, row] of presses.map((press) => press.split(" ")))
        element.querySelector(`[data-path="card.steps.${row}"] > [data-edit="${what}"]`).click();
    }, presses);
    await server.wait(2000);

    expect(server.dump().items[0].system.cards[0].steps.map(({ amount }) => amount)).toEqual(left);
  },
);
