import type { Data } from "../../../common/objects";
import { StoredDocument } from "./stored-document";
import type { WriteOptions } from "./operation";
import type { ClientDocument, User } from "../implementations";

/**
 * How a document answers writes. The `_pre` methods run on the asking tab, and cancel by resolving to false.
 * The `_on` methods run on every tab.
 */
export class LiveDocument extends StoredDocument {
  /** Redraws the open applications that show this document. */
  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render(force, { ...context });
  }

  async _preCreate(data: Data, options: WriteOptions, user: User): Promise<unknown> {
    return this._model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: WriteOptions, user: User): Promise<unknown> {
    return this._model?._preUpdate(changes, options, user);
  }

  async _preDelete(options: WriteOptions, user: User): Promise<unknown> {
    return this._model?._preDelete(options, user);
  }

  _onCreate(data: Data, options: WriteOptions, userId: string): void {
    this._model?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: WriteOptions, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    this._model?._onUpdate(changes, options, userId);
  }

  _onDelete(options: WriteOptions, userId: string): void {
    for (const app of Object.values(this.apps)) app.close({ submit: false });
    this._model?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(
    _parent: ClientDocument,
    collection: string,
    _documents: ClientDocument[],
    data: unknown[],
    options: WriteOptions,
    _userId: string,
  ): void {
    this.#descendantsChanged(`create${collection}`, data, options);
  }

  _onUpdateDescendantDocuments(
    _parent: ClientDocument,
    collection: string,
    _documents: ClientDocument[],
    changes: unknown[],
    options: WriteOptions,
    _userId: string,
  ): void {
    this.#descendantsChanged(`update${collection}`, changes, options);
  }

  _onDeleteDescendantDocuments(
    _parent: ClientDocument,
    collection: string,
    _documents: ClientDocument[],
    ids: unknown[],
    options: WriteOptions,
    _userId: string,
  ): void {
    this.#descendantsChanged(`delete${collection}`, ids, options);
  }

  #descendantsChanged(renderContext: string, renderData: unknown[], options: WriteOptions): void {
    if (options.render !== false) this.render(false, { renderContext, renderData });
  }
}
