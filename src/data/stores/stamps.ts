import { storedSystem, type Data } from "../../platform/documents";
import { SYSTEM_ID } from "../../platform/system";

// A stamp is written together with an action's changes to an actor, so it tells whether they were made.
// It names its bearer too, because an unlinked token inherits its base actor's until it has its own.

/** Sets a stamp apart from the one before, where the same id has come round again. */
const REPEATED = "+";

/** `<action>@<bearer>`. Never the stamp that the actor has: an id comes round again once its message has been deleted. */
export function stampFor(actionId: string, actor: Actor.Implementation): string {
  const stamp = `${actionId}@${actor.uuid}`;
  return stamp === stampOn(actor) ? `${actionId}${REPEATED}@${actor.uuid}` : stamp;
}

export function isStampOf(actionId: string, stamp: string): boolean {
  return stamp.startsWith(actionId);
}

export function stampOn(actor: Actor.Implementation): string {
  const { stamp } = storedSystem(actor);
  const ownsIt = typeof stamp === "string" && (!actor.isToken || stamp.endsWith(`@${actor.uuid}`));
  return ownsIt ? stamp : "";
}

/** A scene or a token, which keeps its stamp in a flag. */
interface Flagged {
  flags: object;
}

export function flaggedStamp({ flags }: Flagged): string {
  const stamp: unknown = foundry.utils.getProperty(flags, `${SYSTEM_ID}.stamp`);
  return typeof stamp === "string" ? stamp : "";
}

export function stampFlag(actionId: string, bearer: Flagged): Data {
  const stamp = flaggedStamp(bearer) === actionId ? `${actionId}${REPEATED}` : actionId;
  return { flags: { [SYSTEM_ID]: { stamp } } };
}
