import type { ActionResult } from "../../actions/commands";
import { refuse } from "../../actions/errors";
import { asPilot, asPilots } from "./pilot";
import { order, type Forceable, type Target, type Targets } from "../targets";

export function startMission(
  pilots: Targets,
  { name: title = "", force }: { name?: string } & Forceable = {},
): Promise<ActionResult> {
  return order((name) => ({ type: "startMission", pilots: name.all(asPilots(pilots)), name: title }), {
    force,
  });
}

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

/** Passes days. `restore` also mends HP and components; threads are mended only by repair. */
export function downtime(
  caskets: Targets,
  days: number,
  { restore = false, force }: { restore?: boolean } & Forceable = {},
): Promise<ActionResult> {
  return order((name) => ({ type: "downtime", caskets: name.all(caskets), days, restore }), { force });
}
