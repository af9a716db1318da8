import { DEFAULT_LEVEL } from "../common/document-kinds";
import { asData, deepClone } from "../common/objects";
import { CORE_VERSIONS, type Generation, type WorldData } from "../common/protocol";
import { Controls, type Latency } from "./controls";
import { Database } from "./database";
import type { Timers } from "./delay-line";
import { Hub } from "./hub";
import { fillStore, type SavedWorld, type Owners, starterWorld } from "./new-world";
import { readPackage, readPacks } from "./packages";
import { Store } from "./store";

export interface WorldOptions {
  /** Where the world is kept. Without it, the world lasts until the server stops. */
  dataDir?: string;
  generation?: Generation;
  latency?: Latency;
  /** The folder that holds system.json. */
  packageDir?: string;
  /** Folders that each hold a module.json. */
  modules?: string[];
  /** What a new world starts with. */
  world?: "starter" | "empty" | SavedWorld;
  /** Who owns which of the starter world's actors, in place of those that its Adventure names. */
  players?: Owners;
  /** First steps, shown on the page. */
  hint?: string;
}

export interface WorldControls
  extends
    Pick<Controls, "setLatency" | "failWrite" | "onWrite" | "writes">,
    Pick<Hub, "freeze" | "thaw" | "disconnect"> {
  /** The world as stored, which the `world` option takes back. */
  dump: () => WorldData;
}

export interface OpenWorld {
  hub: Hub;
  /** Maps a path such as `/systems/id/` to the package that it serves. */
  folders: Map<string, string>;
  controls: WorldControls;
  close: () => Promise<void>;
}

/** v14 converts a world's scenes as it opens. No source says that it converts an Adventure's, so those are left. */
function addLevels(store: Store): void {
  for (const { background, backgroundColor: color, ...scene } of store.all("Scene")) {
    const level = { _id: DEFAULT_LEVEL, name: scene.name, background: { ...asData(background), color } };
    if (!scene.levels) store.put("Scene", { ...scene, levels: [level] });
  }
}

/** All of the server but its network, so that a browser's tabs and headless ones meet the same hub. */
export async function openWorld(options: WorldOptions, timers: Timers): Promise<OpenWorld> {
  const { generation = 13, latency = 0, packageDir = "dist", world = "starter", hint = "" } = options;
  const coreVersion = CORE_VERSIONS[generation];
  const installed = await readPackage(packageDir, "system.json");
  const system = installed.manifest;
  const modules = await Promise.all(
    (options.modules ?? []).map((folder) => readPackage(folder, "module.json")),
  );
  const packs = (
    await Promise.all([installed, ...modules].map((owner) => readPacks(owner, system, coreVersion)))
  ).flat();
  const given = world === "empty" ? {} : world;
  const fresh = given === "starter" ? starterWorld(packs, system.id, options.players) : given;

  const store = await Store.open(options.dataDir);
  if (!store.all("User").length) fillStore(store, fresh);
  if (generation === 14) addLevels(store);
  const controls = new Controls();
  controls.setLatency(latency);
  const installation = { generation, system, modules: modules.map(({ manifest }) => manifest), packs, hint };
  const hub = new Hub(installation, new Database(store, system, coreVersion), controls, timers);

  const folders = new Map(modules.map(({ manifest, folder }) => [`/modules/${manifest.id}/`, folder]));
  folders.set(`/systems/${system.id}/`, installed.folder);

  const { setLatency, failWrite, onWrite, writes } = controls;
  const { freeze, thaw, disconnect } = hub;
  const dump = (): WorldData => deepClone(store.contents());
  return {
    hub,
    folders,
    controls: { setLatency, failWrite, onWrite, writes, freeze, thaw, disconnect, dump },
    close: () => store.close(),
  };
}
