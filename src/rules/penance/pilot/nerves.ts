import * as v from "valibot";
import type { Rolling } from "../../core/dice";
import { modifiers, type Modifier } from "../../core/modifiers";
import { whole } from "../../core/schemas";
import { casketOf } from "../crew";
import { coreShortfall, pilotParts } from "../growth/pilot-traits";
import { defineCommand, type PenancePlay } from "../play";
import { adjustment, anyThread, anyPilot } from "../schemas";
import type { Casket, Pilot } from "../state";
import { against, rollTally } from "../tally";
import { patchPenalty, works } from "../threads/threads";
import { effectiveGrit } from "./grit";
import { livingPilot } from "./wounds";

declare module "../events" {
  interface PenanceEvents {
    nerveShock: Test;
    pilotCheck: Test;
    nerveDamage: { penalty: number; retire: boolean };
  }
}

const NERVE_SHOCK_DC = 15;
const SNAPS_A_PENALTY = 3;
const SNAPS_TO_RETIRE = 9;

/** What a lifetime of snaps takes off Pilot checks, as a positive number. */
export function nerveDamage({ snaps }: Pick<Pilot, "snaps">): number {
  return Math.floor(snaps / SNAPS_A_PENALTY);
}

export function shouldRetire({ snaps }: Pick<Pilot, "snaps">): boolean {
  return snaps >= SNAPS_TO_RETIRE;
}

export function countSnap(play: PenancePlay, pilot: Pilot): void {
  const before = nerveDamage(pilot);
  pilot.snaps++;
  const penalty = nerveDamage(pilot);
  if (penalty > before)
    play.emit({ type: "nerveDamage", actor: pilot.id, penalty, retire: shouldRetire(pilot) });
}

export function* nerveShock(play: PenancePlay, pilot: Pilot): Rolling<void> {
  const traits = pilotParts(pilot, casketOf(play.state, pilot), "checks");
  const tally = yield* rollTally(pilot.id, "nerveShock", 20, [
    ...effectiveGrit(pilot, play.options),
    ...traits,
  ]);
  const test = against(NERVE_SHOCK_DC, tally);
  if (!test.passed) pilot.lostTurn = true;
  play.emit({ type: "nerveShock", actor: pilot.id, ...test });
}

export function pilotCheckModifiers(pilot: Pilot | null, casket: Casket | null): Modifier[] {
  if (!pilot) return [];
  const energy = -coreShortfall(pilot, casket);
  return [
    ...modifiers({ piloting: pilot.piloting, nerveDamage: -nerveDamage(pilot), energy }),
    ...pilotParts(pilot, casket, "checks"),
  ];
}

export const pilotCheck = defineCommand({
  schema: {
    pilot: anyPilot,
    dc: whole(1, 99),
    thread: v.optional(anyThread),
    modifier: v.optional(adjustment),
  },
  args: ["pilot", "dc"],
  rights: ({ pilot }) => pilot,
  *run(play: PenancePlay, command) {
    const { thread, modifier: situational = 0 } = command;
    const pilot = livingPilot(play, command.pilot);
    const casket = casketOf(play.state, pilot);
    let patch = 0;
    if (thread !== undefined) {
      if (!casket) play.refuse({ reason: "notLinked", actor: pilot.id });
      if (!works({ casket, pilot }, thread)) {
        play.refuseUnlessForced({ reason: "threadNotWorking", actor: casket.id, details: { thread } });
      }
      patch = patchPenalty(casket, [thread]);
    }
    const parts = [...pilotCheckModifiers(pilot, casket), ...modifiers({ patch, situational })];
    const tally = yield* rollTally(pilot.id, "pilotCheck", 20, parts);
    play.emit({ type: "pilotCheck", actor: pilot.id, ...against(command.dc, tally) });
  },
});
