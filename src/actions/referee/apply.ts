import type { ActionRecord } from "../../data/action-record";
import { stampOn } from "../../data/stamps";
import { makeNextWrite } from "../../data/writes";
import { updateDocument, worldActor } from "../../platform/documents";
import type { Change } from "../../rules/core/changes";
import { newestRecord, recordOf } from "../records";
import { alignStatuses } from "./statuses";
import { post } from "../socket";
import { confirmClaim, Deposed, pause, RETRY_MS, roundTrip } from "./claim";

/** Something to bring about, by as many writes as it takes. */
export interface Job {
  isDue(): boolean;
  write(): Promise<unknown>;
}

/** An actor takes at most four writes: items made, changed and removed, and then itself. The rest are retries. */
const MOST_WRITES = 7;

/**
 * Writes until a job is done, and says whether it got there. Foundry reports a vetoed
 * or invalid write by resolving all the same, so success is judged by what is still left to do.
 */
export async function writeUntilDone(job: Job): Promise<boolean> {
  for (let writes = 0; writes < MOST_WRITES && job.isDue(); writes++) {
    try {
      await confirmClaim();
      if (job.isDue()) await roundTrip(() => job.write());
    } catch (error) {
      if (error instanceof Deposed) throw error;
      console.warn(error);
      await pause(RETRY_MS);
    }
  }
  return !job.isDue();
}

/** Makes an action's changes to an actor, unless it has lost the stamp that it bore `before` them. */
export function actorJob(actionId: string, uuid: string, before: string, changes: readonly Change[]): Job {
  return {
    isDue() {
      const actor = worldActor(uuid);
      return actor !== null && stampOn(actor) === before;
    },
    async write() {
      const actor = worldActor(uuid);
      const own = changes.filter((change) => change.actor === uuid);
      if (actor) await makeNextWrite(actor, own, actionId);
    },
  };
}

function undoneJob(id: string): Job {
  return {
    isDue: () => recordOf(id)?.undone === false,
    async write() {
      const message = game.messages.get(id);
      if (message) await updateDocument(message, { system: { undone: true } });
    },
  };
}

function jobsOf({ action, writes, undoes }: ActionRecord): Job[] {
  return [
    ...writes.map(({ actor, stamp }) => actorJob(action.id, actor, stamp, action.changes)),
    ...undoes.map(undoneJob),
  ];
}

/** Actions are made one at a time, so only the newest can be unfinished. */
export function isUnfinished(record: ActionRecord): boolean {
  return record === newestRecord() && !record.undone && jobsOf(record).some((job) => job.isDue());
}

/** Makes whatever writes of a record have not been made, in order, and says whether all now are. */
export async function applyRecord(record: ActionRecord): Promise<boolean> {
  for (const job of jobsOf(record)) {
    if (!(await writeUntilDone(job))) return false;
  }
  await alignStatuses(record.faces.flatMap(({ actor }) => worldActor(actor) ?? []));
  post("done", { id: record.action.id });
  return true;
}
