import type { Generation, Manifest, Welcome } from "../../common/protocol";
import { Collection } from "./collection";
import type { socket } from "./connection";
import type { ClientKeybindings } from "./keybindings";
import type { GameTime } from "./time";
import type { CompendiumCollection } from "./implementations";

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
  keybindings: ClientKeybindings;
  socket: typeof socket;
  time: GameTime;
  packs: Collection<CompendiumCollection>;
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
