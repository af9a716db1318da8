import * as v from "valibot";
import { amount, pieceIn, whole } from "../core/schemas";
import { THREAD_NUMBERS } from "./threads/thread-tables";

// Fields that the commands of several features share.

export const MAX_MODIFIER = 30;

/** Wherever the API is asked for a pilot, their casket will do. */
export const anyPilot = pieceIn("pilot");
export const anyThread = v.picklist(THREAD_NUMBERS);
export const adjustment = whole(-MAX_MODIFIER, MAX_MODIFIER);
/** In hexes, and left out with no map. */
export const measuredDistance = v.optional(amount);
