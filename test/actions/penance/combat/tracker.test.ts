import { armedCrew, battlefield, encounter, placed, SOUTH } from "../../../fixtures/battlefield";
import { casket, idOf, uuidOf, worldSetting } from "../../../fixtures/worlds";
import { expect, GENERATIONS, test } from "../../harness";
import {
  act,
  actOn,
  call,
  CASKET,
  eventsOf,
  forceDice,
  recorded,
  stepCombat,
  systemOf,
  turnNow,
} from "../../support";

const NAMES = ["Casket1", "Casket2", "Casket3"];
const CREWS = [1, 2, 3].flatMap((number) => armedCrew(number, { sp: { value: 1 } }));
const TOKENS = NAMES.map((name, row) => placed(name, row, SOUTH));

function fight({ reroll = false, initiatives = [6, 4, 2] } = {}) {
  return battlefield([...CREWS, casket("Foe")], TOKENS, {
    ...encounter(Object.fromEntries(NAMES.map((name, at) => [name, initiatives[at]]))),
    settings: [worldSetting("dataVersion", 2), worldSetting("rerollInitiative", reroll)],
  });
}

const order = (tab) => tab.evaluate(() => game.combat.turns.map((one) => `${one.name} ${one.initiative}`));
const started = (tab) => eventsOf(tab, "turnStarted");
const sp = (tab, name: string) => systemOf(tab, name, "sp.value");

/** Presses the tracker's buttons, leaving time for each turn to be handled. */
async function press(server, tab, ...steps) {
  for (const step of steps) {
    await stepCombat(tab, step);
    await server.wait(3000);
  }
}

test.override({ world: fight() });

for (const generation of GENERATIONS) {
  test(`ties keep their order, and winding back finds each round's own, on v${generation}`, async ({
    startServer,
  }) => {
    const server = await startServer({ generation, world: fight({ reroll: true, initiatives: [2, 6, 4] }) });
    const [gm, player] = [await server.join("Gamemaster"), await server.join("Player1")];
    await press(server, gm, "startCombat", "nextTurn", "nextTurn");
    await player.evaluate(() => {
      window.announced = [];
      Hooks.on("combatTurnChange", (combat, _from, to) =>
        announced.push(combat.combatants.get(to.combatantId).name),
      );
    });

    // A player's click ends the round, and Foundry announces only the new leader.
    await forceDice(gm, { 6: [3, 5, 3] });
    await press(server, player, "nextTurn");
    expect(await order(player)).toEqual(["Casket3 5", "Casket2 3", "Casket1 3"]);
    expect(await player.evaluate(() => announced)).toEqual(["Casket3"]);

    expect(recorded(server).slice(-3)).toEqual(["endTurn", "rollInitiative", "startTurn"]);

    await press(server, gm, "previousTurn");
    expect(await turnNow(player)).toBe("1 Casket1");
    expect(await order(player)).toEqual(["Casket2 6", "Casket3 4", "Casket1 2"]);
    await press(server, gm, "nextTurn");
    expect(await turnNow(player)).toBe("2 Casket3");
    expect(await started(gm)).toEqual(["Casket2", "Casket3", "Casket1", "Casket3"]);

    const roll = await gm.evaluate(
      () => game.messages.find(({ system }) => system.command === "rollInitiative").id,
    );
    expect(await call(gm, "undo", [roll])).toMatchObject({ refused: "irreversible" });
    expect(await gm.texts(`[data-message-id="${roll}"] .title`)).toEqual(["Round 2: initiative"]);
    expect(await gm.texts(`[data-message-id="${roll}"] [data-key="undo"]`)).toEqual([]);
  });
}

