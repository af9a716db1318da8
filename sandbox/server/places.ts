import { applyDelta, applyDiff, parseKey } from "../common/diffs";
import {
  COLLECTIONS,
  type DocumentName,
  embeddedAt,
  embeddedIn,
  isDocumentName,
  isWorldDocument,
} from "../common/document-kinds";
import { asData, asList, asText, type Data, deepEquals } from "../common/objects";
import type { Subject } from "../common/permissions";
import type { Store } from "./store";

/** Where documents of one kind are kept: in the world, in a parent, or as an unlinked token's actor. */
export interface Place {
  find(id: string): Data | undefined;
  add(source: Data): void;
  remove(id: string): void;
}

export function placeOf(store: Store, name: DocumentName, parent: Subject | null): Place {
  if (!parent && isWorldDocument(name)) {
    return {
      find: store.get.bind(store, name),
      add: store.put.bind(store, name),
      remove: store.delete.bind(store, name),
    };
  }
  if (parent && embeddedIn(parent.documentName).includes(name)) {
    const key = COLLECTIONS[name];
    const list = (): Data[] => asList(parent.source[key]);
    return {
      find: (id) => list().find(({ _id }) => _id === id),
      add: (source) => (parent.source[key] = [...list(), source]),
      remove: (id) => (parent.source[key] = list().filter(({ _id }) => _id !== id)),
    };
  }
  const base =
    parent?.documentName === "Token" &&
    name === "Actor" &&
    !parent.source.actorLink &&
    store.get(name, asText(parent.source.actorId));
  if (!base)
    throw new Error(`A ${name} cannot be kept in ${parent ? `this ${parent.documentName}` : "the world"}.`);
  const actor = applyDelta(base, asData(parent.source.delta));
  const refuse = (): never => {
    throw new Error("A token's own actor cannot be created or deleted.");
  };
  return { find: (id) => (id === base._id ? actor : undefined), add: refuse, remove: refuse };
}

export function resolve(store: Store, uuid: string | null): Subject | null {
  let subject: Subject | null = null;
  for (const [, documentName = "", id = ""] of uuid?.matchAll(/([^.]+)\.?([^.]*)/g) ?? []) {
    const source: Data | undefined = isDocumentName(documentName)
      ? placeOf(store, documentName, subject).find(id)
      : undefined;
    if (!source) throw new Error(`${uuid ?? ""} does not exist!`);
    subject = { documentName: documentName as DocumentName, source, parent: subject };
  }
  return subject;
}

/** A token's delta takes its own copy of each item or effect that differs from the base actor's. */
function recordChildren(delta: Data, actor: Data, base: Data): void {
  for (const key of embeddedIn("Actor").map((name) => COLLECTIONS[name])) {
    const [now, inherited] = [asList(actor[key]), asList(base[key])];
    const isOwn = (child: Data): boolean =>
      asList(delta[key]).some(({ _id }) => _id === child._id) ||
      !inherited.some((other) => other._id === child._id && deepEquals(other, child));
    const gone = inherited.filter(({ _id }) => !now.some((child) => child._id === _id));
    delta[key] = [...now.filter(isOwn), ...gone.map(({ _id }) => ({ _id, _tombstone: true }))];
  }
}

/** Saves a changed document by way of its top ancestor. Returns the new delta, if it lies within an unlinked token. */
export function save(
  store: Store,
  { documentName, source, parent }: Subject,
  diff: Data = {},
): Data | undefined {
  if (!parent) {
    if (isWorldDocument(documentName)) store.put(documentName, source);
    return undefined;
  }
  if (parent.documentName !== "Token") return save(store, parent);
  const fields = Object.entries(diff).filter(
    ([key]) => key !== "_id" && !embeddedAt("Actor", parseKey(key).name),
  );
  const delta = (parent.source.delta = applyDiff(asData(parent.source.delta), Object.fromEntries(fields)));
  recordChildren(delta, source, asData(store.get("Actor", asText(source._id))));
  save(store, parent);
  return delta;
}
