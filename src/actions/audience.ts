import * as v from "valibot";
import { recordOn, type ActionRecord } from "../data/action-record";
import { isTrusted, mayCarryOut } from "../data/trust";
import type { Audience } from "../platform/chat";
import { notify, t } from "../platform/text";
import { updateMessages } from "../platform/writes";
import { recordOf } from "./records";
import { confirmClaim } from "./referee/claim";
import { referee } from "./referee/referee";
import { AUDIENCE, hear, post } from "./socket";

// A record is trusted as far as the user who last wrote its message. Foundry's Make Private and Reveal write to the
// message too, and must leave that as it was: a GM's write vouches for nothing new, and a player's is made by the GM.

export function guardRecords(): void {
  Hooks.on("preUpdateChatMessage", (message, changes) => {
    const record = recordOn(message);
    if (record && !game.user.isGM) return mayWriteDirectly(record, changes);
    if (record && !isTrusted(record)) foundry.utils.setProperty(changes, "system.altered", true);
    return true;
  });
  hear("audience", ({ id, audience }, sender) => {
    const isAuthor = game.messages.get(id)?.author === sender;
    if (game.user.isGM && isAuthor && v.is(AUDIENCE, audience)) referee.addChore(() => show(id, audience));
  });
}

function mayWriteDirectly(record: ActionRecord, changes: object): boolean {
  // Foundry adds `_id`, and may add `_stats`.
  const fields = Object.keys(changes).filter((key) => !key.startsWith("_"));
  const isAudienceOnly = fields.every((key) => key === "whisper" || key === "blind");
  if (!isAudienceOnly || !isTrusted(record)) return true;
  if (game.users.activeGM) {
    const { whisper, blind } = { ...record.parent.toObject(), ...changes };
    post("audience", { id: record.action.id, audience: { whisper, blind } });
    return false;
  }
  if (mayCarryOut(record, game.user)) return true;
  notify("warn", t("Message.audienceNeedsGM"));
  return false;
}

async function show(id: string, audience: Audience): Promise<void> {
  await confirmClaim();
  const record = recordOf(id);
  // The record goes too, over any edit that reaches the server first.
  if (record) await updateMessages([id], { ...audience, system: record.toObject() }, { diff: false });
}
