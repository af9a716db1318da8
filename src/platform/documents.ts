import { SYSTEM_ID } from "./system";

// The types check an update against the schema, which one put together from a list of changes cannot
// satisfy. These are the only places where data goes to Foundry unchecked; its models still validate it.

export type Data = Record<string, unknown>;

/** An actor that lives in the world, as itself or as an unlinked token's. Null for anything else. */
export function worldActor(uuid: string): Actor.Implementation | null {
  const found = /^(Actor|Scene)\./.test(uuid) ? documentAt(uuid) : null;
  return isActor(found) ? found : null;
}

export function isActor(value: unknown): value is Actor.Implementation {
  return value instanceof Actor;
}

export function documentAt(uuid: string): unknown {
  try {
    return fromUuidSync(uuid as never, { strict: false });
  } catch {
    // A malformed UUID names nothing.
    return null;
  }
}

export function storedSystem(document: Actor.Implementation | Item.Implementation): Data {
  return (document._source as { system: Data }).system;
}

/** Marks a write as an action's own, for the code that tidies up after edits made by hand. */
const BY_ACTION = "penanceAction";

export function isByAction(options: object): boolean {
  return BY_ACTION in options;
}

export async function updateByAction(actor: Actor.Implementation, data: Data): Promise<void> {
  await actor.update(data as never, { [BY_ACTION]: true } as never);
}

export async function updateDocument(
  document: Actor.Implementation | Item.Implementation | ChatMessage.Implementation,
  data: Data,
): Promise<void> {
  await document.update(data as never);
}

/** Changes a document that is about to be created. */
export function updateSource(document: Actor.Implementation | Item.Implementation, data: Data): void {
  document.updateSource(data as never);
}

export async function createItemsByAction(actor: Actor.Implementation, items: Data[]): Promise<void> {
  await actor.createEmbeddedDocuments("Item", items as never, { keepId: true, [BY_ACTION]: true } as never);
}

export async function updateItemsByAction(actor: Actor.Implementation, updates: Data[]): Promise<void> {
  await actor.updateEmbeddedDocuments("Item", updates as never, { [BY_ACTION]: true } as never);
}

export async function deleteItemsByAction(actor: Actor.Implementation, ids: string[]): Promise<void> {
  await actor.deleteEmbeddedDocuments("Item", ids, { [BY_ACTION]: true } as never);
}

export async function createItem(
  actor: Actor.Implementation,
  data: Data,
): Promise<Item.Implementation | undefined> {
  return (await actor.createEmbeddedDocuments("Item", [data] as never))[0];
}

export async function createMessage(data: Data): Promise<void> {
  await ChatMessage.create(data as never, { keepId: true });
}

/** The user whom the server saw write a message last. Unlike its author, nobody can choose this. */
export function lastWriter(message: ChatMessage.Implementation): User.Implementation | undefined {
  return game.users.get(message._stats.lastModifiedBy ?? "") ?? message.author ?? undefined;
}

/** A list of free-form objects in a schema, which only the system writes and reads. */
export function storedAs<Shape>(list: readonly object[]): Shape[] {
  return list as Shape[];
}

export function userFlag(user: User.Implementation, key: string): unknown {
  return foundry.utils.getProperty(user.flags, `${SYSTEM_ID}.${key}`);
}

export async function setOwnFlag(key: string, value: unknown): Promise<void> {
  await game.user.update({ flags: { [SYSTEM_ID]: { [key]: value } } } as never);
}

/** Where a token's centre is, whether or not its scene is in view (types: documents/token, v14). */
export function centreOf(token: TokenDocument.Implementation): { x: number; y: number } {
  const { x, y } = (token as unknown as { getCenterPoint(): { x: number; y: number } }).getCenterPoint();
  return { x, y };
}
