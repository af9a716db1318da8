import { casket, crew, scene, token, tokenActorUuid, world } from "../../fixtures/worlds";
import { expect, GENERATIONS, test } from "../harness";
import {
  act,
  call,
  CASKET,
  crewState,
  join,
  joinAsReferee,
  recorded,
  SNAPPED,
  snapping,
  stored,
  UNHURT,
  writesOf,
} from "../support";

const FOES = Array.from({ length: 20 }, (_, index) => `Foe${index}`);

test.override({
  world: world([...crew(1), casket("Enemy")], { scenes: [scene(FOES.map((name) => token(name, "Enemy")))] }),
});

for (const generation of GENERATIONS) {
  test(`a hit makes as few writes as it can, on v${generation}`, async ({ startServer }) => {
    const server = await startServer({ generation });
    const gm = await joinAsReferee(server);
    const hit = (targets, amount: number, dice = {}) =>
      writesOf(server, () => act(gm, "applyDamage", [targets, amount], dice));
    const [message, actor] = ["create ChatMessage", "update Actor"];

    expect(await hit(CASKET, 3)).toEqual([message, actor]);
    expect(await hit(CASKET, 12, snapping(3))).toEqual([
      message,
      "update Item",
      actor,
      "create ActiveEffect",
    ]);
    expect(await hit(CASKET, 12, snapping(4))).toEqual([message, "update Item", actor]);

    const foes = FOES.map((name) => tokenActorUuid(name, "Enemy"));
    expect(await hit(foes, 3)).toEqual([message, ...Array(20).fill(actor)]);
    await hit(foes[2], 12, snapping(7));
    const deltas = server.dump().scenes[0].tokens.map(({ delta }) => delta);
    expect(deltas.map(({ system }) => system.hp.value)).toEqual(
      FOES.map((_, index) => (index === 2 ? 29 : 41)),
    );
    expect(deltas.flatMap(({ items }) => items)).toMatchObject([{ system: { number: 7, state: "severed" } }]);
    expect(stored(server, "Enemy").system.hp.value).toBe(44);
  });

  test(`a correction, an import and an undone heal start no chain, on v${generation}`, async ({
    startServer,
  }) => {
    const server = await startServer({ generation });
    const gm = await joinAsReferee(server);
    await gm.evaluate(async (uuid) => {
      sandbox.forceDice({ 6: [6], 10: [1] });
      const casket = fromUuidSync(uuid);
      await casket.update({ "system.hp.max": 30 });
      window.lowered = casket.system.hp.value;
      const file = casket.toObject();
      file.system.hp.value = 5;
      await casket.importFromJSON(JSON.stringify(file));
    }, CASKET);
    expect(await gm.evaluate(() => lowered)).toBe(30);

    await act(gm, "undo", [await act(gm, "heal", [CASKET, 20])]);
    expect(crewState(server)).toEqual({ ...UNHURT, hp: 5 });
    expect(recorded(server)).toEqual(["heal", "undo"]);
    expect(await gm.evaluate(() => sandbox.unusedDice())).toEqual({ 6: [6], 10: [1] });
  });
}

test("two hits that do not wait for each other both count, from one client and from two", async ({
  server,
}) => {
  const gm = await joinAsReferee(server);
  const player = await join(server, "Player1");
  server.setLatency(40);
  await gm.evaluate((uuid) => {
    sandbox.forceDice({ 6: [5, 6], 10: [3, 7] });
    return Promise.all([game.penance.applyDamage(uuid, 12), game.penance.applyDamage(uuid, 11)]);
  }, CASKET);
  expect(crewState(server)).toMatchObject({ hp: 21, severed: [3, 7], snaps: 2 });

  await act(gm, "heal", [CASKET, 23]);
  await player.waitForFunction((uuid) => fromUuidSync(uuid).system.hp.value === 44, CASKET);
  await Promise.all([
    act(player, "applyDamage", [CASKET, 12], snapping(1)),
    act(gm, "applyDamage", [CASKET, 11], snapping(9)),
  ]);
  expect(crewState(server)).toMatchObject({ hp: 21, severed: [1, 3, 7, 9], snaps: 4 });
  const formulas = await gm.evaluate(() =>
    game.messages.contents.flatMap(({ rolls }) => rolls.map((roll) => roll.formula)),
  );
  expect(formulas).toEqual(Array(4).fill(["1d6", "1d10"]).flat());
});

