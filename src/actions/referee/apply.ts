import type { ActionRecord } from "../../data/action-record";
import { stampFor, stampOn } from "../../data/stamps";
import { nextWrite } from "../../data/writes";
import { updateDocument, worldActor } from "../../platform/documents";
import { recordOf } from "../records";
import { alignStatuses } from "../statuses";
import { post } from "../wire";
import { confirmClaim, Deposed, pause, roundTrip } from "./claim";

type Write = () => Promise<unknown>;

/** An actor takes at most four writes: items made, changed and removed, and then itself. The rest are retries. */
const MOST_WRITES = 7;
const RETRY_MS = 150;

/**
 * Makes writes until `next` has none to give, and says whether it got there. Foundry reports a vetoed
 * or invalid write by resolving all the same, so success is judged by what is still left to do.
 */
export async function writeUntilDone(next: () => Write | null): Promise<boolean> {
  for (let writes = 0; writes < MOST_WRITES && next(); writes++) {
    try {
      await confirmClaim();
      const write = next();
      if (write) await roundTrip(write);
    } catch (error) {
      if (error instanceof Deposed) throw error;
      console.warn(error);
      await pause(RETRY_MS);
    }
  }
  return next() === null;
}

/** For each document that a record concerns, what gives its next write, if it still needs one. */
function jobsOf(record: ActionRecord): (() => Write | null)[] {
  const { id, changes } = record.action;
  const actors = record.writes.map(({ actor: uuid, stamp: before }) => () => {
    const actor = worldActor(uuid);
    // Any other stamp is this action's own, or a later one's: either way the changes have been made.
    if (!actor || stampOn(actor) !== before) return null;
    const own = changes.filter((change) => change.actor === uuid);
    return nextWrite(actor, own, stampFor(id, actor));
  });
  const cards = record.undoes.map((undoneId) => () => {
    const undone = recordOf(undoneId);
    return undone && !undone.undone
      ? () => updateDocument(undone.parent, { system: { undone: true } })
      : null;
  });
  return [...actors, ...cards];
}

export function isUnfinished(record: ActionRecord): boolean {
  return !record.undone && jobsOf(record).some((next) => next() !== null);
}

/** Makes whatever writes of a record have not been made, in order, and says whether all now are. */
export async function applyRecord(record: ActionRecord): Promise<boolean> {
  for (const next of jobsOf(record)) {
    if (!(await writeUntilDone(next))) return false;
  }
  await alignStatuses(record.faces.flatMap(({ actor }) => worldActor(actor) ?? []));
  post("done", { id: record.action.id });
  return true;
}
