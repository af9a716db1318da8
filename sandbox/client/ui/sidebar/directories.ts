import { asText } from "../../../common/objects";
import { game, type ClientDocument, type Scene, type WorldCollection } from "../../core";
import { importDialog, ownershipDialog } from "../applications/document-dialogs";
import type { Context, RenderOptions } from "../applications/options";
import { acceptDrops, button, h, icon, type Child } from "../dom";
import type { MenuItem } from "../interface/context-menu";
import { droppedDocument, getDragEventData, importToWorld } from "../text/drag-data";
import { byName, entryList, entryRow } from "./entry";
import { SidebarTab } from "./sidebar-tab";

const folderOf = ({ _source }: ClientDocument): string | null =>
  game.folders.get(asText(_source.folder))?.id ?? null;

abstract class DocumentDirectory extends SidebarTab {
  readonly #collapsed = new Set<string>();

  abstract get collection(): WorldCollection;

  draw(): Child[] {
    const { documentClass, documentName } = this.collection;
    const creatable = game.user.isGM && (documentName === "Actor" || documentName === "Item");
    const create = button(
      () => documentClass.createDialog(),
      { class: "create-entry" },
      icon("plus"),
      `Create ${documentName}`,
    );
    const actions = h("div", { class: "header-actions action-buttons" }, creatable && create);
    const entries = Map.groupBy(this.collection.filter(({ visible }) => visible).sort(byName), folderOf);
    return [
      h("h2", {}, this.title),
      h("header", { class: "directory-header" }, actions),
      entryList(this.#rows(null, entries)),
    ];
  }

  #rows(folderId: string | null, entries: Map<string | null, ClientDocument[]>): HTMLElement[] {
    const folders = game.folders
      .filter((folder) => folder.type === this.collection.documentName && folderOf(folder) === folderId)
      .sort(byName)
      .flatMap(({ id, name }) => {
        const rows = this.#rows(id, entries);
        if (rows.length === 0) return [];
        const details = h(
          "details",
          { open: !this.#collapsed.has(id) },
          h("summary", {}, name),
          entryList(rows),
        );
        details.addEventListener("toggle", () => this.#collapsed[details.open ? "delete" : "add"](id));
        return h("li", { class: "folder", "data-folder-id": id }, details);
      });
    return [...folders, ...(entries.get(folderId) ?? []).map((document) => this.row(document))];
  }

  protected row(document: ClientDocument): HTMLElement {
    const mayDrag = document.documentName !== "Actor" || game.user.can("TOKEN_CREATE");
    return entryRow({
      id: document.id,
      name: document.name,
      img: asText(document._source.img),
      open: () => document.sheet?.render(true),
      dragData: mayDrag ? document.toDragData() : undefined,
      menu: () => this.menu(document),
    });
  }

  protected menu(document: ClientDocument): MenuItem[] {
    const copy = (): unknown =>
      document.clone({ name: `${document.name} (Copy)` }, { save: true, addSource: true });
    const forOwners = [
      { label: "Export Data", icon: "file-export", run: document.exportToJSON.bind(document) },
      { label: "Import Data", icon: "file-import", run: () => importDialog(document) },
    ];
    const forGMs = [
      { label: "Configure Ownership", icon: "lock", run: () => ownershipDialog(document) },
      { label: "Duplicate", icon: "copy", run: copy },
      { label: "Delete", icon: "trash", run: () => document.deleteDialog() },
    ];
    return [...(document.isOwner ? forOwners : []), ...(game.user.isGM ? forGMs : [])];
  }

  override _onFirstRender(_context: Context, _options: RenderOptions): void {
    if (!this.element || !game.user.isGM) return;
    acceptDrops(this.element, async (event) => {
      const dropped = await droppedDocument(getDragEventData(event));
      if (dropped?.pack && dropped.documentName === this.collection.documentName)
        await importToWorld(dropped);
    });
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS = { id: "actors", window: { title: "Actors", icon: "user" } };

  get collection(): WorldCollection {
    return game.actors;
  }
}

export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS = { id: "items", window: { title: "Items", icon: "suitcase" } };

  get collection(): WorldCollection {
    return game.items;
  }
}

export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS = { id: "journal", window: { title: "Journal", icon: "book-open" } };

  get collection(): WorldCollection {
    return game.journal;
  }
}

export class RollTableDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS = { id: "tables", window: { title: "Tables", icon: "table-list" } };

  get collection(): WorldCollection {
    return game.tables;
  }
}

export class SceneDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS = { id: "scenes", window: { title: "Scenes", icon: "map" } };

  get collection(): WorldCollection {
    return game.scenes;
  }

  protected override row(scene: Scene): HTMLElement {
    const { id, name } = scene;
    const classes = scene === game.scenes.viewed ? "active" : "";
    const activate = { label: "Activate", icon: "bullseye", run: () => scene.activate() };
    const menu = (): MenuItem[] => (game.user.isGM ? [activate, ...this.menu(scene)] : []);
    const badge = scene.active && h("span", { class: "hint" }, "Active");
    return entryRow({ id, name, classes, img: scene._picture ?? "", open: () => scene.view(), menu }, badge);
  }
}
