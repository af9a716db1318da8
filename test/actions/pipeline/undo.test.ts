import { casket, crew, uuidOf, world } from "../../fixtures/worlds";
import { expect, GENERATIONS, test } from "../harness";
import {
  act,
  call,
  CASKET,
  crewState,
  join,
  joinAsReferee,
  PILOT,
  stored,
  UNHURT,
  writesOf,
  snapping,
} from "../support";

test.override({ world: world([...crew(1, { snaps: 2, credits: 100 }), ...crew(2, {}, [1, 2])]) });

for (const generation of GENERATIONS) {
  test(`undoing a hit takes back all that followed from it, on v${generation}`, async ({ startServer }) => {
    const server = await startServer({ generation });
    const gm = await joinAsReferee(server);
    const player = await join(server, "Player1");
    const penalty = async () => {
      const { events } = await call(gm, "pilotCheck", [PILOT, 10], { 20: [10] });
      return events[0].total - 10;
    };

    const hit = await act(gm, "applyDamage", [CASKET, 12], snapping(3));
    await player.waitForFunction((uuid) => fromUuidSync(uuid).system.pending.length, PILOT);
    await act(player, "rollPending", [PILOT], { 20: [2], 6: [1], 10: [1] });
    const icons = ["nerveShock", "threadLost"];
    expect(crewState(server)).toEqual({
      hp: 32,
      severed: [3],
      snaps: 3,
      pending: [],
      wounds: ["concussion"],
      icons,
    });
    expect(await penalty()).toBe(-1);

    const undone = await call(gm, "undo", [hit]);
    expect(undone.events).toMatchObject([{ type: "undone", action: "damage", consequences: 1 }]);
    expect(crewState(server)).toEqual({ ...UNHURT, snaps: 2 });
    expect(stored(server, "Pilot1").system.lostTurn).toBe(false);
    expect(await penalty()).toBe(0);
    expect((await call(gm, "undo", [hit])).refused).toBe("alreadyUndone");
    expect((await call(gm, "undo", [undone.id])).refused).toBe("undoOfUndo");

    // A button that was still open dies with its hit.
    const unanswered = await act(gm, "applyDamage", [CASKET, 12], snapping(3));
    await act(gm, "undo", [unanswered]);
    await player.waitForFunction((id) => game.messages.get(id)?.system.undone, unanswered);
    expect((await call(player, "rollPending", [PILOT, { cause: unanswered }])).refused).toBe("noCheck");
  });
}

test("undo leaves a later hit whole, and names a later repair that stands in its way", async ({ server }) => {
  const gm = await joinAsReferee(server);
  const first = await act(gm, "applyDamage", [CASKET, 12], snapping(3));
  const second = await act(gm, "applyDamage", [CASKET, 11], snapping(7));
  await act(gm, "undo", [first]);
  expect(crewState(server)).toMatchObject({
    hp: 33,
    severed: [7],
    snaps: 3,
    pending: ["nerveShock", "grit"],
  });
  expect(stored(server, "Pilot1").system.pending.map(({ cause }) => cause)).toEqual([second, second]);

  const repair = await act(gm, "replaceThreads", [CASKET, "standard", [7]]);
  const title = await gm.evaluate(() => game.i18n.localize("PENANCE.Command.replaceThreads"));
  const writes = await writesOf(server, async () => {
    expect(await call(gm, "undo", [second])).toEqual({
      refused: "undoBlocked",
      message: expect.stringContaining(title),
    });
  });
  expect(writes).toEqual([]);

  await act(gm, "undo", [repair]);
  await act(gm, "undo", [second]);
  expect(crewState(server)).toEqual({ ...UNHURT, snaps: 2 });
  expect(stored(server, "Pilot1").system.credits).toBe(100);
});

test("a player can undo a slip of their own, but no roll and nothing of anyone else's", async ({
  server,
}) => {
  const gm = await joinAsReferee(server);
  const [player, partner] = await Promise.all([join(server, "Player1"), join(server, "Player2")]);
  const shared = uuidOf("Casket2");

  const gms = await act(gm, "applyDamage", [shared, 1]);
  const partners = await act(partner, "applyDamage", [shared, 2]);
  const rolled = await act(player, "applyDamage", [shared, 10], { 6: [1] });
  const slip = await act(player, "applyDamage", [shared, 4]);
  const reasons = [];
  for (const id of [gms, partners, rolled, slip]) reasons.push((await call(player, "undo", [id])).refused);
  expect(reasons).toEqual(["undoNotYours", "undoNotYours", "undoRoll", undefined]);
  expect(crewState(server, 2).hp).toBe(31);

  await act(gm, "undo", [rolled]);
  expect(crewState(server, 2).hp).toBe(41);
});

test("undoing a link leaves new tokens unlinked again", async ({ startServer }) => {
  const server = await startServer({ world: world([casket("Spare"), ...crew(1)]) });
  const gm = await joinAsReferee(server);
  const link = await act(gm, "link", [PILOT, uuidOf("Spare")]);
  expect(stored(server, "Spare").prototypeToken.actorLink).toBe(true);
  await act(gm, "undo", [link]);
  expect([stored(server, "Spare").prototypeToken.actorLink, stored(server, "Pilot1").system.casket]).toEqual([
    false,
    CASKET,
  ]);
});

test("undo does not reach back past HP that was typed on the sheet", async ({ server }) => {
  const gm = await joinAsReferee(server);
  const first = await act(gm, "applyDamage", [CASKET, 12], { 6: [1] });
  await gm.evaluate(
    async (uuid) => void (await fromUuidSync(uuid).update({ "system.hp.value": 44 })),
    CASKET,
  );
  await act(gm, "applyDamage", [CASKET, 12], { 6: [1] });
  expect((await call(gm, "undo", [first])).refused).toBe("undoEdited");
  expect(crewState(server).hp).toBe(32);
});
