import type { ActionRecord } from "../../data/action-record";
import { worldActor } from "../../platform/documents";
import { listed, t } from "../../platform/text";
import type { PenanceEvent } from "../../rules/penance/events";
import type { MessagePart, Lines, Prompt, Reader } from "../chat/parts";
import { openDisconnect } from "./threads/disconnect";
import { escapeFrom, rollWaiting } from "./pilot/checks";
import { CASKET_LINES } from "./combat/lines";
import { PILOT_LINES } from "./pilot/lines";
import { THREAD_LINES } from "./threads/lines";

/** An attack has a message part of its own. */
const lines: Lines<Exclude<PenanceEvent, { type: "attack" }>> = {
  ...CASKET_LINES,
  ...THREAD_LINES,
  ...PILOT_LINES,
};

export const PENANCE_MESSAGES: MessagePart = {
  lines,
  prompts: (record, reader) =>
    pilotsLeftOwing(record).flatMap((pilot) => checkPrompts(pilot, record.action.id, reader)),
};

function pilotsLeftOwing({ action }: ActionRecord): string[] {
  const owed = action.changes.filter(
    (change) => change.kind === "entry" && change.field === "pending" && change.after,
  );
  const pilots = owed.map(({ actor }) => actor);
  return [...new Set(pilots)].filter((pilot) =>
    action.events.some(({ type, actor }) => type === "checkOwed" && actor === pilot),
  );
}

/** Drawn from what the pilot owes now, so the message is right after a reload, and for everyone. */
function checkPrompts(actor: string, cause: string, reader: Reader): Prompt[] {
  const pilot = worldActor(actor);
  const name = reader.name(actor);
  if (!pilot?.isType("pilot")) return [{ actor, icon: "user-slash", label: t("Prompt.pilotGone", { name }) }];

  const waiting = pilot.system.pending.filter((check) => check.cause === cause);
  if (waiting.length === 0) return [{ actor, icon: "check", label: t("Prompt.answered", { name }) }];
  if (!pilot.isOwner) return [{ actor, icon: "hourglass-half", label: t("Prompt.waitingFor", { name }) }];

  const kinds = [...new Set(waiting.map(({ kind }) => kind))];
  const roll: Prompt = {
    actor,
    icon: "dice",
    label: t(kinds.includes("grit") ? "Grit.roll" : "Prompt.roll"),
    detail: `${name}: ${listed(kinds.map((kind) => t(`Check.${kind}`)))}`,
    run: (event) => rollWaiting(pilot, cause, event),
  };
  const casket = escapeFrom(pilot, waiting);
  if (!casket) return [roll];
  return [
    roll,
    {
      actor,
      icon: "scissors",
      label: t("Prompt.disconnect"),
      minor: true,
      run: () => openDisconnect(casket),
    },
  ];
}
