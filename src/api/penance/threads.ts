import { refuse } from "../../actions/errors";
import { crewIn } from "../../data/penance/pieces";
import type { CasketStatus } from "../../rules/penance/threads/thread-tables";
import { statusOf } from "../../rules/penance/threads/threads";
import { resolve, type Target } from "../targets";

/** How disabled a casket is, counting its pilot's lost fingers. It reads, and changes nothing. */
export function status(casket: Target): CasketStatus {
  const { actor } = resolve(casket);
  return actor.isType("casket") ? statusOf(crewIn(actor)) : refuse("wrongType", {}, actor.uuid);
}
