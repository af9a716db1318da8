import { onFace } from "../../core/dice";
import type { Crew } from "../crew";
import type { Casket, Thread } from "../state";
import { bandOf } from "../../core/bands";
import {
  PATCHES,
  STATUSES,
  THREAD_NUMBERS,
  type CasketStatus,
  type Fibre,
  type ThreadState,
} from "./thread-tables";
import { lostFingers } from "../pilot/wound-effects";

export function newThread(number: number): Thread {
  return { id: String(number), number, state: "intact", fibre: "standard", unfixable: false };
}

export function threadOf(casket: Casket, number: number): Thread {
  return onFace(casket.threads, number);
}

export function setThreadState(thread: Thread, state: ThreadState, fibre: Fibre = thread.fibre): void {
  thread.state = state;
  thread.fibre = fibre;
  thread.unfixable = false;
}

/** A thread works unless it is severed or the pilot has lost the use of its finger. */
export function works({ casket, pilot }: Crew, number: number): boolean {
  return threadOf(casket, number).state !== "severed" && !lostFingers(pilot).includes(number);
}

export function workingThreads(crew: Crew): number[] {
  return THREAD_NUMBERS.filter((number) => works(crew, number));
}

export function threadsIn(casket: Casket, state: ThreadState): number[] {
  return casket.threads.filter((thread) => thread.state === state).map(({ number }) => number);
}

export function statusOf(crew: Crew): CasketStatus {
  return bandOf(STATUSES, THREAD_NUMBERS.length - workingThreads(crew).length).status;
}

export function isParalysed(crew: Crew): boolean {
  return statusOf(crew) === "paralysed";
}

/** The worst penalty among the patched threads that a roll uses. */
export function patchPenalty(casket: Casket, numbers: readonly number[]): number {
  return Math.min(0, ...numbers.map((number) => PATCHES[threadOf(casket, number).state]?.penalty ?? 0));
}
