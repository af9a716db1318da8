import type { ActionResult } from "../../actions/commands";
import { refuse } from "../../actions/errors";
import type { MissionReport } from "../../rules/penance/growth/reckoning";
import type { Objective } from "../../rules/penance/settlement/settlement-tables";
import { listIn, objectIn, optionsIn } from "../arguments";
import { order } from "../order";
import type { Forceable, Target } from "../targets";
import { asPilot } from "./pilot";

export interface DebriefOrders {
  pilot: Target;
  pay?: number;
  /** Brought out of a wrecked or paralysed casket, although nobody rolled for it. */
  rescued?: boolean;
  /** Those that were met. Each adds to `pay`. */
  objectives?: Objective[];
}

/** Ends the mission that these pilots are on. */
export async function endMission(
  orders: DebriefOrders[],
  options?: Forceable & MissionReport,
): Promise<ActionResult> {
  const { force, outcome, bonusObjective, boss } = optionsIn(options);
  const debriefs = Array.from(listIn("crew", orders), (debrief) => objectIn("debrief", debrief));
  return await order(
    () => {
      const crew = debriefs.map(({ pilot, pay = 0, rescued, objectives }) => ({
        pilot: asPilot(pilot).uuid,
        pay,
        rescued,
        objectives,
      }));
      const first = crew[0] ?? refuse("noTarget");
      return {
        type: "endMission",
        mission: asPilot(first.pilot).system.mission.id,
        crew,
        outcome,
        bonusObjective,
        boss,
      };
    },
    { force },
  );
}
