import {
  actor,
  casket,
  crew,
  idOf,
  scene,
  tenThreads,
  token,
  tokenActorUuid,
  uuidOf,
  world,
} from "../../fixtures/worlds";
import { expect, test, type Tab } from "../harness";
import { act, call, CASKET, crewState, join, joinAsReferee, PILOT, snapping, stored } from "../support";

const MAUL = { _id: idOf("Maul"), name: "Maul", type: "weapon", system: { damage: 4 } };
const [ENEMY, HERO] = [uuidOf("Enemy"), uuidOf("Hero")];
const armed = (name: string, owners: number[]) => casket(name, owners, {}, [...tenThreads(), MAUL]);

test.override({
  world: world(
    [
      armed("Casket1", [1]),
      crew(1)[1],
      armed("Enemy", []),
      actor("hero", "Hero", [1], { guts: { value: 2 } }),
    ],
    {
      scenes: [scene([token("Foe", "Enemy")])],
    },
  ),
});

/** 3 + 3 hits the chassis, and none of the four defence dice blocks. */
const strike = (tab: Tab, attacker: string, target?: string) =>
  act(tab, "attack", [attacker, MAUL._id, { target, component: "chassis" }], { 6: [3, 3, 3, 3, 3, 3] });
const waiting = (tab: Tab, uuid: string) => tab.evaluate((uuid) => game.penance.waiting(uuid), uuid);
const clearChat = (tab: Tab) =>
  tab.evaluate(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));

test("hits, checks and heroes' rolls wait in one way, outlive the chat, and can be waived by the GM alone", async ({
  server,
}) => {
  const [gm, player] = [await joinAsReferee(server), await join(server, "Player1")];
  const causes = [
    await strike(gm, ENEMY, CASKET),
    await act(gm, "callCheck", [PILOT]),
    await act(gm, "applyDamage", [HERO, 3]),
  ];
  await clearChat(gm);
  await server.reload(player);

  for (const [index, [uuid, kind]] of [
    [CASKET, "hit"],
    [PILOT, "grit"],
    [HERO, "guts"],
  ].entries()) {
    const entries = await waiting(player, uuid);
    expect(entries).toEqual([{ id: expect.any(String), kind, cause: causes[index] }]);
    expect((await call(player, "waive", [uuid, entries[0].id])).refused).toBe("gmOnly");
    await act(gm, "waive", [uuid, entries[0].id]);
    expect(await waiting(gm, uuid)).toEqual([]);
    expect((await call(gm, "waive", [uuid, entries[0].id])).refused).toBe("notWaiting");
  }
  expect(crewState(server)).toMatchObject({ hp: 44, wounds: [] });
});

test("a hit can be applied after the chat is cleared", async ({ server }) => {
  const [gm, player] = [await joinAsReferee(server), await join(server, "Player1")];
  const attack = await strike(gm, ENEMY, CASKET);
  await clearChat(gm);
  await act(player, "applyAttack", [attack]);
  expect([crewState(server).hp, await waiting(gm, CASKET)]).toEqual([40, []]);
});

test("a hit lands once, though two ask together and its message is then deleted", async ({ server }) => {
  const [gm, player] = [await joinAsReferee(server), await join(server, "Player1")];
  const attack = await strike(gm, ENEMY, CASKET);
  await player.waitForFunction((uuid) => game.penance.waiting(uuid).length > 0, CASKET);
  const [hit, same] = await Promise.all([gm, player].map((tab) => act(tab, "applyAttack", [attack])));
  expect([same, await act(gm, "applyAttack", [attack])]).toEqual([hit, hit]);

  await gm.evaluate(async (id) => void (await game.messages.get(id).delete()), hit);
  expect((await call(gm, "applyAttack", [attack])).refused).toBe("noHit");
  expect(crewState(server).hp).toBe(40);
});

