import { crew, idOf, playerId, scene, token, uuidOf, world } from "../../fixtures/worlds";
import { expect, test } from "../harness";
import {
  act,
  call,
  CASKET,
  crewState,
  join,
  joinAsReferee,
  PILOT,
  recorded,
  SNAPPED,
  stored,
  UNHURT,
  writesOf,
  snapping,
} from "../support";

const linked = (name: string) => ({ ...token(name, name), actorLink: true });

test.override({
  world: world([...crew(1, { credits: 120, repair: 2 }), ...crew(2)], {
    scenes: [scene([linked("Casket1"), linked("Casket2")])],
  }),
});

test("with two GMs and five players online, a hit, a paid repair and a turn each happen once", async ({
  server,
}) => {
  const gm = await joinAsReferee(server);
  const others = ["Player1", "Assistant", "Player2", "Player3", "Player4", "Player5"];
  const [player, assistant, ...rest] = await Promise.all(others.map((user) => join(server, user)));

  const hit = await act(assistant, "applyDamage", [CASKET, 12], snapping(3));
  expect(crewState(server)).toEqual(SNAPPED);
  const repair = await act(player, "replaceThreads", [CASKET, "standard", [3]]);
  expect(stored(server, "Pilot1").system.credits).toBe(70);
  expect(crewState(server).severed).toEqual([]);
  for (const tab of [gm, player, assistant, ...rest])
    await expect.poll(() => tab.evaluate(() => announced)).toEqual([hit, repair]);

  await assistant.evaluate(async () => {
    const combat = await Combat.create({ active: true });
    const combatants = game.scenes.active.tokens.contents.map(({ id, actorId, parent }, index) => {
      return { tokenId: id, actorId, sceneId: parent.id, initiative: 9 - index };
    });
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
    await combat.nextTurn();
  });
  await expect.poll(() => stored(server, "Casket2").system.turn?.started).toMatch(/:1$/);
  await act(gm, "heal", [CASKET, 1]);
  expect(recorded(server)).toEqual(["damage", "replaceThreads", "startTurn", "endTurn", "startTurn", "heal"]);
});

test("a GM in two tabs acts once, whichever tab asks and whichever closes", async ({ server }) => {
  server.setLatency(30);
  const older = await joinAsReferee(server);
  const [newer, player] = await Promise.all([join(server, "Gamemaster"), join(server, "Player1")]);

  await act(newer, "applyDamage", [CASKET, 12], snapping(3));
  expect(crewState(server)).toEqual(SNAPPED);

  // All three press the same button: none is answered before the action is whole.
  const press = (tab) =>
    tab.evaluate(async (pilot) => {
      sandbox.forceDice({ 20: [20], 6: [6] });
      const { id } = await game.penance.rollPending(pilot);
      return { id, owed: fromUuidSync(pilot).system.pending.length };
    }, PILOT);
  const release = await holdWritesToActors(older);
  const first = press(player);
  await expect.poll(() => recorded(server)).toContain("rollPending");
  await newer.waitForFunction(() => game.messages.size === 2);
  await older.waitForFunction(() => game.messages.size === 2);
  const later = [press(newer), press(older)];
  await newer.evaluate(() => null);
  await release();
  const answers = await Promise.all([first, ...later]);
  expect(answers).toEqual(Array(3).fill({ id: answers[0].id, owed: 0 }));

  // Both tabs hear of a correction as their own user's, and its icon is still made once.
  await newer.evaluate((casket) => fromUuidSync(casket).update({ "system.heat.value": 6 }), CASKET);
  await expect.poll(() => crewState(server).icons).toEqual(["runningHot", "threadLost"]);

  await newer.close();
  await act(player, "applyDamage", [CASKET, 3]);
  const newest = await join(server, "Gamemaster");
  await older.close();
  await act(player, "applyDamage", [CASKET, 4]);
  await act(newest, "applyDamage", [CASKET, 5]);
  expect(crewState(server).hp).toBe(20);
  expect(recorded(server)).toEqual(["damage", "rollPending", "damage", "damage", "damage"]);
});

/** Makes a tab's actor updates wait, as a slow module would, until the function that it gives is called. */
async function holdWritesToActors(tab) {
  await tab.evaluate(() => {
    const gate = new Promise((resolve) => (window.openGate = resolve));
    const { prototype } = CONFIG.Actor.documentClass;
    const { update } = prototype;
    prototype.update = async function (...args) {
      await gate;
      return update.apply(this, args);
    };
  });
  return () => tab.evaluate(() => openGate());
}

