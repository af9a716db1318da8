import { recordOn, type ActionRecord } from "../data/action-record";
import { isTrusted } from "../data/trust";
import { actionBehind } from "../platform/documents";
import { isWithdrawn } from "./withdrawals";

/** Undefined until asked for, and again after a message is changed or deleted. */
let newest: ActionRecord | null | undefined;

/**
 * The ids of records that reached the server after another had taken their place in the sequence, as those of a
 * tab that was cut off do, or after their asker had withdrawn them. Each is deleted, and its request looked at again.
 */
const strays = new Set<string>();

/** The ids of the actions that answer each action. Made on first use, so that a message never searches the log. */
let answerIds: Map<string, string[]> | undefined;

/** From `init`, as the chat log reads the records before `ready`, and more may arrive in between. */
export function watchRecords(): void {
  Hooks.on("createChatMessage", (message, options) => {
    const record = recordOn(message);
    if (!record) return;
    noteAnswer(record);
    if (newest === undefined) newest = newestAmong(allRecords().filter((other) => other !== record));
    const isLate = record.sequence < nextSequence() || isWithdrawn(record.asker, record.ticket);
    if (isLate && actionBehind(options)) strays.add(record.action.id);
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

/** A tab that has just opened did not see the newest record arrive, but can see if it was withdrawn. */
export function noteWithdrawnRecord(): void {
  const record = newestRecord();
  if (record && isWithdrawn(record.asker, record.ticket)) strays.add(record.action.id);
}

export function recordOf(id: string): ActionRecord | null {
  return recordOn(game.messages.get(id));
}

/** The actions that answer one and still stand, oldest first. */
export function answersTo(id: string): ActionRecord[] {
  if (!answerIds) {
    answerIds = new Map();
    allRecords().forEach(noteAnswer);
  }
  return (answerIds.get(id) ?? [])
    .flatMap((answer) => recordOf(answer) ?? [])
    .filter(({ undone }) => !undone);
}

function noteAnswer({ cause, action }: ActionRecord): void {
  if (cause) answerIds?.set(cause, [...(answerIds.get(cause) ?? []), action.id]);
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
