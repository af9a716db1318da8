import { nameOf } from "../data/appearance";
import { t, type Values } from "../platform/text";
import type { Reason, Refusal } from "../rules/core/play";

/** A command that was not carried out. Its message is plain text, in this user's language. */
export class ActionError extends Error {
  override readonly name = "ActionError";

  constructor(readonly refusal: Refusal) {
    super(explain(refusal));
  }
}

export function refuse(reason: Reason, details?: Values, actor?: string): never {
  throw new ActionError({ reason, details, actor });
}

export function explain({ reason, actor, details = {} }: Refusal): string {
  const { thread, action, field } = details;
  return t(`Refusal.${reason}`, {
    ...details,
    ...(actor !== undefined && { name: nameOf(actor) }),
    ...(thread !== undefined && { thread: t(`Thread.${thread}.name`) }),
    ...(action !== undefined && { action: t(`Command.${action}`) }),
    ...(field !== undefined && { field: fieldName(String(field)) }),
  });
}

/** A field that people type into has a name for them; any other keeps the one that a macro would use. */
function fieldName(path: string): string {
  const key = `Expected.${path.split(".").at(-1) ?? ""}`;
  return game.i18n.has(`PENANCE.${key}`) ? t(key) : path;
}
