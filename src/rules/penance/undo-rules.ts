import type { Change } from "../core/changes";
import type { UndoRules } from "../core/undo";
import { crewOf, isDead } from "./crew";
import type { PenanceEvent } from "./events";
import { maxHp } from "./combat/hit";
import { capSp, maxSp } from "./combat/sp";
import type { PenancePiece } from "./state";
import { COMPONENTS, MAX_HEAT } from "./combat/casket-tables";

/** The events that came of a level being reached, and the field that reached it. */
const LEANS_ON: Partial<Record<PenanceEvent["type"], string>> = {
  destroyed: "hp",
  overheated: "heat",
  taintOverload: "taint",
  neuralFeedback: "damage",
  paralysed: "threads",
  died: "wounds",
};

export const PENANCE_UNDO: UndoRules<PenancePiece, PenanceEvent> = {
  leansOn: ({ type }) => LEANS_ON[type] ?? null,

  displaces: (later, undone) => tookCasket(later, undone) || drewFromRefilledDeck(later, undone),

  settle(state) {
    capSp(state);
    for (const piece of Object.values(state)) {
      if (piece.kind === "pilot" && isDead(piece)) piece.pending = [];
    }
  },

  limits(piece, field, state) {
    if (piece.kind === "pilot") return { min: field === "morale" ? -Infinity : 0, max: Infinity };
    if (field === "hp") return { min: 0, max: maxHp(piece) };
    if (piece.kind === "support" || field.startsWith("turn."))
      return { min: 0, max: Infinity, lenient: true };
    if (field === "heat") return { min: 0, max: MAX_HEAT, lenient: true };
    if (field === "sp") return { min: 0, max: maxSp(crewOf(state, piece)), lenient: true };
    const component = COMPONENTS.find((name) => field === `damage.${name}`);
    return { min: 0, max: component ? piece.frame.zones[component].destroyed : Infinity };
  },
};

/** A casket seats one pilot. */
function tookCasket(later: Change, undone: Change): boolean {
  if (later.kind !== "state" || undone.kind !== "state") return false;
  return (
    later.field === "casket" &&
    undone.field === "casket" &&
    later.after !== "" &&
    later.after === undone.before
  );
}

/** Turning a healed card face up again could double one that was drawn since, or make a tenth. */
function drewFromRefilledDeck(later: Change, undone: Change): boolean {
  if (later.kind !== "entry" || undone.kind !== "entry" || later.actor !== undone.actor) return false;
  return later.field === "wounds" && undone.field === "wounds" && !later.before && undone.before !== null;
}
