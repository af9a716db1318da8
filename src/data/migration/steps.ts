import type { Stored } from "../../platform/stored";
import { restyleWelcome, storeWaitingHits } from "./format-2";
import { completeThreads, fillLevels } from "./repair-actors";
import { mendFields } from "./repair-fields";

/** A document to look at. Foundry keeps one that is not valid out of its collection. */
export interface Subject {
  document: Stored;
  valid: boolean;
}

/** One write that a document needs, and what the report is to say of it: "" if no GM need hear. */
export interface Amendment {
  note: string;
  make(): Promise<unknown>;
}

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
