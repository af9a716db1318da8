import type { Page } from "@playwright/test";
import { crew, world } from "../../fixtures/worlds";
import { expect, test, type Table } from "../harness";
import { snapping } from "../page-helpers";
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
} from "./support";

test.use({ world: world(crew(1)) });

/** The card, the thread, the casket, the pilot and the icon. */
const WRITES_OF_A_SNAP = [1, 2, 3, 4, 5];

/** Does something to a tab as its nth write from now is stored, before it hears so. */
function afterWrite(table: Table, page: Page, nth: number, fault: (page: Page) => void) {
  let seen = 0;
  return new Promise<void>((resolve) => {
    const stop = table.onWrite(({ tab, documentName }) => {
      if (tab !== table.tabId(page) || documentName === "User" || ++seen < nth) return;
      stop();
      fault(page);
      resolve();
    });
  });
}

/** Waits until a tab has heard all that has happened, and has acted on it. */
async function catchUp(page: Page) {
  await page.evaluate(() => game.user.setFlag("world", "caughtUp", foundry.utils.randomID()));
}

test("a snap is whole and happens once, after whichever write the referee's tab dies", async ({ table }) => {
  let referee = await joinAsReferee(table);
  const player = await join(table, "Player1");
  for (const nth of WRITES_OF_A_SNAP) {
    const died = afterWrite(table, referee, nth, table.disconnect);
    const hit = act(player, "applyDamage", [CASKET, 12], snapping(3));
    await died;
    await referee.close();
    referee = await join(table, nth % 2 ? "Assistant" : "Gamemaster");

    const id = await hit;
    expect(crewState(table), `after write ${nth}`).toEqual(SNAPPED);
    expect(await player.evaluate((id) => announced.filter((other) => other === id), id)).toEqual([id]);
    await act(referee, "undo", [id]);
    await player.waitForFunction((id) => game.messages.get(id).system.undone, id);
    expect(crewState(table)).toEqual(UNHURT);
  }
});

test("a referee that freezes after any write, is replaced and wakes does nothing twice", async ({
  startTable,
}) => {
  // Each case is mostly waiting, so they run side by side.
  const cases = WRITES_OF_A_SNAP.slice(0, -1).map(async (nth) => {
    const table = await startTable();
    const sleeper = await joinAsReferee(table);
    const relief = await join(table, "Gamemaster");

    const froze = afterWrite(table, sleeper, nth, table.freeze);
    await Promise.all([froze, act(relief, "applyDamage", [CASKET, 12], snapping(3))]);
    await act(relief, "applyDamage", [CASKET, 2]);
    expect(refereeTab(table)).toBe(table.tabId(relief));
    table.thaw(sleeper);
    await catchUp(sleeper);
    await act(sleeper, "applyDamage", [CASKET, 1]);

    expect(crewState(table), `after write ${nth}`).toEqual({ ...SNAPPED, hp: 29 });
    expect(recorded(table)).toEqual(["damage", "damage", "damage"]);
  });
  await Promise.all(cases);
});

test("a write that was on its way when the line stalled does not undo what came after", async ({ table }) => {
  const sleeper = await joinAsReferee(table);
  const relief = await join(table, "Assistant");
  await sleeper.exposeFunction("stall", () => table.freeze(sleeper));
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
  table.thaw(sleeper);
  await catchUp(sleeper);
  await act(sleeper, "applyDamage", [CASKET, 1]);
  expect(crewState(table)).toEqual({ ...SNAPPED, hp: 25 });
  expect(stored(table, "Casket1").system.heat.value).toBe(3);
});

test("a hit decided by a referee that was cut off is decided again on the world as it is", async ({
  table,
}) => {
  table.allowErrors("already exists");
  const sleeper = await joinAsReferee(table);
  const relief = await join(table, "Assistant");
  await act(sleeper, "applyDamage", [CASKET, 1]);

  table.freeze(sleeper);
  const cutOff = act(sleeper, "applyDamage", [CASKET, 5]);
  await act(relief, "applyDamage", [CASKET, 2]);
  table.thaw(sleeper);
  const id = await cutOff;
  expect(crewState(table).hp).toBe(36);
  expect(recorded(table)).toHaveLength(3);
  expect(table.dump().messages.find(({ _id }) => _id === id).system).toMatchObject({
    sequence: 3,
    events: [{ hp: 36 }],
  });
});

test("with the GM gone midway, an owner finishes the action before their own", async ({ table }) => {
  const gm = await joinAsReferee(table);
  const player = await join(table, "Player1");
  const died = afterWrite(table, gm, 2, table.disconnect);
  void call(gm, "applyDamage", [CASKET, 12], snapping(3)).catch(() => null);
  await died;
  await gm.close();
  await player.waitForFunction(() => !game.users.activeGM);

  await act(player, "applyDamage", [CASKET, 2]);
  expect(crewState(table)).toEqual({ ...SNAPPED, hp: 30 });
  await act(player, "rollPending", [PILOT], { 20: [20], 6: [6] });
  expect(recorded(table)).toEqual(["damage", "damage", "rollPending"]);
});
