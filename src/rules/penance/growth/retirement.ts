import { gmOnly } from "../../core/command";
import { dropLink } from "../pilot/link";
import { shouldRetire } from "../pilot/nerves";
import { livingPilot } from "../pilot/wounds";
import { defineCommand, type PenancePlay } from "../play";
import { anyPilot } from "../schemas";
import type { Pilot } from "../state";
import { chronicle } from "./chronicle";
import { MAX_SCARS } from "./growth-tables";
import { qualitiesOf } from "./qualities";

declare module "../events" {
  interface PenanceEvents {
    retired: { missions: number };
    recalled: object;
  }
}

/** A full count of scars, or nerves that are past mending. */
export function mayRetire(pilot: Pilot): boolean {
  return qualitiesOf(pilot, "scar").length >= MAX_SCARS || shouldRetire(pilot);
}

/** The pilot gives up their casket, and keeps all else. */
export const retire = defineCommand({
  schema: { pilot: anyPilot },
  args: ["pilot"],
  rights: ({ pilot }) => pilot,
  run(play: PenancePlay, { pilot: actor }) {
    const pilot = livingPilot(play, actor);
    if (pilot.retired) play.refuse({ reason: "retired", actor });
    if (pilot.mission.id) play.refuse({ reason: "onMission", actor });
    if (!mayRetire(pilot))
      play.refuseUnlessForced({ reason: "notVeteran", actor, details: { scars: MAX_SCARS } });
    pilot.retired = true;
    play.emit({ type: "retired", actor, missions: pilot.missions });
    if (pilot.casket) dropLink(play, pilot);
    chronicle(play, pilot, "retirement");
  },
});

export const recall = defineCommand({
  schema: { pilot: anyPilot },
  args: ["pilot"],
  rights: gmOnly,
  run(play: PenancePlay, { pilot: actor }) {
    const pilot = play.get(actor, "pilot");
    if (!pilot.retired) play.refuse({ reason: "notRetired", actor });
    pilot.retired = false;
    play.emit({ type: "recalled", actor });
  },
});
