import type { CasketActor, PilotActor } from "../../data/seats";
export function openWorkshop(_: CasketActor): Promise<unknown> {
  return Promise.resolve();
}
