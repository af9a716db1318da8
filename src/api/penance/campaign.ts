import type { ActionResult } from "../../actions/commands";
import { refuse } from "../../actions/errors";
import { order } from "../order";
import type { Forceable, Target } from "../targets";
import { asPilot } from "./pilot";

export interface DebriefOrders {
  pilot: Target;
  pay?: number;
  /** Brought out of a wrecked or paralysed casket, although nobody rolled for it. */
  rescued?: boolean;
}

/** Ends the mission that these pilots are on. */
export function endMission(orders: DebriefOrders[], { force }: Forceable = {}): Promise<ActionResult> {
  return order(
    () => {
      const crew = orders.map(({ pilot, pay = 0, rescued }) => ({
        pilot: asPilot(pilot).uuid,
        pay,
        rescued,
      }));
      const first = crew[0] ?? refuse("noTarget");
      return { type: "endMission", mission: asPilot(first.pilot).system.mission.id, crew };
    },
    { force },
  );
}