test("with Skip Defeated a wreck never has the turn, and its clock still runs", async ({ startServer }) => {
  const server = await startServer({ world: fight({ reroll: true }) });
  const gm = await server.join("Gamemaster");
  await gm.evaluate(() => game.settings.set("core", "combatTrackerConfig", { skipDefeated: true }));
  await act(gm, "applyDamage", [CASKET, 44], { 6: [1, 5] });
  await press(server, gm, "startCombat");
  expect(await turnNow(gm)).toBe("1 Casket2");

  await forceDice(gm, { 6: [6, 1, 2] });
  await press(server, gm, "nextRound");
  expect(await order(gm)).toEqual(["Casket1 6", "Casket3 2", "Casket2 1"]);
  expect(await turnNow(gm)).toBe("2 Casket3");
  expect(await systemOf(gm, "Casket1", "extraction.turns")).toBe(3);
});

test("turns that are passed with no GM start when one is back, and only once", async ({ startServer }) => {
  const server = await startServer({ world: fight({ reroll: true }) });
  let gm = await server.join("Gamemaster");
  const [one, two] = [await server.join("Player1"), await server.join("Player2")];
  const awayFor = async (meanwhile: () => Promise<unknown>) => {
    await gm.close();
    await server.wait(500);
    await meanwhile();
    gm = await server.join("Gamemaster");
    await server.wait(5000);
  };
  await press(server, gm, "startCombat");

  await awayFor(async () => {
    await stepCombat(one, "nextTurn");
    for (const tab of [one, two]) {
      await expect.poll(() => tab.notifications()).toContainEqual(expect.stringContaining("has not started"));
    }
  });
  expect(await sp(two, "Casket2")).toBe(5);

  await press(server, gm, "nextTurn");
  await awayFor(() => stepCombat(two, "nextRound"));
  const [leader] = (await order(gm))[0].split(" ");
  expect(await eventsOf(gm, "initiative")).toEqual(NAMES);
  expect(await turnNow(gm)).toBe(`2 ${leader}`);
  expect(await started(gm)).toEqual([...NAMES, leader]);
});

test("by hand a player can start only the tracker's own turn, once, and acts only in it", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  const [one, two] = [await server.join("Player1"), await server.join("Player2")];
  const OTHER = uuidOf("Casket2");
  await press(server, gm, "startCombat");
  await act(one, "move", [CASKET, 2]);
  expect(await call(one, "startTurn", [CASKET])).toMatchObject({ refused: "trackerKeepsTurns" });
  expect(await call(two, "startTurn", [OTHER])).toMatchObject({ refused: "trackerKeepsTurns" });
  expect(await call(two, "attack", [OTHER, idOf("Blade")])).toMatchObject({ refused: "notItsTurn" });
  await act(gm, "move", [OTHER, 1, { force: true }]);

  await gm.close();
  await press(server, one, "nextTurn");
  await act(two, "startTurn", [OTHER]);
  await act(two, "move", [OTHER, 1]);
  await server.join("Gamemaster");
  await server.wait(5000);
  expect([await sp(one, "Casket1"), await sp(two, "Casket2")]).toEqual([3, 4]);
});

test("a player can end the round while the GM's tab is stalled", async ({ server }) => {
  const [gm, player] = [await server.join("Gamemaster"), await server.join("Player3")];
  await press(server, gm, "startCombat", "nextTurn", "nextTurn");
  server.freeze(gm);
  await stepCombat(player, "nextTurn");
  expect(await turnNow(player)).toBe("2 Casket1");
  server.thaw(gm);
  await server.wait(5000);
  expect(await turnNow(player)).toBe("2 Casket1");
  expect(await started(player)).toEqual([...NAMES, "Casket1"]);
});

test.for([
  [20, "1 Casket2", 5],
  [1, "1 Casket3", 0],
] as const)(
  "a turn waits for its nerve shock, which is rolled as %i",
  async ([face, turn, left], { server }) => {
    const [gm, player] = [await server.join("Gamemaster"), await server.join("Player2")];
    await press(server, gm, "startCombat");
    await actOn(gm, "snapThread", "Casket2", 5);
    await press(server, gm, "nextTurn");
    expect(await player.notifications()).toContainEqual(expect.stringContaining("until Pilot2 has rolled"));
    expect(await call(player, "move", [uuidOf("Casket2"), 1])).toMatchObject({ refused: "shockUnrolled" });

    await server.reload(gm);
    await server.wait(5000);
    expect(await started(player)).toEqual(["Casket1"]);
    await act(player, "rollPending", [uuidOf("Pilot2")], { 20: [face], 6: [6] });
    await server.wait(5000);
    expect([await turnNow(player), await sp(player, "Casket2")]).toEqual([turn, left]);
  },
);

