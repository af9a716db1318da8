import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server } from "socket.io";
import { REAL_TIMERS } from "./delay-line";
import { createListener, isLocal } from "./http";
import { openWorld, type WorldControls, type WorldOptions } from "./open-world";

export type { Generation } from "../common/protocol";
export { buildSandbox } from "./build";
export type { Latency, WriteRecord } from "./controls";
export type { SavedWorld, Owners } from "./new-world";

export interface SandboxOptions extends WorldOptions {
  /** 0, the default, takes any free port. */
  port?: number;
  /** The files served at this port will not change, so a browser need not ask for one twice. */
  fixedFiles?: boolean;
}

export interface Sandbox extends WorldControls {
  /** With no closing slash. */
  url: string;
  close: () => Promise<void>;
}

export async function startSandbox({
  port = 0,
  fixedFiles = false,
  ...options
}: SandboxOptions = {}): Promise<Sandbox> {
  const world = await openWorld(options, REAL_TIMERS);
  const { hub } = world;
  const http = createServer(createListener(hub, world.folders, fixedFiles));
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
  sockets.on("connection", (socket) => {
    hub.join(socket, socket.handshake.auth);
  });

  try {
    await once(http.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    await world.close();
    throw error;
  }

  return {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    ...world.controls,
    async close() {
      http.closeAllConnections();
      await sockets.close();
      await world.close();
    },
  };
}
