import { COLLECTIONS, type DocumentName, type WorldDocumentName } from "../../../common/document-kinds";
import { asList, asText, type Data } from "../../../common/objects";
import type { Action, Outcome } from "../../../common/protocol";
import { CONFIG } from "../config";
import { toChanges } from "../data/changes";
import { game } from "../game";
import { Hooks } from "../hooks";
import { fromUuidSync } from "../uuid";
import { views } from "../views";
import type { DocumentCollection } from "./document-collection";
import type { Pending, WriteOptions } from "./operation";
import type { ClientDocument } from "../implementations";

export function collectionOf(documentName: DocumentName, parent: ClientDocument | null): DocumentCollection {
  const collection =
    parent?.getEmbeddedCollection(documentName) ?? game.collections.get(documentName as WorldDocumentName);
  if (!collection) throw new Error(`There is no ${documentName} collection yet.`);
  return collection;
}

/** Finds invalid documents too, so that they can be repaired or deleted. */
export function findStored(
  documentName: DocumentName,
  parent: ClientDocument | null,
  id: string,
): ClientDocument | undefined {
  if (parent?.documentName === "Token") return parent.getEmbeddedDocument(documentName, id);
  const collection = collectionOf(documentName, parent);
  return collection.get(id) ?? collection.getInvalid(id, { strict: false });
}

/** The document and its ancestors, up to the actor for one inside an unlinked token. */
function lineage(document: ClientDocument | null): ClientDocument[] {
  return document && document.documentName !== "Token" ? [document, ...lineage(document.parent)] : [];
}

function store(
  action: Action,
  documentName: DocumentName,
  parent: ClientDocument | null,
  data: Data,
): ClientDocument | undefined {
  const siblings = asList(parent?._source[COLLECTIONS[documentName]]);
  if (action === "create") {
    const created = collectionOf(documentName, parent).load(data, { parent });
    if (created) siblings.push(created._source);
    return created;
  }
  const document = findStored(documentName, parent, asText(data._id));
  if (!document) return undefined;
  if (action === "delete") {
    collectionOf(documentName, parent).delete(document.id);
    if (parent) parent._source[COLLECTIONS[documentName]] = siblings.filter(({ _id }) => _id !== document.id);
    return document;
  }
  document._applyDiff(data);
  document._replaceSource(document._source);
  if (parent?.documentName === "Token") return document;
  const collection = collectionOf(documentName, parent);
  return collection.get(document.id) ?? collection.load(document._source, { parent, shared: true });
}

function announce(action: Action, { document, data }: Pending, options: WriteOptions, userId: string): void {
  const hook = `${action}${document.documentName}`;
  try {
    if (action === "create") document._onCreate(data, options, userId);
    else if (action === "update") document._onUpdate(data, options, userId);
    else document._onDelete(options, userId);
  } catch (error) {
    Hooks.onError(hook, error, { log: "error" });
  }
  views.changed(action, document, data, options);
  Hooks.callAll(hook, document, ...(action === "update" ? [data] : []), options, userId);
}

const DESCENDANT_EVENTS = {
  create: "_onCreateDescendantDocuments",
  update: "_onUpdateDescendantDocuments",
  delete: "_onDeleteDescendantDocuments",
} as const;

/** Brings this tab in line with a write that the server has made, whoever asked for it. */
export function applyOutcome({
  action,
  documentName,
  parentUuid,
  userId,
  delta,
  ...outcome
}: Outcome): ClientDocument[] {
  const parent = fromUuidSync(parentUuid) as ClientDocument | null;
  if (parentUuid && !parent) return [];
  const options: WriteOptions = { ...outcome.options, parent };
  const written = outcome.data.flatMap((data): Pending[] => {
    const document = store(action, documentName, parent, data);
    return document ? [{ document, data: action === "update" ? toChanges(data) : data }] : [];
  });
  const documents = written.map(({ document }) => document);
  const ancestors = lineage(parent);
  const root = ancestors.at(-1);
  const token = root ? root.parent : parent;
  if (delta && token) token._source.delta = delta;
  // A scene derives nothing from its tokens, and may have hundreds.
  if (root?.documentName !== "Scene") root?.reset();
  for (const top of root ? [root] : documents) top._refreshDependants();

  for (const pending of written) announce(action, pending, options, userId);
  const details = written.map(({ data }) => (action === "delete" ? data._id : data));
  for (const ancestor of ancestors) {
    ancestor[DESCENDANT_EVENTS[action]](
      parent ?? ancestor,
      COLLECTIONS[documentName],
      documents,
      details,
      options,
      userId,
    );
  }
  CONFIG[documentName].documentClass._afterWrite(
    action,
    documents,
    options,
    game.users.get(userId) ?? game.user,
  );
  return documents;
}
