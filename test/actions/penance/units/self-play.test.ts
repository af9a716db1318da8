import { armedCrew, battlefield, encounter, weapon } from "../../../fixtures/battlefield";
import { BACK, hexOfToken, onHex } from "../../../fixtures/terrain";
import { actor, uuidOf } from "../../../fixtures/worlds";
import { expect, test, type Server, type Tab } from "../../harness";
import {
  act,
  call,
  CASKET,
  eventsOf,
  forceDice,
  recorded,
  stepCombat,
  systemOf,
  turnNow,
} from "../../support";

const WOLF = uuidOf("Wolf");
const BITE = weapon("Bite", { hand: "none", cost: 0, damage: 3 });
const beast = (name: string) => actor("support", name, [], { hp: { value: 10, max: 10 }, move: 3 }, [BITE]);

/** Attack dice worth 8, and the chassis. */
const HIT = { 6: [4, 4, 4] };

test.override({
  world: battlefield(
    [...armedCrew(1), beast("Wolf"), beast("Hound")],
    [onHex("Casket1", 2, 2), onHex("Wolf", 6, 2, BACK), onHex("Hound", 12, 2, BACK)],
    encounter({ Casket1: 6, Wolf: 3, Hound: 1 }),
  ),
});

/** A GM's tab, with the Wolf's turn next. */
async function begin(server: Server, unitsAct: string) {
  const gm = await server.join("Gamemaster");
  await gm.evaluate(async (unitsAct) => {
    await game.settings.set("penance", "rerollInitiative", false);
    await game.settings.set("penance", "unitsAct", unitsAct);
  }, unitsAct);
  await stepCombat(gm, "startCombat");
  await expect.poll(() => recorded(server)).toContain("startTurn");
  return gm;
}

const press = (tab: Tab, action: string) =>
  tab.evaluate((action) => document.querySelector(`#penance-bar [data-action="${action}"]`).click(), action);
const plan = async (tab: Tab) => (await tab.texts(".plan-row")).join();
const waiting = (tab: Tab) => tab.evaluate((uuid) => game.penance.waiting(uuid), CASKET);

test("a plan is shown, two presses play it once, and one undo gives the turn back", async ({ server }) => {
  const gm = await begin(server, "confirmed");
  const player = await server.join("Player1");
  await stepCombat(gm, "nextTurn");
  await expect.poll(() => plan(gm)).toMatch(/Bite.*Move 3 hexes.*Attack Casket1.*Casket1 is nearest/s);
  expect(await call(player, "activate", [WOLF])).toMatchObject({ refused: "gmOnly" });

  await forceDice(gm, { 6: [1, 1] });
  await press(gm, "doPlan");
  await press(gm, "doPlan");
  await expect.poll(() => plan(gm)).toContain("Falls short");
  expect([await turnNow(gm), await hexOfToken(player, "Wolf")]).toEqual(["1 Hound", "3,2"]);
  expect(await eventsOf(gm, "attack")).toEqual(["Wolf"]);

  const turn = server.dump().messages.find(({ system }) => system.command === "activate");
  await act(gm, "undo", [turn._id]);
  await expect.poll(() => turnNow(gm)).toBe("1 Wolf");
  expect(await hexOfToken(player, "Wolf")).toBe("6,2");

  await act(gm, "activate", [WOLF], HIT);
  await server.wait(2000);
  expect([await turnNow(gm), await waiting(player)]).toMatchObject(["1 Wolf", [{ kind: "hit" }]]);
  expect(await plan(gm)).toContain("Waiting for Casket1");
});

test("with no clicks, units stop at a player's choice and at one that the GM has taken over", async ({
  server,
}) => {
  const gm = await begin(server, "alone");
  await gm.evaluate(async () => void (await game.actors.getName("Hound").update({ "system.byHand": true })));
  const player = await server.join("Player1");
  await forceDice(gm, HIT);
  await stepCombat(player, "nextTurn");
  await expect.poll(() => waiting(player)).toHaveLength(1);
  await server.reload(gm);
  await server.wait(5000);
  expect([await turnNow(gm), await eventsOf(gm, "attack")]).toEqual(["1 Wolf", ["Wolf"]]);

  await act(player, "applyAttack", [(await waiting(player))[0].cause]);
  await expect.poll(() => plan(gm)).toContain("You are playing this unit");
  expect([await turnNow(gm), await hexOfToken(gm, "Hound")]).toEqual(["1 Hound", "12,2"]);
  await press(gm, "toggleByHand");
  await expect.poll(() => turnNow(gm)).toBe("2 Casket1");
  // It is as far from a free hex beside the casket as 9,2 is, and comes first in hex order.
  expect(await hexOfToken(gm, "Hound")).toBe("10,1");

  await server.wait(2000);
  await act(player, "attack", [CASKET, weapon("Blade")._id, { target: WOLF }], HIT);
  await expect.poll(() => systemOf(player, "Wolf", "hp.value")).toBeLessThan(10);
});

