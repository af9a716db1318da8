import { byAction, type Data } from "./documents";

// Stored data as a migration meets it: perhaps invalid, and so of no type that Foundry's types describe.

export type Stored = Actor.Implementation | Item.Implementation | ChatMessage.Implementation;

/** Marks a migration's writes, which like an action's are exempt from what follows an edit by hand. */
const MIGRATION = "migration";

interface Holder<Kind> {
  invalidDocumentIds: Set<string>;
  getInvalid(id: string): Kind;
}

/** The documents that Foundry left out of a collection because their data is invalid. */
export function invalidIn<Kind extends Stored>(collection: { contents: Kind[] }): Kind[] {
  const holder = collection as unknown as Holder<Kind>;
  return [...holder.invalidDocumentIds].map((id) => holder.getInvalid(id));
}

export function sourceOf(document: Stored): Data {
  return document._source;
}

/** Writes values even if this client's copy has them, as it may only have been cleaned on loading. */
export async function rewrite(document: Stored, data: Data): Promise<void> {
  const written = await document.update(data, byAction(MIGRATION, { diff: false }));
  if (!written) throw new Error(`The update of ${document.uuid} was turned down.`);
}

export async function addItem(actor: Actor.Implementation, data: Data): Promise<void> {
  const made = await actor.createEmbeddedDocuments(
    "Item",
    [data] as never,
    byAction(MIGRATION, { keepId: true }),
  );
  if (made.length === 0) throw new Error(`A new item of ${actor.uuid} was turned down.`);
}

/** What every kind of field can do, whatever it holds. */
export interface AnyField {
  /** Of a SchemaField. */
  fields?: Record<string, AnyField>;
  /** Of an ArrayField. */
  element?: AnyField;
  clean(value: unknown): unknown;
  validate(value: unknown): unknown;
}

export function fieldsOf(model: { schema: object }): Record<string, AnyField> {
  return (model.schema as AnyField).fields ?? {};
}

/** Foundry returns a failure, but may throw one when it validates strictly. */
export function accepts(field: AnyField, value: unknown): boolean {
  try {
    return !field.validate(value);
  } catch {
    return false;
  }
}
