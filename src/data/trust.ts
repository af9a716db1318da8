import { lastWriter, worldActor } from "../platform/documents";
import type { ActionRecord } from "./action-record";

/**
 * Any player can post a message, and edit one that speaks for them. So a record is acted on
 * only as far as the user who last wrote it could have made its changes directly.
 */
export function isTrusted(record: ActionRecord): boolean {
  const writer = lastWriter(record.parent);
  if (!writer || writer.isGM) return writer !== undefined;
  return record.changes.every(namesAPlace) && mayCarryOut(record, writer);
}

export function mayCarryOut(record: ActionRecord, user: User.Implementation): boolean {
  const actors = [...record.writes, ...record.action.changes].map(({ actor }) => worldActor(actor));
  return (
    actors.every((actor) => actor?.testUserPermission(user, "OWNER") ?? true) &&
    record.undoes.every((id) => game.messages.get(id)?.testUserPermission(user, "OWNER") ?? true)
  );
}

function namesAPlace({ actor, field }: { actor?: unknown; field?: unknown }): boolean {
  return typeof actor === "string" && typeof field === "string" && !/proto|constructor/.test(field);
}