test("a target's owner may change a hit's size, and only a GM its target", async ({ server }) => {
  const [gm, player] = [await joinAsReferee(server), await join(server, "Player1")];
  const foe = tokenActorUuid("Foe", "Enemy");
  const [first, second] = [await strike(gm, ENEMY, CASKET), await strike(gm, ENEMY, CASKET)];
  await expect.poll(() => waiting(player, CASKET)).toHaveLength(2);
  const apply = (tab: Tab, id: string, change: object) => call(tab, "applyAttack", [id, undefined, change]);

  expect((await apply(player, first, { divertTo: foe })).refused).toBe("gmOnly");
  expect((await apply(player, first, { amount: -1 })).refused).toBe("malformed");
  await apply(player, first, { amount: 2 });
  expect((await apply(player, first, { amount: 3 })).refused).toBe("noHit");
  const { id } = await apply(gm, second, { divertTo: foe });

  expect([
    crewState(server).hp,
    await gm.evaluate((uuid) => fromUuidSync(uuid).system.hp.value, foe),
  ]).toEqual([42, 40]);
  await expect
    .poll(() => player.chat())
    .toEqual([
      expect.stringContaining("The hit has been applied."),
      expect.stringContaining("The hit has been applied."),
      expect.stringContaining("2 damage in place of 4."),
      expect.stringContaining("It was meant for Casket1."),
    ]);
  await act(gm, "undo", [id]);
  expect(await waiting(gm, CASKET)).toMatchObject([{ cause: second }]);
});

test("where hits are applied at once, a macro that applies one is answered with the attack", async ({
  server,
}) => {
  const [gm, player] = [await joinAsReferee(server), await join(server, "Player1")];
  await gm.evaluate(async () => void (await game.settings.set("penance", "hitsAtOnce", true)));
  await player.waitForFunction(() => game.settings.get("penance", "hitsAtOnce"));
  const attack = await strike(player, CASKET, ENEMY);

  const { id, events } = await call(player, "applyAttack", [attack]);

  expect([id, events[1]]).toMatchObject([attack, { type: "hit", amount: 4 }]);
  expect(stored(server, "Enemy").system.hp.value).toBe(40);
  await act(gm, "undo", [attack]);
  expect((await call(gm, "applyAttack", [attack])).refused).toBe("alreadyUndone");
});

test("a hit with no target is held by its attacker, and lands on one target only", async ({ server }) => {
  const gm = await joinAsReferee(server);
  const attack = await strike(gm, ENEMY);
  expect(await waiting(gm, ENEMY)).toMatchObject([{ kind: "heldHit" }]);
  await act(gm, "applyAttack", [attack, CASKET]);
  expect((await call(gm, "applyAttack", [attack, tokenActorUuid("Foe", "Enemy")])).refused).toBe("noHit");
  expect([crewState(server).hp, await waiting(gm, ENEMY)]).toEqual([40, []]);
});

test("with no GM online a player can still attack an enemy, and holds the hit until one comes", async ({
  server,
}) => {
  const attack = await strike(await join(server, "Player1"), CASKET, ENEMY);
  await act(await joinAsReferee(server), "applyAttack", [attack]);
  expect(stored(server, "Enemy").system.hp.value).toBe(40);
  expect(stored(server, "Casket1").system.pending).toEqual([]);
});

test("a copy of a unit, or an unlinked token of it, does not share its waiting hit", async ({ server }) => {
  const gm = await joinAsReferee(server);
  await strike(gm, CASKET, ENEMY);
  const copy = await gm.evaluate(
    async (uuid) => (await Actor.create(fromUuidSync(uuid).toObject())).uuid,
    ENEMY,
  );
  const counts = [ENEMY, copy, tokenActorUuid("Foe", "Enemy")].map(
    async (uuid) => (await waiting(gm, uuid)).length,
  );
  expect(await Promise.all(counts)).toEqual([1, 0, 0]);
});

test("a message says how what it left waiting was settled", async ({ server }) => {
  const gm = await joinAsReferee(server);
  await act(gm, "callCheck", [PILOT]);
  await act(gm, "waive", [PILOT, (await waiting(gm, PILOT))[0].id]);
  await act(gm, "applyDamage", [CASKET, 12], snapping(3));
  await act(gm, "rollPending", [PILOT], { 20: [20], 6: [6] });
  const [waived, , rolled] = await gm.chat();
  expect(waived).toContain("Waived for Pilot1 by the GM");
  expect(rolled).toContain("Answered by Pilot1");
});
