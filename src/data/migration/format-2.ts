import { worldActor } from "../../platform/documents";
import { rewrite } from "../../platform/stored";
import { t } from "../../platform/text";
import type { Change } from "../../rules/core/changes";
import { isHarmful } from "../../rules/penance/combat/waiting-hits";
import type { WaitingHit } from "../../rules/penance/state";
import { ActionRecord, recordOn } from "../action-record";
import { penanceState } from "../penance/pieces";
import { isTrusted } from "../trust";
import { isUnit } from "../world";
import type { Amendment, Subject } from "./amendment";

/**
 * In format 1 an attack's hit waited only in its message. It is stored on its unit if it is still to be dealt,
 * and the records are given the changes that they would have today, so that undo still works on them.
 */
export function storeWaitingHits({ document, valid }: Subject): Amendment[] {
  const attack = valid && document instanceof ChatMessage ? recordOn(document) : null;
  const entry = attack?.format === 1 && !attack.undone ? hitLeftBy(attack) : null;
  const holder = entry && worldActor(entry.target || entry.attacker);
  if (!attack || !entry || !isUnit(holder)) return [];

  const place = { kind: "entry", actor: holder.uuid, field: "pending", id: entry.id } as const;
  const dealt = game.messages.contents
    .flatMap((message) => recordOn(message) ?? [])
    .find((record) => record.cause === entry.cause && !record.undone && isTrusted(record));
  const make = async (): Promise<void> => {
    if (dealt?.format === 1) await addChange(dealt, { ...place, before: entry, after: null });
    const others = holder.system.waiting.filter(({ id }) => id !== entry.id);
    if (!dealt) await rewrite(holder, { system: { pending: [...others, entry] } });
    // Last, as it marks the attack as done.
    await addChange(attack, { ...place, before: null, after: entry });
  };
  return [{ note: dealt ? "" : t("Migration.hitWaits", { name: (holder.token ?? holder).name }), make }];
}

function hitLeftBy({ action: { id, events } }: ActionRecord): WaitingHit | null {
  const report = events.find((event) => event.type === "attack");
  if (!report?.hit) return null;
  const { actor: attacker, target, hit } = report;
  if (!isHarmful(hit, penanceState([target])[target] ?? null)) return null;
  return { id, kind: target ? "hit" : "heldHit", attacker, target, hit, cause: id, strike: null };
}

function addChange(record: ActionRecord, change: Change): Promise<void> {
  return rewrite(record.parent, { system: { format: 2, changes: [...record.changes, change] } });
}

/** The welcome is the one message whose markup is stored, and format 1 had other names for its classes. */
export function restyleWelcome({ document }: Subject): Amendment[] {
  if (!(document instanceof ChatMessage) || document.id !== "penanceWelcome00") return [];
  const content = document.content
    .replace("penance-card", "penance-message")
    .replace("card-title", "message-title");
  return content === document.content ? [] : [{ note: "", make: () => rewrite(document, { content }) }];
}
