import type { ActionRecord } from "../../data/action-record";
import { labelOf } from "../../data/dice";
import { createMessage } from "../../platform/documents";
import { AMOUNT_PURPOSE } from "../amount";
import { readCommand, type ActionResult } from "../commands";
import { refuse } from "../errors";
import { planAction } from "../plan";
import { isTrusted, newestRecord, recordOf } from "../records";
import { readRolls, rollThrough } from "../rolls";
import { conforms } from "../shape";
import { REQUEST } from "../wire";
import { applyRecord, isUnfinished, writeUntilDone } from "./apply";
import { cardData } from "./card";
import { confirmClaim, informedSince } from "./claim";

/** Decides one request on the world as it now is, records it, and makes its changes. */
export async function commit(request: unknown, asker: User.Implementation): Promise<ActionResult> {
  if (!conforms(request, REQUEST)) refuse("malformed", { field: REQUEST.flaw(request) ?? "" });
  const order = { ...request, command: readCommand(request.command) };
  informedSince(request.sentAt);
  await confirmClaim();
  if (!(await recover()))
    refuse(newestRecord()?.action.id === order.id ? "halfWritten" : "earlierUnfinished");

  const earlier = recordOf(order.id);
  if (earlier)
    return isTrusted(earlier) ? { id: order.id, events: earlier.action.events } : refuse("tampered");

  const offered = readRolls(request.rolls);
  const { result: plan, rolls } = await rollThrough(planAction(order, asker), {
    reuse: offered,
    interactive: false,
  });
  const result = { id: order.id, events: plan.events };
  if (plan.events.length === 0 && plan.changes.length === 0) return result;

  const typed = offered.filter((roll) => labelOf(roll).purpose === AMOUNT_PURPOSE).slice(0, 1);
  const card = cardData({ request, order, asker, plan, rolls: [...typed, ...rolls] });
  await writeUntilDone(() => (game.messages.has(order.id) ? null : () => createMessage(card)));
  const record = recordOf(order.id) ?? refuse("notRecorded");
  return (await applyRecord(record)) ? result : refuse("halfWritten");
}

/** The newest record, if it has writes that are still to make and that this user may make. */
function unfinishedRecord(): ActionRecord | null {
  const record = newestRecord();
  if (!record || !(game.user.isGM || record.parent.isAuthor)) return null;
  try {
    return isTrusted(record) && isUnfinished(record) ? record : null;
  } catch (error) {
    // A player's hand-made record must not be able to hold up the table.
    console.warn(error);
    return null;
  }
}

/** Actions are made one at a time, so only the newest can be unfinished. Says whether the way is clear. */
export async function recover(): Promise<boolean> {
  const record = unfinishedRecord();
  return !record || (await applyRecord(record));
}