test("a macro can play each turn as soon as it has moved the tracker", async ({ server }) => {
  const gm = await begin(server, "confirmed");
  server.setLatency(50);
  for (const round of [2, 3]) {
    await forceDice(gm, { 6: [1, 1] });
    await gm.evaluate(async (wolf) => {
      await game.combat.nextTurn();
      await game.penance.activate(wolf);
    }, WOLF);
    await expect.poll(() => turnNow(gm)).toBe(`${round - 1} Hound`);
    await stepCombat(gm, "nextTurn");
    await expect.poll(() => turnNow(gm)).toBe(`${round} Casket1`);
  }
  expect(await eventsOf(gm, "attack")).toEqual(["Wolf", "Wolf"]);
});

test("an undo goes back past units that have played, and they are passed again", async ({ server }) => {
  const gm = await begin(server, "confirmed");
  await gm.evaluate(async () => void (await game.actors.getName("Hound").update({ "system.move": 0 })));
  await stepCombat(gm, "nextTurn");
  const turn = await act(gm, "activate", [WOLF], { 6: [1, 1] });
  await expect.poll(() => turnNow(gm)).toBe("1 Hound");
  await act(gm, "activate", [uuidOf("Hound")]);
  await expect.poll(() => turnNow(gm)).toBe("2 Casket1");
  await server.wait(2000);

  await act(gm, "undo", [turn]);
  await expect.poll(() => turnNow(gm)).toBe("1 Wolf");
  await act(gm, "activate", [WOLF], { 6: [1, 1] });
  await expect.poll(() => turnNow(gm)).toBe("2 Casket1");
});

test("an actor stands for its one unlinked token, and not for one of two", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await gm.evaluate(
    async () => void (await game.scenes.active.tokens.getName("Wolf").update({ actorLink: false })),
  );
  await act(gm, "activate", [WOLF], { 6: [1, 1] });
  expect(await hexOfToken(gm, "Wolf")).toBe("3,2");
  await act(gm, "shove", [CASKET, WOLF], { 6: [6, 1] });
  expect(await hexOfToken(gm, "Wolf")).toBe("5,2");

  await gm.evaluate(async () => {
    const wolf = game.scenes.active.tokens.getName("Wolf").toObject();
    await game.scenes.active.createEmbeddedDocuments("Token", [{ ...wolf, y: wolf.y + 200 }]);
  });
  expect(await call(gm, "activate", [WOLF])).toMatchObject({ refused: "whichToken" });
});

test("Shove with no target asks for a target, and not for a token", async ({ server }) => {
  const gm = await server.join("Gamemaster", { canvas: true });
  await stepCombat(gm, "startCombat");
  await expect.poll(() => gm.texts('#penance-bar [data-action="shove"]')).toHaveLength(1);
  await press(gm, "shove");
  await expect.poll(() => gm.notifications()).toContain("Target one adjacent unit first.");
});

test("a last act that one tab could not play is played by the next, once", async ({ startServer }) => {
  const steps = [{ do: "damage", to: "others", amount: 4 }];
  const lastAct = { name: "Burst", others: { who: "enemies", within: 1 }, steps };
  const wolf = actor("support", "Wolf", [], { hp: { value: 10, max: 10 }, behaviour: { lastAct } });
  const tokens = [onHex("Casket1", 2, 2), onHex("Wolf", 3, 2, BACK)];
  const server = await startServer({ world: battlefield([...armedCrew(1), wolf], tokens) });
  const gm = await server.join("Gamemaster");
  // Stands for the units' part failing to load, which a headless tab's cannot.
  await gm.evaluate(() => Hooks.on("penance.preAction", ({ type }) => type !== "lastAct"));
  await act(gm, "applyDamage", [WOLF, 10]);
  await server.wait(1000);
  expect(recorded(server)).toEqual(["damage"]);

  await Promise.all([server.reload(gm), server.join("Gamemaster")]);
  await server.wait(5000);

  expect(recorded(server)).toEqual(["damage", "lastAct"]);
});
