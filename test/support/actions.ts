// Asking for actions, and reading what they left on the server, in either harness.

import assert from "node:assert/strict";
import type { WorldControls } from "../../sandbox/server/open-world";
import { idOf, uuidOf } from "../fixtures/worlds";
import type { AnyTab } from "./tabs";

type AnyServer = Pick<WorldControls, "dump" | "writes">;

export const CASKET = uuidOf("Casket1");
export const PILOT = uuidOf("Pilot1");

/** The tab that last claimed to be the referee. */
export function refereeTab(server: AnyServer) {
  return server.writes.findLast(({ data }) => data[0].flags?.penance?.referee)?.tab;
}

/** Calls `game.penance`, and gives the result, or `{refused, message}`. */
export function call(tab: AnyTab, name: string, args: unknown[], dice = {}) {
  return tab.evaluate(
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
export async function act(tab: AnyTab, name: string, args: unknown[], dice = {}): Promise<string> {
  const result = await call(tab, name, args, dice);
  assert.equal(result.refused, undefined, `${name} was refused: ${result.message}`);
  return result.id;
}

export function stored(server: AnyServer, name: string) {
  return server.dump().actors.find(({ _id }) => _id === idOf(name));
}

/** A crew as the server holds it. */
export function crewState(server: AnyServer, number = 1) {
  const [casket, pilot] = [stored(server, `Casket${number}`), stored(server, `Pilot${number}`)];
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
export function recorded(server: AnyServer) {
  const records = server.dump().messages.filter(({ type }) => type === "action");
  return records.sort((a, b) => a.system.sequence - b.system.sequence).map(({ system }) => system.command);
}

/** What a GM's tab writes unasked, at a moment that no test can foresee: its claim, and a new world's format. */
const isUpkeep = ({ documentName, data }) => documentName === "User" || data[0].key === "penance.dataVersion";

/** The writes that `run` causes. */
export async function writesOf(server: AnyServer, run: () => Promise<unknown>) {
  const before = server.writes.length;
  await run();
  const made = server.writes.slice(before).filter((write) => !isUpkeep(write));
  return made.map(({ action, documentName }) => `${action} ${documentName}`);
}
