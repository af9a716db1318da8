import type { DocumentName, WorldDocumentName } from "../../common/document-kinds";
import { asData, type Data } from "../../common/objects";
import type { Actor } from "./documents/actor";
import type { Combat } from "./documents/combat";
import type { ClientDocument } from "./documents/document";
import { DocumentCollection } from "./documents/document-collection";
import type { Scene } from "./documents/scene";
import type { User } from "./documents/user";
import type { CompendiumCollection } from "./compendium";
import { game } from "./game";
import { utils } from "./utils";
import { views } from "./views";
import type { ChatMessage } from "./documents/chat-message";
import type { Item } from "./documents/item";
import type { RollTable } from "./documents/roll-table";
import type { Folder, JournalEntry, Macro } from "./documents/simple-documents";

interface ImportOptions {
  keepId?: boolean;
  clearFolder?: boolean;
  clearOwnership?: boolean;
}

export class WorldCollection<T extends ClientDocument = ClientDocument> extends DocumentCollection<T> {
  /** Prepares a pack's document for the world. Its id goes unless kept, so links to it break. */
  fromCompendium(document: ClientDocument | Data, options: ImportOptions = {}): Data {
    const { keepId = false, clearFolder = false, clearOwnership = true } = options;
    const isDocument = (value: object): value is ClientDocument => "toObject" in value;
    const data = isDocument(document) ? document.toObject() : utils.deepClone(document);
    if (isDocument(document) && document.pack) {
      data._stats = { ...asData(data._stats), compendiumSource: document.uuid };
    }
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearOwnership && "ownership" in data) data.ownership = { default: 0, [game.userId]: 3 };
    delete data.sort;
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: ImportOptions = {},
  ): Promise<T | undefined> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`The pack ${pack.collection} has no document ${id}.`);
    const data = utils.mergeObject(this.fromCompendium(document, options), changes);
    return (await this.documentClass.create(data, { ...options })) as T | undefined;
  }
}

const sheetRegistrar =
  (documentName: DocumentName) =>
  (scope: string, sheetClass: unknown, options: Data = {}): void => {
    views.registerSheet(documentName, scope, sheetClass, options);
  };

export class Items extends WorldCollection {
  static registerSheet = sheetRegistrar("Item");
}

export class Actors extends WorldCollection<Actor> {
  static registerSheet = sheetRegistrar("Actor");

  /** The actors of the viewed scene's unlinked tokens, by token id. */
  get tokens(): Record<string, Actor> {
    const unlinked = game.scenes.viewed?.tokens.filter((token) => !token.actorLink) ?? [];
    return Object.fromEntries(unlinked.flatMap(({ id, actor }) => (actor ? [[id, actor]] : [])));
  }
}

export class Scenes extends WorldCollection<Scene> {
  viewedId: string | undefined;

  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return this.get(this.viewedId);
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  /** The encounters of the current scene, and those tied to none. */
  get combats(): Combat[] {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.findLast((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** The same user on every tab: the highest role, then the lowest id. */
  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

declare module "./game" {
  interface Game {
    collections: Map<WorldDocumentName, WorldCollection>;
    user: User;
    users: Users;
    actors: Actors;
    items: WorldCollection<Item>;
    scenes: Scenes;
    combats: Combats;
    readonly combat: Combat | null;
    messages: WorldCollection<ChatMessage>;
    journal: WorldCollection<JournalEntry>;
    macros: WorldCollection<Macro>;
    tables: WorldCollection<RollTable>;
    folders: WorldCollection<Folder>;
  }
}