test("a module can cancel an action, and hears of each on every client after its writes", async ({
  server,
}) => {
  const gm = await joinAsReferee(server);
  const player = await join(server, "Player1");
  for (const tab of [gm, player]) {
    await tab.evaluate((uuid) => {
      window.heard = [];
      Hooks.on("penance.preAction", (command) => command.hit?.amount !== 13);
      Hooks.on("penance.action", ({ type, userId, events }) => {
        const owed = game.actors.getName("Pilot1").system.pending.length;
        heard.push([
          type,
          game.users.get(userId).name,
          events[0].type,
          fromUuidSync(uuid).system.hp.value,
          owed,
        ]);
      });
    }, CASKET);
  }
  const cancelled = async () =>
    expect((await call(player, "applyDamage", [CASKET, 13])).refused).toBe("cancelled");
  expect(await writesOf(server, cancelled)).toEqual([]);

  const id = await act(player, "applyDamage", [CASKET, 12], snapping(3));
  await player.evaluate((id) => game.socket.emit("system.penance", { kind: "done", id }), id);
  await act(player, "heal", [CASKET, 1]);
  for (const tab of [gm, player]) {
    expect(await tab.evaluate(() => heard)).toEqual([
      ["damage", "Player1", "hit", 32, 2],
      ["heal", "Player1", "healed", 33, 2],
    ]);
  }
});

test("a write that fails is made again, whichever of a snap's it is", async ({ server }) => {
  server.allowErrors("on purpose");
  const gm = await joinAsReferee(server);
  for (const nth of [1, 2, 3]) {
    let seen = 0;
    server.failWrite(({ documentName }) => documentName !== "User" && ++seen >= nth, 2);
    const hit = await act(gm, "applyDamage", [CASKET, 12], snapping(3));
    expect(crewState(server)).toEqual(SNAPPED);
    await act(gm, "undo", [hit]);
    expect(crewState(server)).toEqual(UNHURT);
  }
});

test("a referee that has to check its claim midway is not thrown by that write failing", async ({
  server,
}) => {
  server.allowErrors("on purpose");
  const gm = await joinAsReferee(server);
  await act(gm, "applyDamage", [CASKET, 1]);
  // The server's clock jumps as the casket is written, so the referee's news is stale before it adds the icon.
  await gm.evaluate(() => {
    Hooks.once("updateActor", () =>
      Object.defineProperty(game.time, "serverTime", { get: () => Date.now() + 5000 }),
    );
  });
  server.failWrite(({ documentName }) => documentName === "User");
  await act(gm, "changeHeat", [CASKET, 6]);
  expect(crewState(server).icons).toEqual(["runningHot"]);
});

test("a vetoed write is reported, holds back what follows, and is finished once it can be", async ({
  server,
}) => {
  const gm = await joinAsReferee(server);
  const veto = (hook: string) =>
    gm.evaluate((hook) => void (window.veto = [hook, Hooks.on(hook, () => false)]), hook);
  const lift = () => gm.evaluate(() => Hooks.off(...veto));

  await veto("preCreateChatMessage");
  expect((await call(gm, "applyDamage", [CASKET, 12], snapping(3))).refused).toBe("notRecorded");
  expect(crewState(server)).toEqual(UNHURT);
  await lift();

  await veto("preUpdateActor");
  expect((await call(gm, "applyDamage", [CASKET, 12], snapping(3))).refused).toBe("halfWritten");
  expect((await call(gm, "applyDamage", [CASKET, 1])).refused).toBe("earlierUnfinished");
  expect(await gm.evaluate(() => announced)).toEqual([]);
  await lift();

  await act(gm, "applyDamage", [CASKET, 2]);
  expect(crewState(server)).toEqual({ ...SNAPPED, hp: 30 });
  expect(await gm.evaluate(() => announced.length)).toBe(2);
});
