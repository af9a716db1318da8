import type { ActionRecord } from "../../data/action-record";
import { labelOf } from "../../data/rolls";
import { isTrusted } from "../../data/trust";
import { createMessageByAction } from "../../platform/documents";
import type { Refusal } from "../../rules/core/play";
import { AMOUNT_PURPOSE } from "../amount";
import { parse, readCommand, type ActionResult } from "../commands";
import { ActionError, refuse } from "../errors";
import { planAction } from "../plan";
import { prepareFor } from "../prepare";
import { nextSequence, recordOf, strayRecords } from "../records";
import { readRolls, rollThrough } from "../rolls";
import { READY, REQUEST } from "../socket";
import { isWithdrawn } from "../withdrawals";
import { applyRecord, isUnfinished, writeUntilDone } from "./apply";
import { confirmClaim, informedSince } from "./claim";
import { messageData } from "./message";
import type { Queued } from "./queue";
import { recover } from "./recover";

/** Decides one request on the world as it now is, records it, and makes its changes. */
export async function commit(queued: Queued): Promise<ActionResult> {
  const { ticket, asker } = queued;
  const request = parse(REQUEST, queued.request);
  if (request.command === READY) return { id: request.id, events: [] };
  await prepareFor(request.command).catch(() => {
    throw new ActionError({ reason: "notLoaded", because: asker.isSelf ? [] : [inThisTab()] });
  });
  const order = { ...request, command: readCommand(request.command) };
  // This tab's own request proves nothing, as it never crossed the server. The record's sequence covers that.
  informedSince(request.sentAt);
  await confirmClaim();
  const isClear = await recover();

  const earlier = recordOf(order.id);
  if (earlier) return resultOf(earlier);
  if (isWithdrawn(asker.id ?? "", ticket)) refuse("noAnswer");
  if (!isClear) refuse("earlierUnfinished");

  const sequence = nextSequence();
  const offered = readRolls(request.rolls);
  const { result: plan, rolls } = await rollThrough(planAction(order, asker), {
    reuse: offered,
    interactive: false,
  });
  if (plan.events.length === 0 && plan.changes.length === 0) return { id: order.id, events: [] };

  const typed = offered.filter((roll) => labelOf(roll).purpose === AMOUNT_PURPOSE).slice(0, 1);
  const message = messageData({ request, ticket, order, asker, plan, sequence, rolls: [...typed, ...rolls] });
  await writeUntilDone({
    left: () => Number(!game.messages.has(order.id) && !isWithdrawn(asker.id ?? "", ticket)),
    write: () => createMessageByAction(message, order.id),
  });
  const record = recordOf(order.id) ?? refuse("notRecorded");
  if (strayRecords().includes(record)) return await commit(queued);
  if (isTrusted(record)) await applyRecord(record);
  return resultOf(record);
}

function inThisTab(): Refusal {
  return { reason: "inRefereesTab", details: { user: game.user.name } };
}

/** What to tell whoever asks for an action that has a record. */
export function resultOf(record: ActionRecord): ActionResult {
  if (!isTrusted(record)) refuse("tampered");
  if (strayRecords().includes(record)) refuse("notRecorded");
  if (isUnfinished(record)) refuse("halfWritten");
  const { id, events } = record.action;
  return { id, events };
}
