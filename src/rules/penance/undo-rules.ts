import type { UndoRules } from "../core/undo";
import { crewOf } from "./crew";
import type { PenanceEvent } from "./events";
import { maxHp } from "./hit";
import { maxSp } from "./sp";
import type { PenancePiece } from "./state";
import { COMPONENTS, MAX_HEAT } from "./tables/caskets";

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

  limits(piece, field, table) {
    if (piece.kind === "pilot") return { min: field === "morale" ? -Infinity : 0, max: Infinity };
    if (field === "hp") return { min: 0, max: maxHp(piece) };
    if (piece.kind === "support" || field.startsWith("turn."))
      return { min: 0, max: Infinity, lenient: true };
    if (field === "heat") return { min: 0, max: MAX_HEAT, lenient: true };
    if (field === "sp") return { min: 0, max: maxSp(crewOf(table, piece)), lenient: true };
    const component = COMPONENTS.find((name) => field === `damage.${name}`);
    return { min: 0, max: component ? piece.frame.zones[component].destroyed : Infinity };
  },
};
