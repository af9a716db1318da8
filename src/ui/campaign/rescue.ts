import type { CasketActor, PilotActor } from "../../data/seats";
export function openRescue(_: { rescuer?: PilotActor; casket?: CasketActor }): Promise<unknown> {
  return Promise.resolve();
}
