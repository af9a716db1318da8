import type { Rolling } from "../../core/dice";
import type { Modifier } from "../../core/modifiers";
import { casketOf } from "../crew";
import { effectiveGrit } from "../pilot/grit";
import { livingPilot } from "../pilot/wounds";
import { defineCommand, type PenancePlay } from "../play";
import { anyPilot } from "../schemas";
import type { Pilot } from "../state";
import { against, rollTally } from "../tally";
import { pilotParts } from "./pilot-traits";

declare module "../events" {
  interface PenanceEvents {
    willpowerSave: Test;
  }
}

const WILLPOWER_DC = 4;

export function willpowerParts({ state, options }: PenancePlay, pilot: Pilot): Modifier[] {
  const casket = casketOf(state, pilot);
  return [
    ...effectiveGrit(pilot, options),
    ...pilotParts(pilot, casket, "willpower"),
    ...pilotParts(pilot, casket, "checks"),
  ];
}

/** Says whether it was passed. */
function* saveByWill(play: PenancePlay, pilot: Pilot): Rolling<boolean> {
  const parts = willpowerParts(play, pilot);
  const test = against(WILLPOWER_DC, yield* rollTally(pilot.id, "willpower", 6, parts));
  play.emit({ type: "willpowerSave", actor: pilot.id, ...test });
  return test.passed;
}

export const willpowerSave = defineCommand({
  schema: { pilot: anyPilot },
  args: ["pilot"],
  rights: ({ pilot }) => pilot,
  *run(play: PenancePlay, { pilot }) {
    yield* saveByWill(play, livingPilot(play, pilot));
  },
});
