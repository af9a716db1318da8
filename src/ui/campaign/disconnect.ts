import type { CasketActor, PilotActor } from "../../data/seats";
export function openDisconnect(_: CasketActor): Promise<unknown> {
  return Promise.resolve();
}
