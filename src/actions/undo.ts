import type { ActionRecord } from "../data/action-record";
import { gameOf } from "../data/games";
import { mayWrite } from "../data/stores";
import { isTrusted } from "../data/trust";
import { changesBetween } from "../rules/core/changes";
import { piecesOf, withConsequences, type PastAction } from "../rules/core/history";
import { piecesForUndo, undo } from "../rules/core/undo";
import { definitionOf, type Plan, type UndoCommand } from "./commands";
import { refuse } from "./errors";
import { inItemOrder } from "./item-order";
import { recordOf, recordsAfter } from "./records";

/** Whether to offer a user the undo of an action. A later action may still stand in its way. */
export function mayUndo(record: ActionRecord, user: User.Implementation): boolean {
  if (record.undone || record.undoes.length > 0 || isIrreversible(record)) return false;
  return user.isGM || (record.asker === user.id && record.parent.rolls.length === 0 && !hasPicks(record));
}

function hasPicks({ action }: ActionRecord): boolean {
  return action.played?.throws.some(({ unseen }) => unseen) ?? false;
}

function isIrreversible({ command }: ActionRecord): boolean {
  return gameOf(command)?.commands[command]?.irreversible === true;
}

export function planUndo({ action: id }: UndoCommand, asker: User.Implementation): Plan {
  const record = recordOf(id) ?? refuse("noRecord");
  if (record.undone) refuse("alreadyUndone");
  if (record.undoes.length > 0) refuse("undoOfUndo");
  if (!isTrusted(record)) refuse("tampered");
  if (isIrreversible(record)) refuse("irreversible", { action: record.command });

  const history = [record, ...recordsAfter(record)].map(({ action }) => action);
  const chain = withConsequences(history);
  if (!asker.isGM) checkPlayer(chain, asker);

  const { rules } = definitionOf(record.command);
  const before = rules.read(piecesForUndo(history));
  const made = chain.flatMap((action) => rules.madeBy?.(action) ?? []);
  const result = undo(before, history, rules, made);
  if (!result.ok) {
    const blocker = recordOf(result.blockedBy ?? "");
    if (!blocker) refuse("undoEdited", {}, result.actor);
    const time = new Date(blocker.parent.timestamp).toLocaleTimeString(game.i18n.lang);
    refuse("undoBlocked", { action: blocker.command, time }, result.actor);
  }

  const actor = record.action.events[0]?.actor ?? record.faces[0]?.actor ?? "";
  return {
    events: [{ type: "undone", actor, action: record.command, consequences: chain.length - 1 }],
    changes: changesBetween(before, inItemOrder(before, result.state, rules.itemLists)),
    actors: [...new Set([actor, ...chain.flatMap(piecesOf)])],
    undoes: chain.map((action) => action.id),
  };
}

/** A player may take back a slip of their own, but not a roll, or anything that others have built on. */
function checkPlayer(chain: PastAction[], player: User.Implementation): void {
  for (const record of chain.flatMap(({ id }) => recordOf(id) ?? [])) {
    if (record.parent.rolls.length > 0) refuse("undoRoll");
    if (hasPicks(record)) refuse("undoDraw");
    if (record.asker !== player.id) refuse("undoNotYours");
    const other = record.writes.find(({ actor }) => !mayWrite(actor, player));
    if (other) refuse("notOwner", {}, other.actor);
  }
}
