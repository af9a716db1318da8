import { casket, crew, scene, token, tokenActorUuid, uuidOf, world } from "../../fixtures/worlds";
import { expect, test, type Server, type Tab } from "../harness";
import { act, call, CASKET, crewState, join, joinAsReferee, recorded, writesOf } from "../support";

const names = (prefix: string) => Array.from({ length: 30 }, (_, index) => `${prefix}${index}`);
const [UNITS, FOES] = [names("Unit"), names("Foe")];

test.override({
  world: world([...crew(1), casket("Enemy"), ...UNITS.map((name) => casket(name))], {
    scenes: [scene(FOES.map((name) => token(name, "Enemy")))],
  }),
});

/** Stalls a tab's line just as it is about to post an action's message. */
async function stallBeforeRecording(server: Server, tab: Tab) {
  await tab.exposeFunction("stall", () => server.freeze(tab));
  await tab.evaluate(() => void Hooks.once("preCreateChatMessage", () => void stall()));
}

test("a hit on 30 world actors is two writes", async ({ server }) => {
  const gm = await joinAsReferee(server);
  const writes = await writesOf(server, () => act(gm, "applyDamage", [UNITS.map(uuidOf), 3]));
  expect(writes).toEqual(["create ChatMessage", "update Actor"]);
  expect(server.dump().actors.filter(({ system }) => system.hp?.value === 41)).toHaveLength(30);
});

test("a critical on 30 tokens takes as many round trips as one on a single token", async ({ server }) => {
  const gm = await joinAsReferee(server);
  await server.wait(2000);
  server.setLatency(100);
  const roundTrips = (targets: string[]) =>
    gm.evaluate(async (targets) => {
      // The harness's clock moves only while something waits on it.
      const start = Date.now();
      await game.penance.applyDamage(targets, 3, { critical: true });
      return Math.round((Date.now() - start) / 100);
    }, targets);
  const [first, ...others] = FOES.map((name) => tokenActorUuid(name, "Enemy"));
  // The message, the thread, the casket and the icon.
  expect([await roundTrips([first]), await roundTrips(others)]).toEqual([4, 4]);
  const severed = ({ delta }) => delta.items.filter(({ system }) => system.state === "severed").length;
  expect(server.dump().scenes[0].tokens.map(severed)).toEqual(FOES.map(() => 1));
});

test("a referee that is busy for longer than an asker would wait says so, and is waited for", async ({
  server,
}) => {
  const [gm, player] = [await joinAsReferee(server), await join(server, "Player1")];
  // A module that takes 12 s over each kind of write.
  await gm.evaluate(() => {
    const { actor } = game.scenes.active.tokens.contents[0];
    for (const method of ["update", "updateEmbeddedDocuments"]) {
      const write = actor[method].bind(actor);
      actor[method] = (...args) =>
        new Promise((resolve) => setTimeout(resolve, 12_000)).then(() => write(...args));
    }
  });
  const slow = act(gm, "applyDamage", [tokenActorUuid("Foe0", "Enemy"), 3, { critical: true }]);
  await server.wait(100);
  await Promise.all([slow, act(player, "applyDamage", [CASKET, 2])]);
  expect(crewState(server).hp).toBe(42);
  expect(await player.notifications()).toEqual([expect.stringContaining("is busy")]);
});

for (const [when, cutOff] of Object.entries({
  "before it hears the request": (server: Server, tab: Tab) => server.freeze(tab),
  "with the action's message on its way": stallBeforeRecording,
})) {
  test(`a request that got no answer never lands, when the referee is cut off ${when}`, async ({
    server,
  }) => {
    const [gm, player] = [await joinAsReferee(server), await join(server, "Player1")];
    await server.wait(2000);
    await cutOff(server, gm);
    expect((await call(player, "applyDamage", [CASKET, 5])).refused).toBe("noAnswer");

    const retry = act(player, "applyDamage", [CASKET, 5]);
    server.thaw(gm);
    await retry;
    await server.wait(30_000);
    expect([crewState(server).hp, recorded(server)]).toEqual([39, ["damage"]]);
  });
}

test("an asker who cannot reach the server is told that the outcome is unknown", async ({ server }) => {
  await joinAsReferee(server);
  const player = await join(server, "Player1");
  server.freeze(player);
  expect((await call(player, "applyDamage", [CASKET, 5])).refused).toBe("offline");
});

test("a command or a record that names a document with no store is refused", async ({ server }) => {
  const [gm, player] = [await joinAsReferee(server), await join(server, "Player1")];
  const uuid = await gm.evaluate(() => game.user.uuid);
  const forged = await player.evaluate(async (actor) => {
    const system = {
      command: "damage",
      sequence: 1,
      changes: [{ kind: "counter", actor, field: "x", amount: 1 }],
    };
    return (await ChatMessage.create({ type: "action", system })).id;
  }, uuid);
  await gm.waitForFunction((id) => game.messages.has(id), forged);
  expect((await call(gm, "undo", [forged])).refused).toBe("tampered");

  const answer = await player.evaluate((uuid) => {
    const request = {
      id: foundry.utils.randomID(),
      command: { type: "heal", targets: [uuid], amount: 1 },
      cause: "",
      forced: false,
      rolls: [],
      audience: { whisper: [], blind: false },
      scene: "",
      tokens: [],
      sentAt: Math.round(game.time.serverTime),
    };
    game.socket.emit("system.penance", { kind: "ask", group: "", ticket: "one", request });
    return new Promise((resolve) =>
      game.socket.on("system.penance", ({ answer }) => answer && resolve(answer)),
    );
  }, uuid);
  expect(answer.refusal.reason).toBe("notAnActor");
});
