import { Hooks, type Actor, type ClientDocument, type TokenDocument } from "../../core";
import { setDragData } from "../dom";
import { droppedDocument, getDragEventData } from "../text/drag-data";
import { DocumentSheetV2 } from "./document-sheet";
import type { Context, RenderOptions } from "./options";

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS: Context = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  get token(): TokenDocument | null {
    return this.actor.token;
  }

  override get title(): string {
    return this.token ? `[Token] ${super.title}` : super.title;
  }

  /** Handlers are assigned, not added, so that they don't pile up on parts that outlive a render. */
  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { element } = this;
    if (!element) return;
    for (const row of element.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = this._canDragStart();
      row.ondragstart = row.draggable ? this._onDragStart.bind(this) : null;
    }
    element.ondragover = (event) => {
      event.preventDefault();
    };
    element.ondrop = (event) => {
      event.preventDefault();
      if (this._canDragDrop()) void this._onDrop(event);
    };
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  _onDragStart(event: DragEvent): void {
    if (!(event.currentTarget instanceof HTMLElement)) return;
    const { itemId, effectId } = event.currentTarget.dataset;
    const dragged = this.actor.effects.get(effectId) ?? this.actor.items.get(itemId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const document = await droppedDocument(data);
    if (document) await this._onDropDocument(event, document);
  }

  async _onDropDocument(event: DragEvent, document: ClientDocument): Promise<unknown> {
    if (document.documentName === "Item") return this._onDropItem(event, document);
    if (document.documentName === "Actor") return this._onDropActor(event, document);
    if (document.documentName === "ActiveEffect") return this._onDropActiveEffect(event, document);
    return null;
  }

  _onDropActor(_event: DragEvent, _actor: ClientDocument): Promise<unknown> {
    return Promise.resolve(null);
  }

  _onDropItem(_event: DragEvent, item: ClientDocument): Promise<unknown> {
    return this.#adopt(item);
  }

  _onDropActiveEffect(_event: DragEvent, effect: ClientDocument): Promise<unknown> {
    return this.#adopt(effect);
  }

  async #adopt(document: ClientDocument): Promise<unknown> {
    if (!this.actor.isOwner || document.parent === this.actor) return null;
    const [created] = await this.actor.createEmbeddedDocuments(document.documentName, [document.toObject()]);
    return created ?? null;
  }
}
