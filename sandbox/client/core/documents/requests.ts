import { isWorldDocument, type DocumentName } from "../../../common/document-kinds";
import { asData, asText, type Data, expandObject, isEmpty } from "../../../common/objects";
import type { Action, Operation, Outcome } from "../../../common/protocol";
import { request } from "../connection";
import { toChanges, toDiff } from "../data/changes";
import { plain } from "../data/value-fields";
import { game } from "../game";
import { Hooks } from "../hooks";
import { profile } from "../profile";
import { applyOutcome, collectionOf, findStored } from "./outcomes";
import type { Pending, WriteOptions } from "./operation";
import type { ClientDocument, DocumentClass } from "../implementations";

/** Any other option travels to every tab, as JSON. */
function begin(
  documentName: DocumentName,
  action: Action,
  options: WriteOptions,
  defaults: WriteOptions = {},
): void {
  const pack = options.pack ?? options.parent?.pack;
  if (pack) throw new Error(`You cannot ${action} documents in the locked compendium "${pack}".`);
  if (!options.parent && !isWorldDocument(documentName))
    throw new Error(`A ${documentName} needs a parent document.`);
  Object.assign(options, {
    action,
    parent: null,
    render: true,
    modifiedTime: Date.now(),
    ...defaults,
    ...options,
  });
}

function existing(documentName: DocumentName, id: unknown, { parent }: WriteOptions): ClientDocument {
  const document = findStored(documentName, parent ?? null, asText(id));
  if (!document) throw new Error(`${documentName} "${asText(id)}" does not exist!`);
  return document;
}

/** Invalid data is reported and skipped; it does not reject. */
function unlessInvalid<T>(location: string, attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    Hooks.onError(location, error, { notify: "error", log: "error" });
    return undefined;
  }
}

/** A write that has been through this tab's vetting, and is ready to send. */
export interface Vetted {
  operation: Operation;
  /** Some of it was vetoed or invalid, and is left out. */
  isPartial: boolean;
}

function vetted(
  cls: DocumentClass,
  action: Action,
  all: Pending[],
  options: WriteOptions,
  expected: number,
): Vetted {
  const data = cls._beforeSend(action, all, options).map((pending) => pending.data);
  const { parent, ...rest } = options;
  const { documentName } = cls;
  const operation = { action, documentName, parentUuid: parent?.uuid ?? null, data, options: rest };
  return { operation, isPartial: data.length < expected };
}

export async function send(vetting: Promise<Vetted>): Promise<ClientDocument[]> {
  const { operation } = await vetting;
  if (!operation.data.length) return [];
  try {
    return await request({ type: "write", operation }, (outcome) => applyOutcome(outcome as Outcome));
  } catch (error) {
    Hooks.onError(`${operation.documentName}.${operation.action}`, error, { notify: "error" });
    throw error;
  }
}

export async function vetCreation(
  cls: DocumentClass,
  list: object[],
  options: WriteOptions,
): Promise<Vetted> {
  begin(cls.documentName, "create", options, { renderSheet: false });
  const documents: ClientDocument[] = [];
  for (const given of list) {
    const data = expandObject(asData(plain(given)));
    if (!options.keepId) delete data._id;
    const document = unlessInvalid(
      `${cls.documentName}.create`,
      () => new cls(data, { parent: options.parent }),
    );
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preCreate${cls.documentName}`, document, data, options, game.userId))
      continue;
    documents.push(document);
  }
  const isAllowed = (await cls._preCreateOperation(documents, options, game.user)) !== false;
  const pending = isAllowed ? documents.map((document) => ({ document, data: document.toObject() })) : [];
  return vetted(cls, "create", pending, options, list.length);
}

/** What `_preUpdate` sees: v13 passes the changes as given, and v14 cleans them first. */
function changesToVet(document: ClientDocument, given: object): Data {
  const diff = toDiff(given);
  return toChanges(profile.generation === 13 ? diff : document._diff(diff, { diff: false, validate: false }));
}

export async function vetUpdate(cls: DocumentClass, list: object[], options: WriteOptions): Promise<Vetted> {
  begin(cls.documentName, "update", options, { diff: true, recursive: true });
  let unchanged = 0;
  const pending: Pending[] = [];
  for (const given of list) {
    const document = existing(cls.documentName, (given as Data)._id, options);
    const changes = changesToVet(document, given);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (
      !options.noHook &&
      !Hooks.call(`preUpdate${cls.documentName}`, document, changes, options, game.userId)
    )
      continue;
    const { _id, ...asked } = toDiff(changes);
    const data = unlessInvalid(`${cls.documentName}.update`, () => document._diff(asked, options));
    if (!data) continue;
    if (options.diff && isEmpty(data)) unchanged++;
    else pending.push({ document, data: { ...data, _id: document.id } });
  }
  return vetted(cls, "update", pending, options, list.length - unchanged);
}

export async function vetDeletion(cls: DocumentClass, ids: string[], options: WriteOptions): Promise<Vetted> {
  begin(cls.documentName, "delete", options);
  const pending: Pending[] = [];
  for (const id of options.deleteAll
    ? [...collectionOf(cls.documentName, options.parent ?? null).keys()]
    : ids) {
    const document = existing(cls.documentName, id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preDelete${cls.documentName}`, document, options, game.userId))
      continue;
    pending.push({ document, data: { _id: id } });
  }
  return vetted(cls, "delete", pending, options, ids.length);
}
