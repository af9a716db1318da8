import type { ActionRecord } from "../../data/action-record";
import { mayCarryOut } from "../../data/trust";
import { lastWriter, updateDocument } from "../../platform/documents";
import { newestRecord, recordOf, strayRecords } from "../records";
import { isInGroup, ownGroup } from "../socket";
import { applyRecord, isUnfinished, writeUntilDone, type Job } from "./apply";
import { pause } from "./claim";

/** With no GM online, players referee side by side. One waits this long for another to finish. */
const COURTESY_MS = 1500;
const LOOK_AGAIN_MS = 50;

/** The latest action that this tab has heard was finished. */
let finished = "";

export function noteFinished(id: string): void {
  finished = id;
}

/** An unlinked token that is reset, as by importing its Adventure again, loses its stamp and looks unwritten. */
export function wasReset(record: ActionRecord): boolean {
  return (
    record.action.id === finished && record.writes.some(({ stamp }) => stamp === "") && isUnfinished(record)
  );
}

function forgetWrites({ action }: ActionRecord): Job {
  return {
    left: () => recordOf(action.id)?.writes.length ?? 0,
    async write() {
      const message = game.messages.get(action.id);
      if (message) await updateDocument(message, { system: { writes: [] } });
    },
  };
}

/** Clears up after a referee that was cut short, and says whether the way is clear for another action. */
export async function recover(): Promise<boolean> {
  for (const stray of strayRecords().filter(isFromThisGroup)) {
    const job = { left: () => Number(strayRecords().includes(stray)), write: () => stray.parent.delete() };
    if (!(await writeUntilDone(job))) return false;
  }

  const record = newestRecord();
  if (!record || !isUnfinished(record)) return true;
  if (wasReset(record)) return await writeUntilDone(forgetWrites(record));
  if (isFromThisGroup(record)) return await applyRecord(record);

  for (let waited = 0; waited < COURTESY_MS && isUnfinished(record); waited += LOOK_AGAIN_MS)
    await pause(LOOK_AGAIN_MS);
  if (!isUnfinished(record)) return await recover();
  // A player's record may be hand-made, so one that cannot be finished never holds up a GM.
  return (mayCarryOut(record, game.user) && (await applyRecord(record))) || game.user.isGM;
}

function isFromThisGroup(record: ActionRecord): boolean {
  const writer = lastWriter(record.parent);
  return writer !== undefined && isInGroup(writer, ownGroup());
}
