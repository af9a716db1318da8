import { bandOf } from "../../core/bands";
import type { Chance } from "../../core/chance";
import type { Rolling } from "../../core/dice";
import { modifiers } from "../../core/modifiers";
import { chancesOf, walk } from "../../core/odds";
import type { Refusal } from "../../core/play";
import { piece } from "../../core/schemas";
import { spendWholeTurn } from "../combat/sp";
import { casketOf, crewOf, type Crew } from "../crew";
import type { RepairResult, Tally } from "../events";
import { isTrapped, stranded } from "../pilot/trapped";
import { lostFingers } from "../pilot/wound-effects";
import { livingPilot } from "../pilot/wounds";
import { defineCommand, type PenancePlay } from "../play";
import { anyThread, measuredDistance, anyPilot } from "../schemas";
import type { Casket, Pilot } from "../state";
import { rollTally } from "../tally";
import { setThreadState, threadOf } from "./threads";

declare module "../events" {
  interface PenanceEvents {
    fieldRepair: Tally & { repairer: string; thread: number; result: RepairResult };
  }
}

const REPAIR_BANDS = [
  { result: "unfixable", from: -Infinity },
  { result: "failing", from: 8 },
  { result: "fragile", from: 12 },
] as const;

const REACH = 1;

/** Why a thread cannot be patched in the field, if so. */
export function beyondPatching({ casket, pilot }: Crew, thread: number): Refusal | null {
  const { state, unfixable } = threadOf(casket, thread);
  const about = { actor: casket.id, details: { thread } };
  if (lostFingers(pilot).includes(thread)) return { reason: "fingerLost", ...about };
  if (state !== "severed") return { reason: "nothingToRepair", ...about };
  return unfixable ? { reason: "unfixable", ...about } : null;
}

function* rollRepair(repairer: Pilot): Rolling<Tally & { result: RepairResult }> {
  const tally = yield* rollTally(repairer.id, "repair", 20, modifiers({ repair: repairer.repair }));
  return { ...tally, result: bandOf(REPAIR_BANDS, tally.total).result };
}

export function repairOdds(repairer: Pilot): Record<RepairResult, Chance> {
  const odds = walk(function* () {
    return (yield* rollRepair(repairer)).result;
  });
  return chancesOf(odds, ["fragile", "failing", "unfixable"]);
}

/** An ally's help: they must be free and beside the casket, and in a fight it takes their turn. Says if it did. */
export function comeAlongside(play: PenancePlay, ally: Pilot, casket: Casket, distance = 0): boolean {
  const own = casketOf(play.state, ally);
  if (distance > REACH)
    play.refuseUnlessForced({ reason: "tooFar", actor: casket.id, details: { distance, reach: REACH } });
  const fighting = ally.inCombat || own?.inCombat === true;
  if (fighting) spendWholeTurn(play, ally);
  if (own && isTrapped({ casket: own, pilot: ally }))
    play.refuseUnlessForced({ reason: "trapped", actor: ally.id });
  return fighting;
}

export const fieldRepair = defineCommand({
  schema: { repairer: anyPilot, casket: piece, thread: anyThread, distance: measuredDistance },
  args: ["repairer", "casket", "thread"],
  rights: ({ repairer }) => repairer,
  measures: ({ repairer, casket }) => [repairer, casket],
  *run(play: PenancePlay, command) {
    const repairer = livingPilot(play, command.repairer);
    const casket = play.get(command.casket, "casket");
    const obstacle = beyondPatching(crewOf(play.state, casket), command.thread);
    if (obstacle) play.refuse(obstacle);

    if (repairer.casket === casket.id) {
      play.refuseUnlessForced(stranded({ casket, pilot: repairer }));
      if (casket.inCombat || repairer.inCombat)
        play.refuseUnlessForced({ reason: "selfRepairInCombat", actor: repairer.id });
    } else {
      if (repairer.repair < 1) play.refuseUnlessForced({ reason: "noRepairSkill", actor: repairer.id });
      if (comeAlongside(play, repairer, casket, command.distance)) repairer.vulnerable = true;
    }

    const roll = yield* rollRepair(repairer);
    const thread = threadOf(casket, command.thread);
    if (roll.result === "unfixable") thread.unfixable = true;
    else setThreadState(thread, roll.result);
    play.emit({
      type: "fieldRepair",
      actor: casket.id,
      repairer: repairer.id,
      thread: thread.number,
      ...roll,
    });
  },
});
