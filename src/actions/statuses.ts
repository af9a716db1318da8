import { partnerOf } from "../data/seats";
import { STATUSES, statusesOf } from "../data/statuses";
import { everyActor } from "../data/world";
import { isByAction } from "../platform/documents";

/** Brings token icons in line with stored state. A failure loses only an icon, which the next action mends. */
export async function alignStatuses(actors: Iterable<Actor.Implementation>): Promise<void> {
  for (const actor of actors) {
    if (!actor.isOwner) continue;
    const wanted = statusesOf(actor);
    for (const status of STATUSES.filter((one) => wanted.includes(one) !== actor.statuses.has(one))) {
      const options = { active: wanted.includes(status), overlay: status === "wrecked" };
      await actor.toggleStatusEffect(status, options).catch(console.warn);
    }
  }
}

export async function alignWorld(): Promise<void> {
  await alignStatuses(everyActor());
}

/** A correction on a sheet is no action, so whoever made it sees to the icons. */
export function alignAfterEdits(): void {
  const align = (actor: Actor.Implementation | null, options: object, userId: string): void => {
    if (!actor || actor.pack || userId !== game.user.id || isByAction(options)) return;
    void alignStatuses([actor, partnerOf(actor) ?? []].flat());
  };
  Hooks.on("updateActor", (actor, _changes, options, userId) => {
    align(actor, options, userId);
  });
  Hooks.on("updateItem", (item, _changes, options, userId) => {
    align(item.actor, options, userId);
  });
  for (const hook of ["createItem", "deleteItem"] as const) {
    Hooks.on(hook, (item: Item.Implementation, options: object, userId: string) => {
      align(item.actor, options, userId);
    });
  }
}
