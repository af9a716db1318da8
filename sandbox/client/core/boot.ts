import {
  CORE_TYPES,
  type DocumentName,
  WORLD_COLLECTIONS,
  WORLD_DOCUMENTS,
  type WorldDocumentName,
} from "../../common/document-kinds";
import type { Host } from "../../common/host";
import { mapValues } from "../../common/objects";
import { CORE_VERSIONS, type Welcome } from "../../common/protocol";
import { Collection } from "./collection";
import { CompendiumCollection } from "./compendium";
import { configure, registerCoreSettings } from "./configure";
import { connect, releaseMessages, socket } from "./connection";
import { applyOutcome } from "./documents/outcomes";
import { game } from "./game";
import { installGlobals, type InterfaceApi } from "./globals";
import { Hooks } from "./hooks";
import { Localization } from "./i18n";
import { ClientKeybindings } from "./keybindings";
import { fetchLanguages, loadScripts, loadStyles, localizeModels } from "./packages";
import { profile } from "./profile";
import { ClientSettings } from "./settings";
import { GameTime } from "./time";
import { Actors, Combats, Items, Scenes, Users, WorldCollection } from "./world-collections";

export interface Interface {
  api: InterfaceApi;
  prepare(): unknown;
  show(): unknown;
}

const COLLECTION_CLASSES: Partial<Record<WorldDocumentName, new (name: DocumentName) => WorldCollection>> = {
  Actor: Actors,
  Combat: Combats,
  Item: Items,
  Scene: Scenes,
  User: Users,
};

function startServices(data: Welcome, lang: string): void {
  const { generation, system, userId } = data;
  const version = CORE_VERSIONS[generation];
  profile.generation = generation;
  Object.assign(game, {
    data,
    system,
    userId,
    version,
    socket,
    release: { generation, version, build: Number(version.split(".")[1]) },
    world: { id: "sandbox", title: "Sandbox" },
    modules: new Collection(data.modules.map((manifest) => [manifest.id, { ...manifest, active: true }])),
    documentTypes: mapValues(CORE_TYPES, (types, name) => [
      ...types,
      ...Object.keys(system.documentTypes?.[name as DocumentName] ?? {}),
    ]),
    i18n: Object.assign(new Localization(), { lang }),
    settings: new ClientSettings(),
    keybindings: new ClientKeybindings(),
    time: new GameTime(),
  });
}

/** Every document is built before any is prepared. */
function loadDocuments(): void {
  for (const listing of game.data.packs)
    game.packs.set(listing.metadata.id, new CompendiumCollection(listing));
  for (const name of WORLD_DOCUMENTS) {
    const collection = new (COLLECTION_CLASSES[name] ?? WorldCollection)(name);
    for (const source of game.data[WORLD_COLLECTIONS[name]]) collection.load(source);
    game.collections.set(name, collection);
    if (name !== "Setting") Object.assign(game, { [WORLD_COLLECTIONS[name]]: collection });
  }
  for (const user of game.users) {
    user.active = game.data.activeUsers.includes(user.id);
    if (user.isSelf) game.user = user;
  }
  game._documentsReady = true;
  for (const collection of game.collections.values())
    for (const document of collection) document._safePrepareData();
}

function presence(userId: string, active: boolean): void {
  const user = game.users.get(userId);
  if (!user) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}

/** Foundry's order: init, i18nInit, documents, setup, the interface, ready. No hook is awaited. */
export async function boot(host: Host, ui: Interface): Promise<void> {
  const query = new URLSearchParams(location.search);
  const lang = query.get("lang") ?? "en";
  startServices(await connect(host, query.get("user") ?? "", { write: applyOutcome, presence }), lang);
  configure();
  registerCoreSettings();
  installGlobals(ui.api);
  await ui.prepare();
  const [languages] = await Promise.all([fetchLanguages(lang), loadStyles(host), loadScripts(host)]);

  Hooks.callAll("init");
  game.keybindings.initialize();
  for (const file of languages) game.i18n.add(file.strings, file.lang);
  localizeModels();
  Hooks.callAll("i18nInit");
  loadDocuments();
  Hooks.callAll("setup");
  await ui.show();
  // No source says when Foundry applies what arrived during loading. Before `ready` is the harder case for a system.
  releaseMessages();
  game.ready = true;
  Hooks.callAll("ready");
}
