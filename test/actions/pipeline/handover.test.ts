import { crew, world } from "../../fixtures/worlds";
import { expect, test, type Server, type Tab } from "../harness";
import {
  act,
  call,
  CASKET,
  crewState,
  join,
  joinAsReferee,
  PILOT,
  recorded,
  refereeTab,
  SNAPPED,
  stored,
  UNHURT,
  snapping,
} from "../support";

test.override({ world: world(crew(1)) });

/** The message, the thread, the casket with its pilot, and the icon. */
const WRITES_OF_A_SNAP = [1, 2, 3, 4];

/** Does something to a tab as its nth write from now is stored, before it hears so. */
function afterWrite(server: Server, tab: Tab, nth: number, fault: (tab: Tab) => void) {
  let seen = 0;
  return new Promise<void>((resolve) => {
    const stop = server.onWrite(({ tab, documentName }) => {
      if (tab !== server.tabId(tab) || documentName === "User" || ++seen < nth) return;
      stop();
      fault(tab);
      resolve();
    });
  });
}

/** Waits until a tab has heard all that has happened, and has acted on it. */
async function catchUp(tab: Tab) {
  await tab.evaluate(() => game.user.setFlag("world", "caughtUp", foundry.utils.randomID()));
}

test("a snap is whole and happens once, after whichever write the referee's tab dies", async ({ server }) => {
  let referee = await joinAsReferee(server);
  const player = await join(server, "Player1");
  for (const nth of WRITES_OF_A_SNAP) {
    const died = afterWrite(server, referee, nth, server.disconnect);
    const hit = act(player, "applyDamage", [CASKET, 12], snapping(3));
    await died;
    await referee.close();
    referee = await join(server, nth % 2 ? "Assistant" : "Gamemaster");

    const id = await hit;
    expect(crewState(server), `after write ${nth}`).toEqual(SNAPPED);
    expect(await player.evaluate((id) => announced.filter((other) => other === id), id)).toEqual([id]);
    await act(referee, "undo", [id]);
    await player.waitForFunction((id) => game.messages.get(id).system.undone, id);
    expect(crewState(server)).toEqual(UNHURT);
  }
});

for (const nth of WRITES_OF_A_SNAP.slice(0, -1)) {
  test(`a referee that freezes after write ${nth}, is replaced and wakes does nothing twice`, async ({
    server,
  }) => {
    const sleeper = await joinAsReferee(server);
    const relief = await join(server, "Gamemaster");

    const froze = afterWrite(server, sleeper, nth, server.freeze);
    await Promise.all([froze, act(relief, "applyDamage", [CASKET, 12], snapping(3))]);
    await act(relief, "applyDamage", [CASKET, 2]);
    expect(refereeTab(server)).toBe(server.tabId(relief));
    server.thaw(sleeper);
    await catchUp(sleeper);
    await act(sleeper, "applyDamage", [CASKET, 1]);

    expect(crewState(server)).toEqual({ ...SNAPPED, hp: 29 });
    expect(recorded(server)).toEqual(["damage", "damage", "damage"]);
  });
}

test("a write that was on its way when the line stalled does not undo what came after", async ({
  server,
}) => {
  const sleeper = await joinAsReferee(server);
  const relief = await join(server, "Assistant");
  await sleeper.exposeFunction("stall", () => server.freeze(sleeper));
  await sleeper.evaluate((uuid) => {
    const casket = fromUuidSync(uuid);
    casket.update = async (...args) => {
      delete casket.update;
      await stall();
      return casket.update(...args);
    };
  }, CASKET);

  await act(relief, "applyDamage", [CASKET, 12], snapping(3));
  await act(relief, "applyDamage", [CASKET, 2, { heat: 3 }]);
  await act(relief, "applyDamage", [CASKET, 4]);
  server.thaw(sleeper);
  await catchUp(sleeper);
  await act(sleeper, "applyDamage", [CASKET, 1]);
  expect(crewState(server)).toEqual({ ...SNAPPED, hp: 25 });
  expect(stored(server, "Casket1").system.heat.value).toBe(3);
});

test("a hit decided by a referee that was cut off is decided again on the world as it is", async ({
  server,
}) => {
  server.allowErrors("already exists");
  const sleeper = await joinAsReferee(server);
  const relief = await join(server, "Assistant");
  await act(sleeper, "applyDamage", [CASKET, 1]);

  server.freeze(sleeper);
  const cutOff = act(sleeper, "applyDamage", [CASKET, 5]);
  await act(relief, "applyDamage", [CASKET, 2]);
  server.thaw(sleeper);
  const id = await cutOff;
  expect(crewState(server).hp).toBe(36);
  expect(recorded(server)).toHaveLength(3);
  expect(server.dump().messages.find(({ _id }) => _id === id).system).toMatchObject({
    sequence: 3,
    events: [{ hp: 36 }],
  });
});

test("with the GM gone midway, an owner finishes the action before their own", async ({ server }) => {
  const gm = await joinAsReferee(server);
  const player = await join(server, "Player1");
  const died = afterWrite(server, gm, 2, server.disconnect);
  void call(gm, "applyDamage", [CASKET, 12], snapping(3)).catch(() => null);
  await died;
  await gm.close();
  await player.waitForFunction(() => !game.users.activeGM);

  await act(player, "applyDamage", [CASKET, 2]);
  expect(crewState(server)).toEqual({ ...SNAPPED, hp: 30 });
  await act(player, "rollPending", [PILOT], { 20: [20], 6: [6] });
  expect(recorded(server)).toEqual(["damage", "damage", "rollPending"]);
});
