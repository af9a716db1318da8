import * as v from "valibot";
import { documentId, MAX_AMOUNT, whole, words } from "../core/schemas";
import { ATTRIBUTES } from "./state";

export const MAX_DESCRIPTION = 2000;

/** An attribute, and the id of one of the hero's abilities. */
export const POOL = v.object({ attribute: v.picklist(ATTRIBUTES), ability: v.optional(documentId) });
export type Pool = v.InferOutput<typeof POOL>;

/** What a hero tries, and how hard it is. */
export const ATTEMPT = v.object({
  targetNumber: whole(1, MAX_AMOUNT),
  description: v.optional(words(MAX_DESCRIPTION), ""),
});
export type Attempt = v.InferOutput<typeof ATTEMPT>;
