import type { PastAction } from "../rules/core/history";
import type { Demand } from "../rules/heroes/state";
import type { Discard } from "../rules/penance/cards/card-state";
import type { GrowthRoll } from "../rules/penance/growth/growth-state";
import type { Check, WaitingHit } from "../rules/penance/state";
import { isUnit } from "./world";

import { ActorIndex } from "./actor-index";

export type AnyWaiting = Check | GrowthRoll | WaitingHit | Discard | Demand;

/** All that waits on an actor's owner, oldest first. */
export function waitingOn(actor: Actor.Implementation): readonly AnyWaiting[] {
  if (actor.isType("casket")) return [...actor.system.waiting, ...actor.system.piles.pending];
  if (isUnit(actor)) return actor.system.waiting;
  if (actor.isType("pilot")) return [...actor.system.pending, ...actor.system.growth.pending];
  return actor.isType("hero") ? actor.system.pending : [];
}

/** Everyone on whom something waits. */
export const waiters = new ActorIndex((actor) => waitingOn(actor).length > 0);

/** The UUIDs of the actors on which an action left something waiting, each with the kind of the last. */
export function leftWaitingBy({ changes }: PastAction): Map<string, AnyWaiting["kind"]> {
  const added = changes.flatMap((change) =>
    change.kind === "entry" && change.field.endsWith("pending") && change.after && !change.before
      ? [[change.actor, (change.after as AnyWaiting).kind] as const]
      : [],
  );
  return new Map(added);
}
