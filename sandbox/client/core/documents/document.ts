import type { DocumentName } from "../../../common/document-kinds";
import { asData, type Data, getProperty, isData, mapValues } from "../../../common/objects";
import type { Action } from "../../../common/protocol";
import { CONFIG } from "../config";
import { ForcedDeletion } from "../data/changes";
import { game } from "../game";
import { profile } from "../profile";
import { utils } from "../utils";
import { fromUuid } from "../uuid";
import { type DocumentApp, views } from "../views";
import { send, vetCreation, vetDeletion, vetUpdate } from "./requests";
import { LiveDocument } from "./live-document";
import type { DocumentContext } from "./operation";
import type { Pending, WriteOptions } from "./operation";
import type { Folder, User } from "../implementations";

export type { DocumentContext };
export type DocumentClass = typeof ClientDocument;

const sheets = new WeakMap<ClientDocument, DocumentApp>();

function checkScope(scope: string): void {
  if (["core", "world", game.system.id].includes(scope) || game.modules.has(scope)) return;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

export class ClientDocument extends LiveDocument {
  declare img: string | null;
  declare sort: number;
  declare readonly folder: Folder | null;

  static get implementation(): DocumentClass {
    return CONFIG[this.documentName].documentClass;
  }

  static createDocuments(data: object[] = [], options: WriteOptions = {}): Promise<ClientDocument[]> {
    return send(vetCreation(this.implementation, data, { ...options }));
  }

  static updateDocuments(changes: object[] = [], options: WriteOptions = {}): Promise<ClientDocument[]> {
    return send(vetUpdate(this.implementation, changes, { ...options }));
  }

  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<ClientDocument[]> {
    return send(vetDeletion(this.implementation, ids, { ...options }));
  }

  static create(data: object[], options?: WriteOptions): Promise<ClientDocument[]>;
  static create(data: object, options?: WriteOptions): Promise<ClientDocument | undefined>;
  static async create(data: object, options: WriteOptions = {}): Promise<unknown> {
    const created = await this.implementation.createDocuments(
      Array.isArray(data) ? (data as object[]) : [data],
      options,
    );
    return Array.isArray(data) ? created : created[0];
  }

  static createDialog(data: Data = {}, createOptions: Data = {}, options: Data = {}): Promise<unknown> {
    return views.createDialog(this.implementation, data, createOptions, options);
  }

  static async fromDropData(drop: Data): Promise<ClientDocument> {
    const document = isData(drop.data) ? new this.implementation(drop.data) : await fromUuid(drop.uuid);
    if (!document) throw new Error("Failed to resolve a document from the dropped data.");
    return document;
  }

  /** Sees all the documents of one creation, after each one's `_preCreate`. It cancels by resolving to false. */
  static _preCreateOperation(
    _documents: ClientDocument[],
    _options: WriteOptions,
    _user: object,
  ): Promise<unknown> {
    return Promise.resolve();
  }

  /** Sees a whole write just before it is sent, and returns what is to go. */
  static _beforeSend(_action: Action, pending: Pending[], _options: WriteOptions): Pending[] {
    return pending;
  }

  /** Runs on every tab, once for a whole write, after its hooks. */
  static _afterWrite(
    _action: Action,
    _documents: ClientDocument[],
    _options: WriteOptions,
    _user: User,
  ): void {
    // For subclasses.
  }

  get sheet(): DocumentApp | null {
    const sheet = sheets.get(this) ?? views.createSheet(this);
    if (sheet) sheets.set(this, sheet);
    return sheet;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get #class(): DocumentClass {
    return this.constructor as DocumentClass;
  }

  /** Resolves to undefined when nothing was written. */
  async update(changes: object = {}, options: WriteOptions = {}): Promise<this | undefined> {
    const [updated] = await this.#class.updateDocuments([{ ...changes, _id: this.id }], {
      ...options,
      parent: this.parent,
      pack: this.pack,
    });
    return updated as this | undefined;
  }

  async delete(options: WriteOptions = {}): Promise<this | undefined> {
    const [deleted] = await this.#class.deleteDocuments([this.id], {
      ...options,
      parent: this.parent,
      pack: this.pack,
    });
    return deleted as this | undefined;
  }

  createEmbeddedDocuments(
    kind: DocumentName,
    data: object[] = [],
    options: WriteOptions = {},
  ): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(kind).documentClass.createDocuments(data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(
    kind: DocumentName,
    changes: object[] = [],
    options: WriteOptions = {},
  ): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(kind).documentClass.updateDocuments(changes, {
      ...options,
      parent: this,
    });
  }

  deleteEmbeddedDocuments(
    kind: DocumentName,
    ids: string[] = [],
    options: WriteOptions = {},
  ): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(kind).documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<this | undefined> {
    checkScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(
      profile.generation === 13
        ? { [path.replace(/[^.]+$/, "-=$&")]: null }
        : { [path]: new ForcedDeletion() },
    );
  }

  /** With `save`, creates the copy and returns a promise of it. `addSource` marks it as a duplicate. */
  override clone(
    changes: object = {},
    options: { keepId?: boolean; save?: boolean; addSource?: boolean } & WriteOptions = {},
  ): this | Promise<ClientDocument | undefined> {
    const { keepId = false, save = false, addSource = false, ...rest } = options;
    const stamps = {
      ...(keepId ? {} : { _id: null }),
      ...(addSource ? { "_stats.duplicateSource": this.uuid } : {}),
    };
    const context: DocumentContext = { parent: this.parent, pack: this.pack };
    const copy = super.clone({ ...changes, ...stamps }, context) as this;
    return save ? this.#class.create(copy, { parent: this.parent, keepId, ...rest }) : copy;
  }

  deleteDialog(options: Data = {}): Promise<unknown> {
    return views.deleteDialog(this, options);
  }

  toDragData(): Data {
    return this.id
      ? { type: this.documentName, uuid: this.uuid }
      : { type: this.documentName, data: this.toObject() };
  }

  toCompendium(_pack: unknown = null, { keepId = false, clearOwnership = true } = {}): Data {
    const { _id, folder, sort, ownership, ...data } = this.toObject();
    return { ...data, ...(keepId ? { _id } : {}), ...(clearOwnership ? {} : { ownership }) };
  }

  exportToJSON(): void {
    const data = this.toCompendium();
    const { id: systemId, version: systemVersion } = game.system;
    const exportSource = {
      worldId: game.world.id,
      uuid: this.uuid,
      coreVersion: game.version,
      systemId,
      systemVersion,
    };
    data._stats = { ...asData(data._stats), exportSource };
    const filename = `fvtt-${this.documentName}-${this.name.toLowerCase().replace(/\W+/g, "-")}-${this.id}.json`;
    utils.saveDataToFile(JSON.stringify(data, null, 2), "text/json", filename);
  }

  /** Replaces everything but the document's id, place and ownership. Update hooks are skipped. */
  async importFromJSON(json: string): Promise<this> {
    const imported = new this.#class(asData(JSON.parse(json)), { parent: this.parent }).toObject();
    const kept = ["_id", "folder", "sort", "ownership"];
    const data = mapValues(imported, (value, key) => (kept.includes(key) ? this._source[key] : value));
    await this.update(data, { diff: false, recursive: false, noHook: true });
    return this;
  }

  override _onCreate(data: Data, options: WriteOptions, userId: string): void {
    if (options.renderSheet && userId === game.userId) this.sheet?.render(true);
    super._onCreate(data, options, userId);
  }
}
