import type { ActionEvent, ActionRecord } from "../data/action-record";
import { heroPieces, penancePieces, stateOf, type AnyPiece } from "../data/pieces";
import { isTrusted } from "../data/trust";
import { worldActor } from "../platform/documents";
import { changesBetween } from "../rules/core/changes";
import type { State } from "../rules/core/play";
import { undo, withConsequences, type PastAction, type Undoing } from "../rules/core/undo";
import { HERO_UNDO } from "../rules/heroes/undo-rules";
import { PENANCE_UNDO } from "../rules/penance/undo-rules";
import type { UndoCommand } from "./commands";
import { refuse } from "./errors";
import type { Plan } from "./plan";
import { historyFrom, recordOf } from "./records";

/** Whether to offer a user the undo of an action. A later action may still stand in its way. */
export function mayUndo(record: ActionRecord, user: User.Implementation): boolean {
  if (record.undone || record.undoes.length > 0) return false;
  return user.isGM || (record.asker === user.id && record.parent.rolls.length === 0);
}

export function planUndo({ action: id }: UndoCommand, asker: User.Implementation): Plan {
  const record = recordOf(id) ?? refuse("noRecord");
  if (record.undone) refuse("alreadyUndone");
  if (record.undoes.length > 0) refuse("undoOfUndo");
  if (!isTrusted(record)) refuse("tampered");

  const history = historyFrom(record).map(({ action }) => action);
  const chain = withConsequences(history);
  if (!asker.isGM) checkPlayer(chain, asker);

  const before = stateOf(chain.flatMap(({ changes }) => changes.map(({ actor }) => actor)));
  const result = takeBack(before, history);
  if (!result.ok) {
    const blocker = recordOf(result.blockedBy ?? "");
    if (!blocker) refuse("undoEdited", {}, result.actor);
    const time = new Date(blocker.parent.timestamp).toLocaleTimeString(game.i18n.lang);
    refuse("undoBlocked", { action: blocker.command, time }, result.actor);
  }

  const actor = record.action.events[0]?.actor ?? record.faces[0]?.actor ?? "";
  return {
    events: [{ type: "undone", actor, action: record.command, consequences: chain.length - 1 }],
    changes: changesBetween(before, result.state),
    actors: [...new Set([actor, ...Object.keys(before)])],
    undoes: chain.map((action) => action.id),
  };
}

/** A player may take back a slip of their own, but not a roll, or anything that others have built on. */
function checkPlayer(chain: PastAction[], player: User.Implementation): void {
  for (const record of chain.flatMap(({ id }) => recordOf(id) ?? [])) {
    if (record.parent.rolls.length > 0) refuse("undoRoll");
    if (record.asker !== player.id) refuse("undoNotYours");
    const other = record.writes.find(
      ({ actor }) => worldActor(actor)?.testUserPermission(player, "OWNER") === false,
    );
    if (other) refuse("notOwner", {}, other.actor);
  }
}

/** An action and its consequences all belong to one game, so only that game's pieces are on the table. */
function takeBack(state: State<AnyPiece>, history: PastAction<ActionEvent>[]): Undoing<AnyPiece> {
  const heroes = heroPieces(state);
  if (Object.keys(heroes).length > 0) return undo(heroes, history, HERO_UNDO);
  return undo(penancePieces(state), history, PENANCE_UNDO);
}
