import type { WorldDocumentName } from "../../common/document-kinds";
import type { Generation, Manifest, Welcome } from "../../common/protocol";
import { Collection } from "./collection";
import type { CompendiumCollection } from "./compendium";
import type { socket } from "./connection";
import type { ChatMessage } from "./documents/chat-message";
import type { Combat } from "./documents/combat";
import type { Item } from "./documents/item";
import type { RollTable } from "./documents/roll-table";
import type { Folder, JournalEntry, Macro } from "./documents/simple-documents";
import type { User } from "./documents/user";
import type { Localization } from "./i18n";
import type { ClientKeybindings } from "./keybindings";
import type { ClientSettings } from "./settings";
import type { GameTime } from "./time";
import type { Actors, Combats, Scenes, Users, WorldCollection } from "./world-collections";

export interface Game {
  /** The world as the server sent it, before any model has seen it. */
  data: Welcome;
  ready: boolean;
  /** Whether documents prepare themselves as they are made. */
  _documentsReady: boolean;
  version: string;
  release: { generation: Generation; build: number; version: string };
  system: Manifest;
  world: { id: string; title: string };
  modules: Collection<Manifest & { active: boolean }>;
  /** The subtypes of each kind of document. */
  documentTypes: Record<string, string[]>;
  userId: string;
  i18n: Localization;
  settings: ClientSettings;
  keybindings: ClientKeybindings;
  socket: typeof socket;
  time: GameTime;
  packs: Collection<CompendiumCollection>;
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

/** Filled as the tab boots: services before `init`, and documents between `i18nInit` and `setup`. */
export const game = {
  ready: false,
  _documentsReady: false,
  packs: new Collection(),
  collections: new Map(),
  get combat() {
    return game.collections.has("Combat") ? game.combats.viewed : null;
  },
} as Game;
