import { STATUSES, statusesOf, type Status } from "../../data/statuses";
import { confirmClaim } from "./claim";

/** The icons that an actor should have and lacks, or has and should not. */
export function wrongStatuses(actor: Actor.Implementation): Status[] {
  const wanted = statusesOf(actor);
  return STATUSES.filter((status) => wanted.includes(status) !== actor.statuses.has(status));
}

/** Brings token icons in line with stored state. A failure loses only an icon, which the next action mends. */
export async function alignStatuses(actors: Iterable<Actor.Implementation>): Promise<void> {
  for (const actor of actors) {
    if (!actor.isOwner) continue;
    for (const status of wrongStatuses(actor)) {
      await confirmClaim();
      const options = { active: statusesOf(actor).includes(status), overlay: status === "wrecked" };
      await actor.toggleStatusEffect(status, options).catch(console.warn);
    }
  }
}