test("with no GM, a player does all that touches only their own, and is told when a GM is needed", async ({
  server,
}) => {
  const [player, other] = await Promise.all([join(server, "Player1"), join(server, "Player2")]);
  server.setLatency(30);
  await Promise.all([
    act(player, "applyDamage", [CASKET, 12], snapping(3)),
    act(other, "applyDamage", [uuidOf("Casket2"), 12], snapping(3)),
  ]);
  expect([crewState(server, 1), crewState(server, 2)]).toEqual([SNAPPED, SNAPPED]);

  await act(player, "rollPending", [PILOT], { 20: [20], 6: [6] });
  expect(crewState(server).pending).toEqual([]);

  await other.close();
  await player.waitForFunction(() => !game.users.getName("Player2").active);
  const writes = await writesOf(server, async () => {
    const result = await call(player, "fieldRepair", [PILOT, uuidOf("Casket2"), 3]);
    expect(result).toEqual({ refused: "gmNeeded", message: expect.stringContaining("GM") });
  });
  expect(writes).toEqual([]);
});

test("the referee refuses a command that is not the sender's to give, or is malformed", async ({
  server,
}) => {
  await joinAsReferee(server);
  const stranger = await join(server, "Player2");
  const own = uuidOf("Casket2");
  const hit = (target: string, amount: unknown = 5) => ({
    type: "damage",
    targets: [target],
    hit: { amount },
  });

  const askings = [
    { command: hit(CASKET) },
    { command: hit(CASKET), envelope: { userId: playerId(1), sender: playerId(1) } },
    { command: hit(CASKET), asker: playerId(1) },
    { command: hit(own), forced: true },
    { command: { type: "snapThread", casket: own } },
    { command: hit(own, -5) },
    { command: hit(own, "5") },
    { command: { type: "constructor" } },
    { command: null },
  ];
  const writes = await writesOf(server, async () => {
    const reasons = await stranger.evaluate(async (askings) => {
      const answers = {};
      game.socket.on(
        "system.penance",
        ({ kind, ticket, answer }) => kind === "answer" && answers[ticket](answer),
      );
      for (const junk of [null, "ask", { kind: "toString" }, { kind: "done" }, { kind: "answer" }])
        game.socket.emit("system.penance", junk);
      const asked = askings.map(({ envelope, ...fields }, ticket) => {
        const request = {
          ...{ id: foundry.utils.randomID(), cause: "", forced: false, rolls: [], scene: "", tokens: [] },
          ...{ audience: { whisper: [], blind: false }, sentAt: game.time.serverTime, ...fields },
        };
        game.socket.emit("system.penance", {
          kind: "ask",
          group: "",
          ticket: `${ticket}`,
          request,
          ...envelope,
        });
        return new Promise((resolve) => (answers[ticket] = resolve));
      });
      return (await Promise.all(asked)).map(({ refusal }) => refusal?.reason);
    }, askings);
    expect(reasons).toEqual([
      "notOwner",
      "notOwner",
      "malformed",
      "gmOnly",
      "gmOnly",
      ...Array(4).fill("malformed"),
    ]);
  });
  expect(writes).toEqual([]);
});

test("a forged record is never carried out, and an edited one is never undone", async ({ server }) => {
  const gm = await joinAsReferee(server);
  const stranger = await join(server, "Player2");
  const theft = {
    changes: [{ kind: "counter", actor: CASKET, field: "hp", amount: -40 }],
    writes: [{ actor: CASKET, stamp: "" }],
  };
  const own = await act(stranger, "applyDamage", [uuidOf("Casket2"), 2]);

  await stranger.evaluate(
    async ({ theft, own, ids }) => {
      const post = (_id, system) =>
        ChatMessage.create(
          { _id, type: "action", system: { command: "damage", ...system } },
          { keepId: true },
        );
      await post(ids[0], { ...theft, sequence: 50 });
      await post(ids[1], { sequence: 51, cause: own, changes: [{ kind: "state" }] });
    },
    { theft, own, ids: [idOf("forged"), idOf("garbled")] },
  );
  const second = await act(stranger, "applyDamage", [uuidOf("Casket2"), 3]);
  await act(gm, "undo", [own]);
  await stranger.evaluate(({ id, theft }) => game.messages.get(id).update({ system: theft }), {
    id: second,
    theft,
  });
  await gm.waitForFunction((id) => game.messages.get(id).system.changes[0].amount === -40, second);

  expect((await call(gm, "undo", [idOf("forged")])).refused).toBe("tampered");
  expect((await call(gm, "undo", [second])).refused).toBe("tampered");
  await act(gm, "applyDamage", [uuidOf("Casket2"), 1]);
  expect(crewState(server)).toEqual(UNHURT);
  expect(crewState(server, 2).hp).toBe(40);
});
