import type { Amendment, Subject } from "./amendment";
import { restyleWelcome, storeWaitingHits } from "./format-2";
import { completeThreads, fillLevels } from "./repair-actors";
import { mendFields } from "./repair-fields";

export interface Step {
  /** The format that it leads to. It runs on a world that is in an older one. */
  format: number;
  /** What a document still needs: nothing, once it has had it. */
  amendments(subject: Subject): Amendment[];
}

const EVERY_LOAD = Infinity;

/** In the order that they run, each over the whole world. A format's steps follow the repair that makes documents readable. */
export const STEPS: readonly Step[] = [
  { format: EVERY_LOAD, amendments: mendFields },
  { format: 2, amendments: storeWaitingHits },
  { format: 2, amendments: restyleWelcome },
  { format: EVERY_LOAD, amendments: fillLevels },
  { format: EVERY_LOAD, amendments: completeThreads },
];
