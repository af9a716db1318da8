import { SYSTEM_ID } from "./system";

// The types check an update against the schema, which one put together from a list of changes cannot
// satisfy. These are the only places where data goes to Foundry unchecked; its models still validate it.

export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An actor that lives in the world, as itself or as an unlinked token's. Null for anything else. */
export function worldActor(uuid: string): Actor.Implementation | null {
  const found = /^(Actor|Scene)\./.test(uuid) ? documentAt(uuid) : null;
  return isActor(found) ? found : null;
}

/** False once a document has been deleted, or whatever held it. */
export function exists({
  pack,
  uuid,
}: Actor.Implementation | Item.Implementation | TokenDocument.Implementation): boolean {
  return Boolean(pack) || Boolean(documentAt(uuid));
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

/** An option that names the action whose write this is. Foundry passes it to every client's hooks. */
const BY_ACTION = "penanceAction";

export function byAction(actionId: string, options?: object): object {
  return { ...options, [BY_ACTION]: actionId };
}

/** The id of the action that made a write, or "" for an edit made by hand. */
export function actionBehind(options: object): string {
  return BY_ACTION in options ? String(options[BY_ACTION]) : "";
}

export function isByAction(options: object): boolean {
  return BY_ACTION in options;
}

export async function updateDocument(
  document: Actor.Implementation | Item.Implementation | ChatMessage.Implementation,
  data: Data,
): Promise<void> {
  await document.update(data);
}

/** Changes a document that is about to be created. */
export function updateSource(document: Actor.Implementation | Item.Implementation, data: Data): void {
  document.updateSource(data);
}

/** Each keeps any id that it is given. */
export async function createActors(data: Data[]): Promise<Actor.Implementation[]> {
  return await Actor.createDocuments(data as never, { keepId: true });
}

export async function createItem(
  actor: Actor.Implementation,
  data: Data,
): Promise<Item.Implementation | undefined> {
  return (await actor.createEmbeddedDocuments("Item", [data] as never))[0];
}

export async function updateItems(actor: Actor.Implementation, updates: Data[]): Promise<void> {
  await actor.updateEmbeddedDocuments("Item", updates);
}

export async function createMessage(data: Data): Promise<void> {
  await ChatMessage.create(data, { keepId: true });
}

export async function createMessageByAction(data: Data, actionId: string): Promise<void> {
  await ChatMessage.create(data, byAction(actionId, { keepId: true }));
}

/** The user whom the server saw write a message last. Unlike its author, nobody can choose this. */
export function lastWriter(message: ChatMessage.Implementation): User.Implementation | undefined {
  return game.users.get(message._stats.lastModifiedBy ?? "") ?? message.author ?? undefined;
}

/** A list of free-form objects in a schema, which only the system writes and reads. */
export function storedAs<Shape>(list: readonly object[]): Shape[] {
  return list as Shape[];
}

export function rollFromJSON(text: string): Roll {
  return Roll.fromJSON(text) as Roll;
}

export function userFlag(user: User.Implementation, key: string): unknown {
  return foundry.utils.getProperty(user.flags, `${SYSTEM_ID}.${key}`);
}

export async function setOwnFlag(key: string, value: unknown): Promise<void> {
  await game.user.update({ flags: { [SYSTEM_ID]: { [key]: value } } } as never);
}

/** An update that sets one dotted path. */
export function nested(path: string, value: unknown): Data {
  return foundry.utils.expandObject({ [path]: value }) as Data;
}