test("a unit that is listed twice has two turns, and a pasted token has its own", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const foeSp = (name: string) =>
    gm.evaluate((name) => game.scenes.active.tokens.getName(name).actor.system.sp.value, name);
  const enlist = (name: string, initiative: number) =>
    gm.evaluate(
      async ({ name, initiative }) => {
        const { id: tokenId, actorId, parent } = game.scenes.active.tokens.getName(name);
        await game.combat.createEmbeddedDocuments("Combatant", [
          { tokenId, actorId, sceneId: parent.id, initiative },
        ]);
      },
      { name, initiative },
    );
  const moveFoe = () =>
    gm.evaluate(async () => void (await game.penance.move(game.scenes.active.tokens.getName("Foe"), 4)));
  await gm.evaluate(
    async (actorId) =>
      void (await game.scenes.active.createEmbeddedDocuments("Token", [{ name: "Foe", actorId }])),
    idOf("Foe"),
  );
  await enlist("Foe", 9);
  await enlist("Foe", 8);

  await press(server, gm, "startCombat");
  await moveFoe();
  await press(server, gm, "nextTurn");
  expect(await foeSp("Foe")).toBe(5);

  await moveFoe();
  await gm.evaluate(async () => {
    const scene = game.scenes.active;
    await scene.createEmbeddedDocuments("Token", [
      { ...scene.tokens.getName("Foe").toObject(), name: "Copy" },
    ]);
  });
  await enlist("Copy", 7);
  await press(server, gm, "nextTurn");
  expect([await foeSp("Foe"), await foeSp("Copy")]).toEqual([1, 5]);
});

test("a forgotten encounter has no say in tonight's, and the last one's end refills SP", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  const forgotten = await gm.evaluate(async () => {
    const combatants = game.combat.toObject().combatants.slice(0, 2);
    return (await Combat.implementation.create({ combatants, round: 3, turn: 0 })).id;
  });
  await server.wait(1000);
  await press(server, gm, "startCombat", "nextTurn");
  expect(await call(gm, "move", [CASKET, 1])).toMatchObject({ refused: "notItsTurn" });
  await actOn(gm, "move", "Casket2", 3);
  await actOn(gm, "snapThread", "Casket2", 5);
  await act(gm, "rollPending", [uuidOf("Pilot2")], { 20: [1], 6: [6] });
  const standing = async () => [await systemOf(gm, "Pilot2", "lostTurn"), await sp(gm, "Casket2")];

  await gm.evaluate(async (id) => void (await game.combats.get(id).delete()), forgotten);
  await server.wait(3000);
  expect(await standing()).toEqual([true, 2]);
  await press(server, gm, "delete");
  expect(await standing()).toEqual([false, 5]);
});

test("undoing a move after its turn neither cheats it of cooling nor refills a later turn", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  const setHeat = (heat: number) =>
    gm.evaluate(
      async (heat) => void (await game.actors.getName("Casket2").update({ "system.heat.value": heat })),
      heat,
    );
  await setHeat(2);
  await press(server, gm, "startCombat");
  const cool = await actOn(gm, "move", "Casket1", 3);
  await press(server, gm, "nextTurn");
  const hot = await actOn(gm, "move", "Casket2", 3);
  await press(server, gm, "nextTurn");
  expect(await call(gm, "undo", [hot])).toMatchObject({ refused: "undoBlocked" });
  expect(await eventsOf(gm, "turnEnded")).toEqual(["Casket2"]);

  await press(server, gm, "nextTurn");
  await actOn(gm, "move", "Casket1", 3);
  await call(gm, "undo", [cool]);
  expect(await systemOf(gm, "Casket1", "turn")).toMatchObject({ moved: 3, spent: 3 });
  expect(await sp(gm, "Casket1")).toBe(2);
});
