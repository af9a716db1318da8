import * as v from "valibot";
import { gmOnly } from "../../core/command";
import { reference } from "../../core/schemas";
import { defineCommand, type PenancePlay } from "../play";
import { anyPilot } from "../schemas";
import type { Pilot } from "../state";
import { EXPERTISES, type Boon } from "./settlement-state";

declare module "../events" {
  interface PenanceEvents {
    boonGained: Omit<Boon, "id">;
    boonDropped: { name: string };
  }
}

export function giveBoon(
  play: PenancePlay,
  pilot: Pilot,
  given: Pick<Boon, "name" | "lasts"> & Partial<Boon>,
): void {
  const { name, lasts, traits = [], morale = 0, bar = "", expertise = "" } = given;
  const boon = { name, lasts, traits: structuredClone(traits), morale, bar, expertise };
  pilot.boons.push({ id: given.id ?? play.newId(), ...boon });
  pilot.morale += morale;
  if (lasts !== "held") play.emit({ type: "boonGained", actor: pilot.id, ...boon });
}

export function endBoons(pilot: Pilot, ends: (boon: Boon) => boolean): void {
  for (const { morale } of pilot.boons.filter(ends)) pilot.morale -= morale;
  pilot.boons = pilot.boons.filter((boon) => !ends(boon));
}

export const forOneMission = ({ lasts }: Boon): boolean => lasts === "mission";
export const forOneCheck = ({ lasts }: Boon): boolean => lasts === "gritCheck";

/** The name of what bars a pilot in this way, if anything does. */
export function barOn({ boons }: Pilot, bar: Exclude<Boon["bar"], "">): string | undefined {
  return boons.find((boon) => boon.bar === bar)?.name;
}

export const nameExpertise = defineCommand({
  schema: { pilot: anyPilot, kind: v.picklist(EXPERTISES) },
  args: ["pilot", "kind"],
  rights: ({ pilot }) => pilot,
  run(play: PenancePlay, { pilot: actor, kind }) {
    const pilot = play.get(actor, "pilot");
    const boon = pilot.boons.find(({ expertise }) => expertise) ?? play.refuse({ reason: "noBoon", actor });
    if (pilot.mission.id) play.refuseUnlessForced({ reason: "onMission", actor });
    if (boon.expertise === kind) return;
    boon.expertise = kind;
    const { name, lasts, traits, morale, bar } = boon;
    play.emit({ type: "boonGained", actor, name, lasts, traits, morale, bar, expertise: kind });
  },
});

/** The GM's correction. It also ends what a pilot carried from a settlement that is deleted. */
export const dropBoon = defineCommand({
  schema: { pilot: anyPilot, boon: reference },
  args: ["pilot", "boon"],
  rights: gmOnly,
  run(play: PenancePlay, command) {
    const pilot = play.get(command.pilot, "pilot");
    const boon =
      pilot.boons.find(({ id }) => id === command.boon) ?? play.refuse({ reason: "noBoon", actor: pilot.id });
    endBoons(pilot, (one) => one === boon);
    play.emit({ type: "boonDropped", actor: pilot.id, name: boon.name });
  },
});
