import * as v from "valibot";
import { gmOnly } from "../../core/command";
import { sum, type Rolling } from "../../core/dice";
import { amount, flag, piece, reference, some, whole, words } from "../../core/schemas";
import { announce } from "../cards/agenda";
import { unpaidHit } from "../cards/building";
import { clearMission, dealIfDue, gatherDeck } from "../cards/dealing";
import { giveBack, payForHit } from "../cards/losses";
import { hasDeck } from "../cards/piles";
import { COMPONENTS } from "../combat/casket-tables";
import { inertia, maxSp } from "../combat/sp";
import { resetTurn } from "../combat/turn";
import { maxHp } from "../combat/wreck";
import { casketOf, crewOf, isDead } from "../crew";
import { emptyCore } from "../growth/energy";
import { MISSION_REPORT, reckon } from "../growth/reckoning";
import { rollChecks } from "../pilot/checks";
import { bringOut, clockRuns, runOut } from "../pilot/extraction";
import { isTrapped, stranded } from "../pilot/trapped";
import { grit } from "../pilot/grit";
import { faceUpCards, suffers } from "../pilot/wound-effects";
import { announceRank, livingPilot, recover } from "../pilot/wounds";
import { defineCommand, type PenancePlay } from "../play";
import { anyPilot } from "../schemas";
import { barOn, endBoons, forOneMission } from "../settlement/boons";
import { OBJECTIVE_PAY, OBJECTIVES, type Objective } from "../settlement/settlement-tables";
import type { Casket, Pilot, ServiceEntry } from "../state";
import { rot } from "../threads/taint";
import { setThreadState, threadsIn } from "../threads/threads";

declare module "../events" {
  interface PenanceEvents {
    threadsRegrown: { threads: number[] };
    needsRepair: { severed: number[]; fragile: number[]; urgent: number[] };
    downtime: { days: number; shopDays: number; restored: boolean };
    missionStarted: { name: string };
    missionEnded: { entry: ServiceEntry; missions: number };
  }
}

const RUPTURE_HP = 5;
export const MAX_MISSION_NAME = 200;
export const MAX_PAY = 1_000_000;

const DEBRIEF = v.strictObject({
  pilot: anyPilot,
  pay: whole(0, MAX_PAY),
  /** The GM says that they were brought out of a wrecked or paralysed casket. */
  rescued: v.optional(flag),
  /** Each adds its own pay. */
  objectives: v.optional(v.pipe(v.array(v.picklist(OBJECTIVES)), v.maxLength(OBJECTIVES.length))),
});
type Debrief = v.InferOutput<typeof DEBRIEF>;

/** The chapter's aim for one casket over an arc of missions. */
export const SNAP_GOAL = { missions: 3, min: 1, max: 2 };

export function recentSnaps({ record }: Pick<Pilot, "record">): { missions: number; snaps: number } {
  const arc = record.slice(-SNAP_GOAL.missions);
  return { missions: arc.length, snaps: sum(arc.map(({ snaps }) => snaps)) };
}

export function objectivePay(objectives: readonly Objective[]): number {
  return sum(objectives.map((objective) => OBJECTIVE_PAY[objective]));
}

export const startMission = defineCommand({
  schema: { pilots: some(anyPilot), name: v.optional(words(MAX_MISSION_NAME), "") },
  args: ["pilots"],
  rights: gmOnly,
  *run(play: PenancePlay, { pilots, name }) {
    // Everyone is vetted before anyone rolls, so that no dice are thrown for a mission that is then refused.
    for (const pilot of [...new Set(pilots)].map((id) => readyPilot(play, id))) {
      pilot.mission = { id: play.actionId, name, snaps: pilot.snaps, grit: grit(pilot, play.options) };
      pilot.lostTurn = barOn(pilot, "ambushed") !== undefined;
      play.emit({ type: "missionStarted", actor: pilot.id, name });
      const casket = casketOf(play.state, pilot);
      if (casket) yield* launch(play, casket, pilot);
    }
  },
});

function readyPilot(play: PenancePlay, id: string): Pilot {
  const pilot = livingPilot(play, id);
  if (pilot.mission.id) play.refuse({ reason: "onMission", actor: id });
  if (pilot.retired) play.refuse({ reason: "retired", actor: id });
  const cause = barOn(pilot, "grounded");
  if (cause) play.refuseUnlessForced({ reason: "grounded", actor: id, details: { cause } });
  const casket = casketOf(play.state, pilot);
  if (!casket) return pilot;
  play.refuseUnlessForced(emptyCore({ casket, pilot }));
  play.refuseUnlessForced(inertia({ casket, pilot }));
  if (casket.shopDays > 0)
    play.refuseUnlessForced({ reason: "inWorkshop", actor: casket.id, details: { days: casket.shopDays } });
  return pilot;
}

function* launch(play: PenancePlay, casket: Casket, pilot: Pilot): Rolling<void> {
  casket.sp = maxSp({ casket, pilot });
  casket.heat = 0;
  casket.shopDays = 0;
  resetTurn(casket);
  gatherDeck(casket);
  if (suffers(pilot, "rupturedOrgan"))
    yield* payForHit(casket, Math.max(0, casket.hp - Math.max(1, maxHp(casket) - RUPTURE_HP)));
  yield* rot(play, casket);
  yield* dealIfDue(play, casket);
  announce(play, casket, "missionStart");
}

