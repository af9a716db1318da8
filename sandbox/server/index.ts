import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server } from "socket.io";
import { deepClone } from "../common/objects";
import { CORE_VERSIONS, type Generation, type WorldData } from "../common/protocol";
import { Controls, type Latency } from "./controls";
import { Database } from "./database";
import { createListener, isLocal } from "./http";
import { Hub } from "./hub";
import { fillStore, type SavedWorld, type Seating, starterWorld } from "./new-world";
import { readPackage, readPacks } from "./packages";
import { Store } from "./store";

export { buildSandbox } from "./build";
export type { WriteRecord } from "./controls";
export type { Generation, Latency, SavedWorld, Seating };

export interface SandboxOptions {
  /** 0, the default, takes any free port. */
  port?: number;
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
  /** Who owns which of the starter world's actors, in place of the seats that its Adventure names. */
  players?: Seating;
  /** First steps, shown on the page. */
  hint?: string;
}

export interface Sandbox
  extends
    Pick<Controls, "setLatency" | "failWrite" | "onWrite" | "writes">,
    Pick<Hub, "freeze" | "thaw" | "disconnect"> {
  /** With no closing slash. */
  url: string;
  /** The world as stored, which the `world` option takes back. */
  dump: () => WorldData;
  close: () => Promise<void>;
}

export async function startSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const {
    port = 0,
    generation = 13,
    latency = 0,
    packageDir = "dist",
    world = "starter",
    hint = "",
  } = options;
  const coreVersion = CORE_VERSIONS[generation];
  const installed = await readPackage(packageDir, "system.json");
  const system = installed.manifest;
  const modules = await Promise.all(
    (options.modules ?? []).map((folder) => readPackage(folder, "module.json")),
  );
  const packs = (
    await Promise.all([installed, ...modules].map((owner) => readPacks(owner, system, coreVersion)))
  ).flat();
  const fresh =
    world === "starter" ? starterWorld(packs, system.id, options.players) : world === "empty" ? {} : world;

  const store = await Store.open(options.dataDir);
  if (!store.all("User").length) fillStore(store, fresh);
  const controls = new Controls();
  controls.setLatency(latency);
  const installation = { generation, system, modules: modules.map(({ manifest }) => manifest), packs, hint };
  const hub = new Hub(installation, new Database(store, system, coreVersion), controls);

  const folders = new Map(modules.map(({ manifest, folder }) => [`/modules/${manifest.id}/`, folder]));
  const http = createServer(createListener(hub, folders.set(`/systems/${system.id}/`, installed.folder)));
  const sockets = new Server(http, {
    transports: ["websocket"],
    serveClient: false,
    maxHttpBufferSize: 1e8,
    allowRequest: (request, decide) => {
      decide(null, isLocal(request));
    },
  });
  sockets.use(({ handshake }, next) => {
    next(hub.findUser(handshake.auth.user) ? undefined : new Error("The sandbox has no such user."));
  });
  sockets.on("connection", hub.join.bind(hub));

  try {
    await once(http.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    await store.close();
    throw error;
  }

  const { setLatency, failWrite, onWrite, writes } = controls;
  const { freeze, thaw, disconnect } = hub;
  return {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    ...{ setLatency, failWrite, onWrite, writes, freeze, thaw, disconnect },
    dump: () => deepClone(store.contents()),
    async close() {
      http.closeAllConnections();
      await sockets.close();
      await store.close();
    },
  };
}
