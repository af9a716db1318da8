import type { Stored } from "../../platform/stored";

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
