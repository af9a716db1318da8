import { recordOn, type ActionRecord } from "../data/action-record";
import { lastWriter, worldActor } from "../platform/documents";

/** Undefined until asked for, and again after a card is deleted. */
let newest: ActionRecord | null | undefined;

export function watchRecords(): void {
  Hooks.on("createChatMessage", (message) => {
    if (newest !== undefined) newest = later(newest, recordOn(message));
  });
  Hooks.on("deleteChatMessage", () => {
    newest = undefined;
  });
}

export function recordOf(id: string): ActionRecord | null {
  return recordOn(game.messages.get(id));
}

export function newestRecord(): ActionRecord | null {
  if (newest === undefined) newest = game.messages.contents.map(recordOn).reduce(later, null);
  // An update gives a message a new model, so the one that was kept may be out of date.
  return newest && recordOf(newest.action.id);
}

function later(a: ActionRecord | null, b: ActionRecord | null): ActionRecord | null {
  return b && b.sequence >= (a?.sequence ?? 0) && isTrusted(b) ? b : a;
}

/** A record and all that stand after it, oldest first. An undo, and what it took back, do not stand. */
export function historyFrom(first: ActionRecord): ActionRecord[] {
  const rest = game.messages.contents
    .flatMap((message) => recordOn(message) ?? [])
    .filter((record) => record.sequence >= first.sequence && record !== first)
    .filter((record) => !record.undone && record.undoes.length === 0 && isTrusted(record));
  return [first, ...rest.sort((a, b) => a.sequence - b.sequence)];
}

/**
 * Any player can post a message, and edit one that speaks for them. So a record is acted on
 * only as far as the user who last wrote it could have made its changes directly.
 */
export function isTrusted(record: ActionRecord): boolean {
  const writer = lastWriter(record.parent);
  if (!writer || writer.isGM) return writer !== undefined;
  const actors = [...record.writes, ...record.action.changes].map(({ actor }) => worldActor(actor));
  return (
    actors.every((actor) => actor?.testUserPermission(writer, "OWNER") ?? true) &&
    record.undoes.every((id) => (game.messages.get(id)?.author ?? writer) === writer)
  );
}
