import { STATUSES, statusesOf, type Status } from "../../data/statuses";
import { allOf } from "../../platform/writes";
import { confirmClaim, roundTrip } from "./claim";
import { MOST_AT_ONCE } from "./progress";

/** The icons that an actor should have and lacks, or has and should not. */
export function wrongStatuses(actor: Actor.Implementation): Status[] {
  const wanted = statusesOf(actor);
  return STATUSES.filter((status) => wanted.includes(status) !== actor.statuses.has(status));
}

/** Brings token icons in line with stored state. A failure loses only an icon, which the next action mends. */
export async function alignStatuses(actors: readonly Actor.Implementation[]): Promise<void> {
  const wrong = actors.filter((actor) => actor.isOwner && wrongStatuses(actor).length > 0);
  // World actors first, as an unlinked token inherits their icons.
  for (const isToken of [false, true]) {
    const waiting = wrong.filter((actor) => actor.isToken === isToken);
    while (waiting.length > 0) await allOf(waiting.splice(0, MOST_AT_ONCE).map(alignOne));
  }
}

async function alignOne(actor: Actor.Implementation): Promise<void> {
  for (const status of wrongStatuses(actor)) {
    await confirmClaim();
    const options = { active: statusesOf(actor).includes(status), overlay: status === "wrecked" };
    await roundTrip(() => actor.toggleStatusEffect(status, options)).catch(console.warn);
  }
}
