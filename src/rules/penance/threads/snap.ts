import * as v from "valibot";
import { gmOnly } from "../../core/command";
import { pickAllowed, rollDie, type Rolling } from "../../core/dice";
import { piece } from "../../core/schemas";
import type { CorruptionEvent } from "../combat/casket-tables";
import type { Hit } from "../combat/schemas";
import { crewOf, occupant } from "../crew";
import type { SnapCause } from "../events";
import { countSnap } from "../pilot/nerves";
import { feltIn, hurtPilot, owe } from "../pilot/pilot-damage";
import { defineCommand, type PenancePlay } from "../play";
import { anyThread } from "../schemas";
import type { Casket } from "../state";
import {
  FIBRES,
  PATCHES,
  THREAD_NUMBERS,
  THREAD_STATES,
  type Fibre,
  type ThreadState,
} from "./thread-tables";
import { setThreadState, threadOf, workingThreads, works } from "./threads";

declare module "../events" {
  interface PenanceEvents {
    snapRoll: { die: number; needed: number; snapped: boolean };
    threadHeld: { thread: number };
    threadSnapped: Felt & { thread: number; cause: SnapCause };
    threadSet: { thread: number; state: ThreadState; fibre: Fibre };
    corruptionEvent: { event: CorruptionEvent };
  }
}

/** One Thread Snap: the function is lost, and the pilot owes a nerve shock check and a Grit check. */
function snap(play: PenancePlay, casket: Casket, thread: number, cause: SnapCause): void {
  setThreadState(threadOf(casket, thread), "severed");
  play.emit({ type: "threadSnapped", actor: casket.id, thread, cause, ...feltIn(play, casket) });

  const pilot = occupant(crewOf(play.state, casket));
  if (!pilot) return;
  countSnap(play, pilot);
  if (!pilot.lostTurn) owe(play, pilot, "nerveShock", "threadSnap");
  hurtPilot(play, pilot, "threadSnap");
}

function* randomThread(play: PenancePlay, casket: Casket): Rolling<number | null> {
  const crew = crewOf(play.state, casket);
  return yield* pickAllowed(casket.id, "thread", THREAD_NUMBERS, (number) => works(crew, number));
}

export function* snapRandom(play: PenancePlay, casket: Casket, cause: SnapCause): Rolling<void> {
  const thread = yield* randomThread(play, casket);
  if (thread !== null) snap(play, casket, thread, cause);
}

/** What a hit does to the threads: patches give way first, then a critical or a heavy blow takes one more. */
export function* strainThreads(play: PenancePlay, casket: Casket, hit: Hit): Rolling<void> {
  const crew = crewOf(play.state, casket);
  for (const number of workingThreads(crew)) {
    const patch = PATCHES[threadOf(casket, number).state];
    if (patch && hit.amount >= patch.snapsAt) snap(play, casket, number, "patch");
  }

  if (workingThreads(crew).length === 0) return;
  if (hit.critical) yield* snapRandom(play, casket, "critical");
  else if (hit.amount >= play.options.snapThreshold) yield* rollForSnap(play, casket);
}

function* rollForSnap(play: PenancePlay, casket: Casket): Rolling<void> {
  const needed = play.options.snapOn;
  const die = yield* rollDie(casket.id, "snap", 6);
  play.emit({ type: "snapRoll", actor: casket.id, die, needed, snapped: die >= needed });
  const thread = die >= needed ? yield* randomThread(play, casket) : null;
  if (thread === null) return;

  const holds = threadOf(casket, thread).fibre === "runic" && die < Math.min(6, needed + 1);
  if (holds) play.emit({ type: "threadHeld", actor: casket.id, thread });
  else snap(play, casket, thread, "damage");
}

export function* rebel(play: PenancePlay, casket: Casket): Rolling<void> {
  const count = yield* rollDie(casket.id, "rebellion", 3);
  for (let snapped = 0; snapped < count; snapped++) yield* snapRandom(play, casket, "rebellion");
}

export const threadRebellion = defineCommand({
  schema: { casket: piece },
  args: ["casket"],
  rights: gmOnly,
  *run(play: PenancePlay, command) {
    const casket = casketWithThreads(play, command.casket);
    play.emit({ type: "corruptionEvent", actor: casket.id, event: "threadRebellion" });
    yield* rebel(play, casket);
  },
});

export const snapThread = defineCommand({
  schema: { casket: piece, thread: v.optional(anyThread) },
  args: ["casket", "thread"],
  rights: gmOnly,
  *run(play: PenancePlay, { casket: id, thread }) {
    const casket = casketWithThreads(play, id);
    if (thread === undefined) {
      yield* snapRandom(play, casket, "dramatic");
      return;
    }
    requireWorking(play, casket, thread);
    snap(play, casket, thread, "dramatic");
  },
});

/** The GM's correction of a thread. It is no snap, so the pilot feels nothing. */
export const setThread = defineCommand({
  schema: {
    casket: piece,
    thread: anyThread,
    state: v.picklist(THREAD_STATES),
    fibre: v.optional(v.picklist(FIBRES)),
  },
  args: ["casket", "thread", "state"],
  rights: gmOnly,
  setsUp: true,
  run(play: PenancePlay, command) {
    const thread = threadOf(play.get(command.casket, "casket"), command.thread);
    setThreadState(thread, command.state, command.fibre);
    const { number, state, fibre } = thread;
    play.emit({ type: "threadSet", actor: command.casket, thread: number, state, fibre });
  },
});

export function requireWorking(play: PenancePlay, casket: Casket, thread: number): void {
  if (!works(crewOf(play.state, casket), thread)) {
    play.refuse({ reason: "threadNotWorking", actor: casket.id, details: { thread } });
  }
}

function casketWithThreads(play: PenancePlay, id: string): Casket {
  const casket = play.get(id, "casket");
  if (workingThreads(crewOf(play.state, casket)).length === 0)
    play.refuse({ reason: "noThreadsLeft", actor: id });
  return casket;
}
