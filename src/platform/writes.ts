import type { Data } from "./documents";
import { isV14 } from "./system";

type Writable = Actor.Implementation;

/** One write that an action makes. A token's or a scene's takes several requests, of which the last sets its stamp. */
export type Write = ActorWrite | { kind: "changeMap"; make(options: object): Promise<void> };

type ActorWrite =
  | { kind: "createItems" | "updateItems"; actor: Writable; items: Data[] }
  | { kind: "deleteItems"; actor: Writable; ids: string[] }
  | { kind: "updateTokenActor" | "updateActor"; actor: Writable; data: Data };

/** One write that brings an actor's status icons in line. */
export type IconWrite =
  | { kind: "createEffects"; actor: Writable; effects: Data[] }
  | { kind: "deleteEffects"; actor: Writable; ids: string[] };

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
  "changeMap",
];

/** v14's atomic write, as crucible calls it in module/documents/actor.mjs. */
interface V14Documents {
  modifyBatch(operations: object[]): Promise<unknown>;
}

/**
 * Makes writes of one kind, each to a different actor, in one round trip. World actors share a request, and on v14
 * the rest share a batch. One veto cancels a whole batch, so a retry goes as on v13: side by side, as dnd5e's damage
 * to several tokens does. Foundry has lost parallel writes only to one actor.
 */
export async function writeTogether(
  all: readonly (Write | IconWrite)[],
  options: object,
  isRetry: boolean,
): Promise<void> {
  const writes = all.filter((write) => write.kind !== "changeMap");
  if (writes.length < all.length) {
    await allOf(all.flatMap((write) => (write.kind === "changeMap" ? write.make(options) : [])));
    return;
  }
  const updates = writes.flatMap((write) =>
    write.kind === "updateActor" ? { ...write.data, _id: write.actor.id } : [],
  );
  if (updates.length > 1) {
    await Actor.implementation.updateDocuments(updates, { ...options });
  } else if (writes.length > 1 && isV14() && !isRetry) {
    const operations = writes.map((write) => ({ ...operationFor(write), ...options }));
    await (foundry.documents as unknown as V14Documents).modifyBatch(operations);
  } else {
    // Foundry writes into the options that it is given.
    await allOf(writes.map((write) => writeOne(write, { ...options })));
  }
}

function operationFor(write: ActorWrite | IconWrite): object {
  const { actor } = write;
  const [item, effect] = ["Item", "ActiveEffect"].map((documentName) => ({ documentName, parent: actor }));
  switch (write.kind) {
    case "createItems":
      return { action: "create", ...item, data: write.items, keepId: true };
    case "updateItems":
      return { action: "update", ...item, updates: write.items };
    case "deleteItems":
      return { action: "delete", ...item, ids: write.ids };
    case "createEffects":
      return { action: "create", ...effect, data: write.effects, keepId: true };
    case "deleteEffects":
      return { action: "delete", ...effect, ids: write.ids };
    default: {
      const updates = [{ ...write.data, _id: actor.id }];
      return { action: "update", documentName: "Actor", parent: actor.parent, updates };
    }
  }
}

function writeOne(write: ActorWrite | IconWrite, options: object): Promise<unknown> {
  const { actor } = write;
  switch (write.kind) {
    case "createItems":
      return actor.createEmbeddedDocuments("Item", write.items as never, { ...options, keepId: true });
    case "updateItems":
      return actor.updateEmbeddedDocuments("Item", write.items, options);
    case "deleteItems":
      return actor.deleteEmbeddedDocuments("Item", write.ids, options);
    case "createEffects":
      return actor.createEmbeddedDocuments("ActiveEffect", write.effects as never, {
        ...options,
        keepId: true,
      });
    case "deleteEffects":
      return actor.deleteEmbeddedDocuments("ActiveEffect", write.ids, options);
    default:
      return actor.update(write.data, options);
  }
}

/** Fails only once all have ended, so that a second try never crosses a write that is still on its way. */
async function allOf(writes: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}

/** The id of the effect that stands for one of the system's statuses. */
export function effectIdOf(status: string): string {
  const id = CONFIG.statusEffects.find((effect) => effect.id === status)?._id;
  return typeof id === "string" ? id : "";
}

/** The effect that Foundry's own `toggleStatusEffect` would create. */
export async function effectFor(status: string, overlay: boolean): Promise<Data> {
  const effect = await ActiveEffect.implementation.fromStatusEffect(status);
  return { ...effect.toObject(), ...(overlay && { flags: { core: { overlay } } }) };
}

/** Makes the same change to several messages in one request. */
export async function updateMessages(
  ids: readonly string[],
  data: Data,
  options: object = {},
): Promise<void> {
  const updates = ids.map((_id) => ({ ...data, _id }));
  await ChatMessage.implementation.updateDocuments(updates, options);
}
