import type { CasketActor, PilotActor } from "../../data/seats";
export function openPilotCheck(_: PilotActor): Promise<unknown> {
  return Promise.resolve();
}