export const endMission = defineCommand({
  schema: { mission: reference, crew: some(DEBRIEF), ...MISSION_REPORT },
  args: null,
  rights: gmOnly,
  *run(play: PenancePlay, { mission, crew, ...report }) {
    for (const { pilot: id } of crew) {
      const pilot = play.get(id, "pilot");
      if (!mission || pilot.mission.id !== mission) play.refuse({ reason: "missionOver", actor: id });
      if (pilot.pending.length > 0) play.refuseUnlessForced({ reason: "checksWaiting", actor: id });
      const casket = casketOf(play.state, pilot);
      if (casket && hasDeck(casket)) play.refuseUnlessForced(unpaidHit(casket));
    }
    for (const orders of new Map(crew.map((entry) => [entry.pilot, entry])).values()) {
      const pilot = play.get(orders.pilot, "pilot");
      yield* rollChecks(play, pilot, () => true);
      debrief(play, pilot, orders);
    }
    const pilots = crew.map(({ pilot }) => play.get(pilot, "pilot"));
    reckon(play, pilots, report);
  },
});

function debrief(play: PenancePlay, pilot: Pilot, orders: Debrief): void {
  const { rescued = false, objectives: met = [] } = orders;
  const objectives = OBJECTIVES.filter((objective) => met.includes(objective));
  const pay = orders.pay + objectivePay(objectives);
  const fate = settleFate(play, pilot, rescued);
  const { id, name, snaps: snapsBefore, grit: gritBefore } = pilot.mission;
  if (fate === "survived") {
    pilot.missions++;
    pilot.credits += pay;
  }
  const entry: ServiceEntry = {
    id,
    name,
    fate,
    pay: fate === "survived" ? pay : 0,
    objectives,
    snaps: Math.max(0, pilot.snaps - snapsBefore),
    wounds: faceUpCards(pilot),
    grit: grit(pilot, play.options),
  };
  pilot.record.push(entry);
  play.emit({ type: "missionEnded", actor: pilot.id, entry, missions: pilot.missions });

  pilot.mission = { id: "", name: "", snaps: 0, grit: 0 };
  pilot.decay = 0;
  endBoons(pilot, forOneMission);
  pilot.lostTurn = false;
  pilot.vulnerable = false;
  if (fate !== "died") {
    recover(play, pilot);
    announceRank(play, pilot, gritBefore);
  }
  const casket = casketOf(play.state, pilot);
  if (casket && fate === "survived") announce(play, casket, "missionEnd");
  if (casket) standDown(play, casket);
}

/** How a mission ends for a pilot. `rescued`: the GM says that they were brought out. */
export function fateOf(pilot: Pilot, casket: Casket | null, rescued: boolean): ServiceEntry["fate"] {
  if (isDead(pilot)) return "died";
  return casket && isTrapped({ casket, pilot }) && !rescued ? "leftBehind" : "survived";
}

function settleFate(play: PenancePlay, pilot: Pilot, rescued: boolean): ServiceEntry["fate"] {
  const casket = casketOf(play.state, pilot);
  const fate = fateOf(pilot, casket, rescued);
  if (casket && isTrapped({ casket, pilot })) {
    if (rescued) bringOut(play, casket);
    else if (clockRuns({ casket, pilot })) runOut(play, { casket, pilot });
  }
  return fate;
}

function standDown(play: PenancePlay, casket: Casket): void {
  casket.next = { precise: false, overcharged: false, jammed: false };
  clearMission(play, casket);
  const repairs = {
    severed: threadsIn(casket, "severed"),
    fragile: threadsIn(casket, "fragile"),
    urgent: threadsIn(casket, "failing"),
  };
  if (Object.values(repairs).flat().length > 0)
    play.emit({ type: "needsRepair", actor: casket.id, ...repairs });
}

export const downtime = defineCommand({
  schema: {
    caskets: some(piece),
    days: amount,
    /** Also mends HP and components. Threads are mended only by repair. */
    restore: v.optional(flag, false),
  },
  args: ["caskets", "days"],
  rights: gmOnly,
  run(play: PenancePlay, { caskets, days, restore }) {
    for (const id of caskets) {
      const casket = play.get(id, "casket");
      const { pilot } = crewOf(play.state, casket);
      if (pilot?.mission.id) play.refuseUnlessForced({ reason: "onMission", actor: pilot.id });

      play.refuseUnlessForced(stranded({ casket, pilot }));
      casket.shopDays = Math.max(0, casket.shopDays - days);
      if (restore) {
        giveBack(casket, maxHp(casket));
        // An enemy, or a casket that fought outside a mission, has no mission's end to do this.
        if (hasDeck(casket)) clearMission(play, casket);
        for (const component of COMPONENTS) casket.damage[component] = 0;
      }
      play.emit({ type: "downtime", actor: id, days, shopDays: casket.shopDays, restored: restore });
      if (days > 0) regrow(play, casket);
    }
  },
});

function regrow(play: PenancePlay, casket: Casket): void {
  const vines = casket.threads.filter(({ fibre, state }) => fibre === "vine" && state !== "intact");
  for (const thread of vines) setThreadState(thread, "intact");
  const threads = vines.map(({ number }) => number);
  if (threads.length > 0) play.emit({ type: "threadsRegrown", actor: casket.id, threads });
}
