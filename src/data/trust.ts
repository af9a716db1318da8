import { lastWriter } from "../platform/documents";
import type { ActionRecord } from "./action-record";
import { mayWrite } from "./stores";

/**
 * Any player can post a message, and edit one that speaks for them. So a record is acted on
 * only as far as the user who last wrote it could have made its changes directly.
 * Other writes to its message must not change that verdict, which actions/audience.ts sees to.
 */
export function isTrusted(record: ActionRecord): boolean {
  if (record.altered) return false;
  const writer = lastWriter(record.parent);
  if (!writer || writer.isGM) return writer !== undefined;
  return record.changes.every(namesAPlace) && mayCarryOut(record, writer);
}

export function mayCarryOut(record: ActionRecord, user: User.Implementation): boolean {
  return (
    [...record.writes, ...record.action.changes].every(({ actor }) => mayWrite(actor, user)) &&
    record.undoes.every((id) => game.messages.get(id)?.testUserPermission(user, "OWNER") ?? true)
  );
}

function namesAPlace({ actor, field }: { actor?: unknown; field?: unknown }): boolean {
  return typeof actor === "string" && typeof field === "string" && !/proto|constructor/.test(field);
}
