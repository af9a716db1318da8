import type { ActionResult } from "../actions/commands";
import { refuse } from "../actions/errors";
import { waitingOn } from "../data/waiting";
import type { Waiting } from "../rules/core/waiting";
import { dismissDemand } from "./heroes";
import { order } from "./order";
import { waiveCheck } from "./penance/pilot";
import { resolve, type Target } from "./targets";

/** What waits on an actor, oldest first. It reads, and changes nothing. */
export function waiting(target: Target): Waiting[] {
  return waitingOn(resolve(target).actor).map(({ id, kind, cause }) => ({ id, kind, cause }));
}

/** The GM drops one thing that waits, of any kind. */
export async function waive(target: Target, id: string): Promise<ActionResult> {
  const { actor } = resolve(target);
  const { cause, kind } =
    waitingOn(actor).find((entry) => entry.id === id) ?? refuse("notWaiting", {}, actor.uuid);
  if (kind === "scar" || kind === "skill")
    return await order(() => ({ type: "waiveGrowth", pilot: actor.uuid, roll: id }), { cause });
  if (actor.isType("pilot")) return await waiveCheck(actor, id);
  if (actor.isType("hero")) return await dismissDemand(actor, { cause });
  if (kind === "discard")
    return await order(() => ({ type: "waiveDiscard", casket: actor.uuid, id }), { cause });
  return await order(() => ({ type: "waiveHit", holder: actor.uuid, id }), { cause });
}
