import { recordOn, type ActionRecord } from "../data/action-record";
import { isTrusted } from "../data/trust";
import { actionBehind } from "../platform/documents";

/** Undefined until asked for, and again after a message is changed or deleted. */
let newest: ActionRecord | null | undefined;

/**
 * The ids of records that reached the server after another had taken their place in the sequence, as those of a
 * tab that was cut off do. Each was decided on a world that had moved on, so it is deleted and decided again.
 */
const strays = new Set<string>();

export function watchRecords(): void {
  Hooks.on("createChatMessage", (message, options) => {
    const record = recordOn(message);
    if (!record) return;
    if (newest === undefined) newest = newestAmong(allRecords().filter((other) => other !== record));
    if (record.sequence < nextSequence() && actionBehind(options)) strays.add(record.action.id);
    newest = later(newest, record);
  });
  Hooks.on("updateChatMessage", (message) => {
    if (recordOn(message)) newest = undefined;
  });
  Hooks.on("deleteChatMessage", (message) => {
    strays.delete(message.id ?? "");
    newest = undefined;
  });
}

export function recordOf(id: string): ActionRecord | null {
  return recordOn(game.messages.get(id));
}

export function newestRecord(): ActionRecord | null {
  if (newest === undefined) newest = newestAmong(allRecords());
  // A message that is prepared afresh has a new model, so the one that was kept may be out of date.
  return newest && recordOf(newest.action.id);
}

export function nextSequence(): number {
  return (newestRecord()?.sequence ?? 0) + 1;
}

export function strayRecords(): ActionRecord[] {
  return [...strays].flatMap((id) => recordOf(id) ?? []);
}

function allRecords(): ActionRecord[] {
  return game.messages.contents.flatMap((message) => recordOn(message) ?? []);
}

function newestAmong(records: ActionRecord[]): ActionRecord | null {
  return records.reduce(later, null);
}

function later(a: ActionRecord | null, b: ActionRecord): ActionRecord | null {
  return b.sequence > (a?.sequence ?? 0) && isTrusted(b) ? b : a;
}

/** All that was done after an action, oldest first. */
export function recordsAfter({ sequence }: ActionRecord): ActionRecord[] {
  return allRecords()
    .filter((record) => record.sequence > sequence && isTrusted(record))
    .sort((a, b) => a.sequence - b.sequence);
}

/** A record and all that stand after it, oldest first. An undo, and what it took back, do not stand. */
export function historyFrom(first: ActionRecord): ActionRecord[] {
  return [first, ...recordsAfter(first).filter(({ undone, undoes }) => !undone && undoes.length === 0)];
}
