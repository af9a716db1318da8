import { recordOf } from "../../../actions/records";
import { mayUndo } from "../../../actions/undo";

/** An action's id, if this user is to be offered its undo. */
export function undoOf(action = ""): string | false {
  const record = recordOf(action);
  return record !== null && mayUndo(record, game.user) && action;
}
