import { ownGroup, post } from "../socket";

// A referee says that it is busy only as a write goes through, and never by a timer:
// one that is cut off from the server falls silent, and its askers stop waiting.

const BUSY_AFTER_MS = 1000;

let quietSince = 0;

export function noteTaskBegun(): void {
  quietSince = Date.now();
}

export function noteProgress(): void {
  if (Date.now() - quietSince < BUSY_AFTER_MS) return;
  quietSince = Date.now();
  post("busy", { group: ownGroup() });
}

/** A larger action is written in parts, so that between them the referee checks its claim and says that it is busy. */
export const MOST_AT_ONCE = 100;
