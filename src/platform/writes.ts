import { byAction, type Data } from "./documents";

type Writable = Actor.Implementation;

/** One write that an action makes. */
export type Write =
  | { kind: "createItems" | "updateItems"; actor: Writable; items: Data[] }
  | { kind: "deleteItems"; actor: Writable; ids: string[] }
  | { kind: "updateTokenActor" | "updateActor"; actor: Writable; data: Data };

/**
 * The order in which the kinds are written. An actor's own update follows its Items, as it carries the stamp.
 * Unlinked tokens go before world actors: written after their base, they would inherit its change on top of their own.
 */
export const WRITE_ORDER: readonly Write["kind"][] = [
  "createItems",
  "updateItems",
  "deleteItems",
  "updateTokenActor",
  "updateActor",
];

/**
 * Makes writes of one kind, each to a different actor, in one round trip. World actors share a request. The rest
 * go side by side, as dnd5e's damage to several tokens does: Foundry has lost parallel writes only to one actor.
 */
export async function writeTogether(writes: readonly Write[], actionId: string): Promise<void> {
  const updates = writes.flatMap((write) =>
    write.kind === "updateActor" ? { ...write.data, _id: write.actor.id } : [],
  );
  if (updates.length > 1) await Actor.implementation.updateDocuments(updates, byAction(actionId));
  else await allOf(writes.map((write) => writeOne(write, actionId)));
}

function writeOne(write: Write, actionId: string): Promise<unknown> {
  const { actor } = write;
  switch (write.kind) {
    case "createItems":
      return actor.createEmbeddedDocuments(
        "Item",
        write.items as never,
        byAction(actionId, { keepId: true }),
      );
    case "updateItems":
      return actor.updateEmbeddedDocuments("Item", write.items as never, byAction(actionId));
    case "deleteItems":
      return actor.deleteEmbeddedDocuments("Item", write.ids, byAction(actionId));
    default:
      return actor.update(write.data, byAction(actionId));
  }
}

/** Fails only once all have ended, so that a second try never crosses a write that is still on its way. */
export async function allOf(writes: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}

/** Makes the same change to several messages in one request. */
export async function updateMessages(ids: readonly string[], data: Data): Promise<void> {
  await ChatMessage.implementation.updateDocuments(ids.map((_id) => ({ ...data, _id })));
}
