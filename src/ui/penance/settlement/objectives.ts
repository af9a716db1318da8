import type { PilotActor } from "../../../data/penance/pilot/links";
import { homeOf } from "../../../data/penance/settlement/settlements";
import { t } from "../../../platform/text";
import type { MissionOutcome } from "../../../rules/penance/growth/growth-tables";
import {
  OBJECTIVE_PAY,
  OBJECTIVES,
  type Objective,
} from "../../../rules/penance/settlement/settlement-tables";

export interface ObjectiveTick {
  objective: Objective;
  field: string;
  label: string;
  met: boolean;
  /** The mission's outcome has settled it. */
  fixed: boolean;
}

/** What the end of a mission asks about its objectives: nothing, unless one of its pilots has a settlement. */
export function objectiveTicks(
  pilots: readonly PilotActor[],
  form: { ticked(name: string): boolean },
  outcome?: MissionOutcome,
): ObjectiveTick[] {
  if (!pilots.some(homeOf)) return [];
  return OBJECTIVES.map((objective) => {
    const field = `${objective}Objective`;
    const fixed = objective === "main" && outcome !== undefined;
    return {
      objective,
      field,
      label: t("Mission.objective", {
        objective: t(`Objective.${objective}`),
        pay: OBJECTIVE_PAY[objective],
      }),
      met: fixed ? outcome === "victory" : form.ticked(field),
      fixed,
    };
  });
}
