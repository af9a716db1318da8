import { EventEmitter } from "node:events";
import type { ClientSocket, Credentials } from "../common/host";
import type { Hub, ServerSocket } from "../server/hub";
import type { TabTimers } from "./timers";

/** Even with no latency a message arrives in a task of its own, after its sender has run on. */
const HOP_MS = 1;

/** A connection to a hub in the same process. */
export class LocalSocket implements ClientSocket {
  readonly id: string;
  connected = true;
  readonly #toServer = new EventEmitter();

  constructor(
    hub: Hub,
    readonly timers: TabTimers,
    credentials: Credentials,
    onMessage: (text: string) => void,
  ) {
    this.id = credentials.tabId;
    const serverEnd: ServerSocket = {
      send: (text) => this.#hop(onMessage, text),
      on: (event, listener) => this.#toServer.on(event, listener),
      disconnect: () => this.disconnect(),
    };
    hub.join(serverEnd, credentials);
  }

  send(text: string): number {
    return this.#hop((arrived) => this.#toServer.emit("message", arrived), text);
  }

  /** Returns whether it was connected. */
  disconnect(): boolean {
    if (!this.connected) return false;
    this.connected = false;
    return this.#toServer.emit("disconnect");
  }

  #hop(deliver: (text: string) => unknown, text: string): number {
    return this.timers.after(HOP_MS, () => this.connected && deliver(text));
  }
}
