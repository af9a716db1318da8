import { ActionRecord } from "../../data/action-record";
import { stampAt, storeFor } from "../../data/stores";
import { byAction, worldActor } from "../../platform/documents";
import { updateMessages, WRITE_ORDER, writeTogether, type Write } from "../../platform/writes";
import type { Change } from "../../rules/core/changes";
import { sum } from "../../rules/core/dice";
import { newestRecord, recordOf } from "../records";
import { post } from "../socket";
import { confirmClaim, Deposed, pause, RETRY_MS, roundTrip } from "./claim";
import { MOST_AT_ONCE } from "./progress";
import { alignStatuses } from "./statuses";

/** Something to bring about, by as many writes as it takes. */
export interface Job {
  /** A measure of what is still to do: 0 once it is done, and less after each write that succeeds. */
  left(): number;
  /** Called straight after `left`. `isRetry`: an earlier write of this job has come to nothing. */
  write(isRetry: boolean): Promise<unknown>;
}

const MOST_FAILURES = 4;

/**
 * Writes until a job is done, and says whether it got there. Foundry reports a vetoed
 * or invalid write by resolving all the same, so success is judged by what is still left to do.
 */
export async function writeUntilDone(job: Job): Promise<boolean> {
  let left = job.left();
  for (let failures = 0; left > 0 && failures < MOST_FAILURES;) {
    try {
      await confirmClaim();
      if (job.left() > 0) await roundTrip(() => job.write(failures > 0));
    } catch (error) {
      if (error instanceof Deposed) throw error;
      console.warn(error);
      await pause(RETRY_MS);
    }
    const least = left;
    left = Math.min(least, job.left());
    if (left === least) failures++;
  }
  return left === 0;
}

/** A document to write to, with the stamp that it bears until that is done. */
type Stamped = ActionRecord["writes"][number];

function isDue({ actor, stamp }: Stamped): boolean {
  return stampAt(actor) === stamp;
}

/** Makes an action's changes kind by kind, to each document that has not lost its stamp. */
export function changesJob(actionId: string, documents: readonly Stamped[], changes: readonly Change[]): Job {
  const changesTo = new Map(documents.map(({ actor }): [string, Change[]] => [actor, []]));
  for (const change of changes) changesTo.get(change.actor)?.push(change);
  let writes: Write[] = [];
  return {
    left() {
      writes = documents
        .filter(isDue)
        .flatMap(
          ({ actor }) => storeFor(actor)?.nextWrite(actor, changesTo.get(actor) ?? [], actionId) ?? [],
        );
      return sum(writes.map(({ kind }) => WRITE_ORDER.length - WRITE_ORDER.indexOf(kind)));
    },
    write(isRetry) {
      const first = WRITE_ORDER.find((kind) => writes.some((write) => write.kind === kind));
      const part = writes.filter(({ kind }) => kind === first).slice(0, MOST_AT_ONCE);
      return writeTogether(part, byAction(actionId), isRetry);
    },
  };
}

function stillStanding({ undoes }: ActionRecord): string[] {
  return undoes.filter((id) => recordOf(id)?.undone === false);
}

/** Actions are made one at a time, so only the newest can be unfinished. */
export function isUnfinished(record: ActionRecord): boolean {
  if (record !== newestRecord() || record.undone) return false;
  // From the end, as the first are written first.
  return record.writes.findLast(isDue) !== undefined || stillStanding(record).length > 0;
}

/** Makes whatever writes of a record have not been made, and says whether all now are. */
export async function applyRecord(record: ActionRecord): Promise<boolean> {
  const { id, changes } = record.action;
  const markUndone: Job = {
    left: () => stillStanding(record).length,
    write: () => updateMessages(stillStanding(record), { system: { undone: true } }),
  };
  for (const job of [changesJob(id, record.writes, changes), markUndone]) {
    if (!(await writeUntilDone(job))) return false;
  }
  await alignStatuses(record.faces.flatMap(({ actor }) => worldActor(actor) ?? []));
  post("done", { id });
  return true;
}
