import type { CasketActor, PilotActor } from "../../data/seats";
export function openRepair(_: {
  repairer?: PilotActor;
  casket?: CasketActor;
  thread?: number;
}): Promise<unknown> {
  return Promise.resolve();
}
