import type { Page } from "@playwright/test";
import { idOf, uuidOf } from "../../fixtures/worlds";
import { expect, type Table } from "../harness";

export const CASKET = uuidOf("Casket1");
export const PILOT = uuidOf("Pilot1");

/** A tab with no map, which notes each action that it is told of. */
export async function join(table: Table, user: string) {
  const page = await table.join(user, { canvas: false });
  await page.waitForFunction(() => Hooks.events.deleteActor?.length);
  await page.evaluate(() => {
    window.announced = [];
    Hooks.on("penance.action", ({ id }) => announced.push(id));
  });
  return page;
}

/** The first GM's tab, once it is the referee. */
export async function joinAsReferee(table: Table, user = "Gamemaster") {
  const page = await join(table, user);
  await expect.poll(() => refereeTab(table)).toBe(table.tabId(page));
  return page;
}

/** The tab that last claimed to be the referee. */
export function refereeTab(table: Table) {
  return table.writes.findLast(({ data }) => data[0].flags?.penance?.referee)?.tab;
}

/** Calls `game.penance`, and gives the result, or `{refused, message}`. */
export function call(page: Page, name: string, args: unknown[], dice = {}) {
  return page.evaluate(
    ({ name, args, dice }) => {
      sandbox.forceDice(dice);
      return game.penance[name](...args).catch((error) => {
        if (!error.refusal) throw error;
        return { refused: error.refusal.reason, message: error.message };
      });
    },
    { name, args, dice },
  );
}

/** Like `call`, for what must succeed. Gives the action's id. */
export async function act(page: Page, name: string, args: unknown[], dice = {}): Promise<string> {
  const result = await call(page, name, args, dice);
  expect(result.refused, name).toBeUndefined();
  return result.id;
}

export function stored(table: Table, name: string) {
  return table.dump().actors.find(({ _id }) => _id === idOf(name));
}

/** A crew as the server holds it. */
export function crewState(table: Table, number = 1) {
  const [casket, pilot] = [stored(table, `Casket${number}`), stored(table, `Pilot${number}`)];
  return {
    hp: casket.system.hp.value,
    severed: casket.items
      .filter(({ system }) => system.state === "severed")
      .map(({ system }) => system.number),
    snaps: pilot.system.snaps ?? 0,
    pending: (pilot.system.pending ?? []).map(({ kind }) => kind),
    wounds: pilot.items.map(({ system }) => system.card),
    icons: (casket.effects ?? []).flatMap(({ statuses }) => statuses).sort(),
  };
}

export const UNHURT = { hp: 44, severed: [], snaps: 0, pending: [], wounds: [], icons: [] };

/** After one hit of 12 that snapped thread 3. */
export const SNAPPED = {
  ...UNHURT,
  hp: 32,
  severed: [3],
  snaps: 1,
  pending: ["nerveShock", "grit"],
  icons: ["threadLost"],
};

/** The types of the recorded actions, in order. */
export function recorded(table: Table) {
  const records = table.dump().messages.filter(({ type }) => type === "action");
  return records.sort((a, b) => a.system.sequence - b.system.sequence).map(({ system }) => system.command);
}

/** The writes that `run` causes, leaving out the flags by which a referee holds its seat. */
export async function writesOf(table: Table, run: () => Promise<unknown>) {
  const before = table.writes.length;
  await run();
  const made = table.writes.slice(before).filter(({ documentName }) => documentName !== "User");
  return made.map(({ action, documentName }) => `${action} ${documentName}`);
}
