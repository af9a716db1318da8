import type { ActionRecord } from "../data/action-record";
import { recordOf } from "./records";
import { isUnfinished } from "./referee/apply";

/**
 * The id for an action that has one cause, such as a waiting check, so that two clicks or two tabs
 * ask for the same action. Once that has been undone, the cause has a new id to be answered under.
 */
export function idForCause(...cause: (string | number)[]): string {
  return firstId(cause, (record) => !record.undone);
}

/** Likewise, for a roll that an actor owes now. A finished answer cannot be its answer: an import has brought it back. */
export function idForOwed(...cause: string[]): string {
  return firstId(cause, isUnfinished);
}

function firstId(cause: (string | number)[], stands: (record: ActionRecord) => boolean): string {
  for (let attempt = 0; ; attempt++) {
    const id = digest([...cause, attempt].join("|"));
    const record = recordOf(id);
    if (!record || stands(record)) return id;
  }
}

/** Sixteen characters that Foundry takes as an id, by FNV-1a. `crypto.subtle` is missing on plain HTTP. */
function digest(text: string): string {
  let hash = 0x6c62272e07bb014262b821756295c58dn;
  for (const byte of new TextEncoder().encode(text.repeat(2))) {
    hash = BigInt.asUintN(128, (hash ^ BigInt(byte)) * 0x1000000000000000000013bn);
  }
  return hash.toString(36).padStart(16, "0").slice(-16);
}
