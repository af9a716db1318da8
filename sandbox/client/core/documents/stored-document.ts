import { CONST, type OwnershipLevel } from "../../../common/constants";
import { applyDocumentDiff } from "../../../common/diffs";
import { COLLECTIONS, type DocumentName, embeddedAt, embeddedIn } from "../../../common/document-kinds";
import { asData, asList, asText, type Data, isData, isEmpty } from "../../../common/objects";
import { type FindActor, mayModify, ownershipLevel, type Subject } from "../../../common/permissions";
import type { Action } from "../../../common/protocol";
import { DataModel, type DiffOptions, TypeDataModel } from "../data/model";
import { plain } from "../data/value-fields";
import { game } from "../game";
import { Hooks } from "../hooks";
import type { DocumentContext } from "./operation";
import type { DocumentApp } from "../views";
import type { EmbeddedCollection } from "./document-collection";
import { type EmbeddedCollectionField, systemModel } from "./document-fields";
import type { ClientDocument, User } from "../implementations";

const findActor: FindActor = (id) => game.collections.get("Actor")?.get(id)?._source;

/** Documents that are part-way through initialising, and will prepare their children themselves. */
const initialising = new WeakSet<DataModel>();

/** The part of a document that needs no server: its identity, children, permissions and preparation. */
export class StoredDocument extends DataModel {
  declare static documentName: DocumentName;

  declare readonly parent: ClientDocument | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, DocumentApp>;
  declare _id: string;
  declare _stats: Data;
  declare flags: Data;
  declare name: string;
  declare type: string;
  declare system: TypeDataModel | Data;
  declare ownership: Record<string, number>;

  static get TYPES(): string[] {
    return game.documentTypes[this.documentName] ?? [];
  }

  static override migrateData(source: Data): Data {
    if (isData(source.system)) systemModel(this.documentName, source.type)?.migrateDataSafe(source.system);
    return source;
  }

  get id(): string {
    return this._id;
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof StoredDocument).documentName;
  }

  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    const own = this.id ? `${this.documentName}.${this.id}` : this.documentName;
    return prefix ? `${prefix}.${own}` : own;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get permission(): number {
    return this.getUserLevel(game.user);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  /** The `system` model, when the type has one. */
  protected get _model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  protected get _subject(): Subject {
    return {
      documentName: this.documentName,
      source: this._source,
      parent: (this.parent as StoredDocument | null)?._subject ?? null,
    };
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack && !user.isGM) return game.packs.get(this.pack)?.getUserLevel(user) ?? 0;
    return ownershipLevel(user, this._subject, findActor);
  }

  testUserPermission(user: User, permission: OwnershipLevel | number, { exact = false } = {}): boolean {
    const needed = typeof permission === "number" ? permission : CONST.DOCUMENT_OWNERSHIP_LEVELS[permission];
    return exact ? this.getUserLevel(user) === needed : this.getUserLevel(user) >= needed;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    return mayModify(user, action, this._subject, changes, findActor);
  }

  /** Takes a kind of document, or the name of its collection. */
  getEmbeddedCollection(kind: string): EmbeddedCollection {
    const child = embeddedIn(this.documentName).find((name) => name === kind || COLLECTIONS[name] === kind);
    if (!child) throw new Error(`${kind} is not a valid embedded document within ${this.documentName}.`);
    return Reflect.get(this, COLLECTIONS[child]) as EmbeddedCollection;
  }

  getEmbeddedDocument(kind: string, id: string): ClientDocument | undefined {
    return embeddedIn(this.documentName).some((name) => name === kind)
      ? this.getEmbeddedCollection(kind).get(id)
      : undefined;
  }

  prepareData(): void {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {
    // For subclasses.
  }

  prepareEmbeddedDocuments(): void {
    for (const name of embeddedIn(this.documentName)) {
      if (!this.schema.has(COLLECTIONS[name])) continue;
      for (const child of this.getEmbeddedCollection(name)) child._safePrepareData();
    }
  }

  prepareDerivedData(): void {
    // For subclasses.
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      Hooks.onError("ClientDocument#prepareData", error, {
        msg: `Failed data preparation for ${this.uuid}.`,
        log: "error",
      });
    }
  }

  /** Runs after a write to this document or one inside it, for documents that are built on it. */
  _refreshDependants(): void {
    // For subclasses.
  }

  /** Swaps what the source holds while keeping the object, which the parent shares. */
  _replaceSource(source: Data): void {
    if (source !== this._source) {
      for (const key of Object.keys(this._source)) Reflect.deleteProperty(this._source, key);
      Object.assign(this._source, source);
    }
    this.reset();
  }

  /** Lists of children merge by id: known ones are diffed, and the rest are added. */
  override _diff(changes: Data, options: DiffOptions): Data {
    const isList = ([key]: [string, unknown]): boolean =>
      options.recursive !== false && embeddedAt(this.documentName, key) !== undefined;
    const entries = Object.entries(changes);
    const diff = super._diff(Object.fromEntries(entries.filter((entry) => !isList(entry))), options);
    for (const [key, children] of entries.filter(isList)) {
      const changed = asList(children).flatMap((child) => {
        const data = asData(plain(child));
        const known = this.getEmbeddedCollection(key).get(asText(data._id));
        if (!known) return (this.schema.get(key) as EmbeddedCollectionField).cleanChild(data);
        const inner = known._diff(data, options);
        return isEmpty(inner) ? [] : { ...inner, _id: known.id };
      });
      if (changed.length) diff[key] = changed;
    }
    return diff;
  }

  override _applyDiff(diff: Data): void {
    applyDocumentDiff(this.documentName, this._source, diff);
  }

  protected override _migrateChanges(changes: Data): Data {
    if ("type" in changes || !this.schema.has("system")) return super._migrateChanges(changes);
    const { type, ...migrated } = super._migrateChanges({ ...changes, type: this.type });
    return migrated;
  }

  protected override _configure({ pack }: DocumentContext): void {
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      apps: { value: {} },
    });
  }

  protected override _initialize(): void {
    initialising.add(this);
    super._initialize();
    initialising.delete(this);
    if (game._documentsReady && !(this.parent && initialising.has(this.parent))) this._safePrepareData();
  }
}
