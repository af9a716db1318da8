import { rollDie } from "../../core/dice";
import { piece, some } from "../../core/schemas";
import { gainHeat } from "../combat/heat";
import { takeHit } from "../combat/hit";
import { act } from "../combat/sp";
import { requireTurn } from "../combat/turn-marks";
import { crewOf, occupant, type Crew } from "../crew";
import { cancelCheck } from "../pilot/checks";
import { pilotCheckModifiers } from "../pilot/nerves";
import type { Trigger } from "../pilot/pilot-tables";
import { defineCommand, type PenancePlay } from "../play";
import { anyThread } from "../schemas";
import type { Casket, Check } from "../state";
import { against, rollTally } from "../tally";
import { requireWorking, snapRandom } from "./snap";
import { setThreadState, threadOf, workingThreads } from "./threads";

declare module "../events" {
  interface PenanceEvents {
    /** `unfixable`: those that had a failing patch. */
    threadsCut: { threads: number[]; unfixable?: number[] };
    precisionControl: Test;
    overcharged: object;
  }
}

export const PRECISION = { cost: 1, dc: 15, roll: 2 };
export const OVERCHARGE = { cost: 3, damage: 3, heat: 2 };

/** How much must be cut to spare the pilot a waiting check. */
const CANCELLED_BY: Partial<Record<Trigger, "one" | "all">> = {
  neuralFeedback: "one",
  taintOverload: "one",
  casketDestruction: "all",
  capsuleBreach: "all",
};

function casketWithAbilities(play: PenancePlay, id: string): Casket {
  if (!play.options.threadAbilities) play.refuse({ reason: "abilitiesOff" });
  return play.get(id, "casket");
}

export const precisionControl = defineCommand({
  schema: { casket: piece },
  args: ["casket"],
  rights: ({ casket }) => casket,
  *run(play: PenancePlay, command) {
    const casket = casketWithAbilities(play, command.casket);
    if (casket.next.precise) play.refuse({ reason: "alreadyPrimed", actor: casket.id });
    requireTurn(play, casket);
    act(play, casket, PRECISION.cost);

    const parts = pilotCheckModifiers(crewOf(play.state, casket).pilot, casket);
    const test = against(PRECISION.dc, yield* rollTally(casket.id, "pilotCheck", 20, parts));
    play.emit({ type: "precisionControl", actor: casket.id, ...test });
    if (test.passed) casket.next.precise = true;
    else yield* snapRandom(play, casket, "overuse");
  },
});

export const overcharge = defineCommand({
  schema: { casket: piece },
  args: ["casket"],
  rights: ({ casket }) => casket,
  *run(play: PenancePlay, command) {
    const casket = casketWithAbilities(play, command.casket);
    if (casket.next.overcharged) play.refuse({ reason: "alreadyPrimed", actor: casket.id });
    requireTurn(play, casket);
    act(play, casket, OVERCHARGE.cost);

    casket.next.overcharged = true;
    play.emit({ type: "overcharged", actor: casket.id });
    const amount = yield* rollDie(casket.id, "overcharge", 6);
    yield* takeHit(play, casket, { amount }, "overcharge");
    yield* gainHeat(play, casket, OVERCHARGE.heat);
  },
});

/** How many threads would have to be cut to cancel a waiting check, or null if no cut would. */
export function cutsToCancel(crew: Crew, check: Check): number | null {
  const working = workingThreads(crew).length;
  const cut = check.casket === crew.casket.id && check.kind !== "nerveShock" && CANCELLED_BY[check.trigger];
  if (!cut || working === 0) return null;
  return cut === "one" ? 1 : working;
}

/** The waiting checks that cutting so many threads would cancel: one a thread, or all of them with the last. */
export function cancelledByCutting(crew: Crew, count: number): Check[] {
  const checks = occupant(crew)?.pending.filter((check) => cutsToCancel(crew, check) !== null) ?? [];
  if (count >= workingThreads(crew).length) return checks;
  return checks.filter(({ trigger }) => CANCELLED_BY[trigger] === "one").slice(0, count);
}

export const disconnect = defineCommand({
  schema: { casket: piece, threads: some(anyThread) },
  args: ["casket", "threads"],
  rights: ({ casket }) => casket,
  run(play: PenancePlay, { casket: id, threads }) {
    const casket = casketWithAbilities(play, id);
    const crew = crewOf(play.state, casket);
    const pilot = occupant(crew);
    if (!pilot) play.refuse({ reason: "noPilot", actor: id });
    const cancelled = cancelledByCutting(crew, threads.length);

    // Otherwise a cut would buy a second try at the repair.
    const unfixable = threads.filter((number) => threadOf(casket, number).state === "failing");
    for (const number of threads) {
      requireWorking(play, casket, number);
      setThreadState(threadOf(casket, number), "severed");
      threadOf(casket, number).unfixable = unfixable.includes(number);
    }
    casket.cutLoose ||= threads.length > 0 && workingThreads(crew).length === 0;
    play.emit({ type: "threadsCut", actor: id, threads, ...(unfixable.length > 0 && { unfixable }) });
    for (const check of cancelled) cancelCheck(play, pilot, check, "disconnect");
  },
});
