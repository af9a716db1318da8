import { isUsedUp } from "../cards/traits";
import { isWreck } from "../combat/wreck";
import type { Fighter, Support } from "../state";

export const ACTIVATION = "activation";

/** Whether a unit has played itself since its turn began. */
export function hasActed(unit: Fighter): boolean {
  return isUsedUp(unit, "turn", ACTIVATION);
}

export function owesLastAct(unit: Support): boolean {
  return isWreck(unit) && unit.behaviour.lastAct !== undefined && !isUsedUp(unit, "mission", "lastAct");
}
