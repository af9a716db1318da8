import { isWorldDocument } from "../../common/document-kinds";
import type { Data } from "../../common/objects";
import { game } from "./game";
import type { ClientDocument, CompendiumCollection, WorldCollection } from "./implementations";

export interface ParsedUuid {
  uuid: string;
  collection: WorldCollection | CompendiumCollection | undefined;
  /** Kinds and ids, in turn, below the primary document. */
  embedded: string[];
  type: string | undefined;
  id: string | undefined;
  primaryType: string | undefined;
  primaryId: string | undefined;
  documentId: string | undefined;
}

export function parseUuid(uuid: unknown): ParsedUuid | null {
  if (typeof uuid !== "string" || !uuid) return null;
  const parts = uuid.split(".");
  const packId = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [kind = "", documentId, ...embedded] = parts;
  const inWorld = isWorldDocument(kind) ? game.collections.get(kind) : undefined;
  return {
    uuid,
    collection: packId === undefined ? inWorld : game.packs.get(packId),
    embedded,
    type: parts.at(-2),
    id: parts.length > 1 ? parts.at(-1) : undefined,
    primaryType: embedded.length ? kind : undefined,
    primaryId: embedded.length ? documentId : undefined,
    documentId,
  };
}

function descend(document: ClientDocument | undefined, [kind, id, ...rest]: string[]): ClientDocument | null {
  if (!document || !kind) return document ?? null;
  return descend(document.getEmbeddedDocument(kind, id ?? ""), rest);
}

/** For a pack's document that has not been loaded, gives its index entry. */
export function fromUuidSync(uuid: unknown, { strict = true } = {}): ClientDocument | Data | null {
  const { collection, documentId, embedded = [] } = parseUuid(uuid) ?? {};
  if (!collection) return null;
  const primary = collection.get(documentId);
  if (primary || !("index" in collection)) return descend(primary, embedded);
  if (!embedded.length) return collection.index.get(documentId) ?? null;
  if (strict)
    throw new Error(`${String(uuid)} is embedded in a pack's document, and cannot be read synchronously.`);
  return null;
}

export async function fromUuid(uuid: unknown): Promise<ClientDocument | null> {
  const { collection, documentId = "", embedded = [] } = parseUuid(uuid) ?? {};
  if (!collection) return null;
  return descend(
    "index" in collection ? await collection.getDocument(documentId) : collection.get(documentId),
    embedded,
  );
}
