import type { Credentials } from "../common/host";
import { asList, asText, type Data, errorMessage } from "../common/objects";
import type {
  ClientMessage,
  Generation,
  Manifest,
  Operation,
  Outcome,
  Reply,
  Request,
  ServerMessage,
} from "../common/protocol";
import type { Controls, WriteRecord } from "./controls";
import type { Database } from "./database";
import { DelayLine, type Timers } from "./delay-line";
import type { Pack } from "./packages";

/** The server's end of a tab's connection. */
export interface ServerSocket {
  send(text: string): unknown;
  on(event: "message" | "disconnect", listener: (text: unknown) => void): unknown;
  disconnect(): unknown;
}

interface Tab {
  id: string;
  userId: string;
  socket: ServerSocket;
  inbound: DelayLine;
  outbound: DelayLine;
}

export interface Installation {
  generation: Generation;
  system: Manifest;
  modules: Manifest[];
  packs: Pack[];
  hint: string;
}

/** The open tabs, and all that passes between them and the world. */
export class Hub {
  readonly #tabs = new Set<Tab>();

  constructor(
    readonly installation: Installation,
    readonly database: Database,
    readonly controls: Controls,
    readonly timers: Timers,
  ) {}

  findUser(name: unknown): Data | undefined {
    return this.database.store.all("User").find((user) => user.name === name);
  }

  join(socket: ServerSocket, { user, tabId }: Partial<Credentials>): void {
    const userId = asText(this.findUser(user)?._id);
    const tab = {
      id: asText(tabId),
      userId,
      socket,
      inbound: new DelayLine(this.timers),
      outbound: new DelayLine(this.timers),
    };
    if (!this.#isActive(userId)) this.#send(this.#tabs, { type: "presence", userId, active: true });
    this.#tabs.add(tab);

    const { packs, ...installation } = this.installation;
    const activeUsers = [...new Set([...this.#tabs].map((open) => open.userId))];
    const world = this.database.store.contents();
    const welcome = {
      ...world,
      ...installation,
      packs: packs.map(({ listing }) => listing),
      userId,
      activeUsers,
    };
    this.#send([tab], { type: "welcome", welcome });

    socket.on("message", (text: unknown) => {
      tab.inbound.push(this.controls.oneWayDelay(), () => {
        this.#receive(tab, text);
      });
    });
    socket.on("disconnect", () => {
      tab.inbound.cut();
      tab.outbound.cut();
      this.#tabs.delete(tab);
      if (!this.#isActive(userId)) this.#send(this.#tabs, { type: "presence", userId, active: false });
    });
  }

  /** Holds all that a tab sends and receives. Its user still counts as online. */
  readonly freeze = (tabId: string): void => {
    const { inbound, outbound } = this.#tab(tabId);
    inbound.hold();
    outbound.hold();
  };

  readonly thaw = (tabId: string): void => {
    const { inbound, outbound } = this.#tab(tabId);
    outbound.release();
    inbound.release();
  };

  /** Cuts a tab off for good, losing whatever it had on the way. */
  readonly disconnect = (tabId: string): void => {
    this.#tab(tabId).socket.disconnect();
  };

  #tab(tabId: string): Tab {
    const tab = [...this.#tabs].find(({ id }) => id === tabId);
    if (!tab) throw new Error(`No tab "${tabId}" is connected.`);
    return tab;
  }

  #isActive(userId: string): boolean {
    return [...this.#tabs].some((tab) => tab.userId === userId);
  }

  #others(sender: Tab): Tab[] {
    return [...this.#tabs].filter((tab) => tab !== sender);
  }

  #send(tabs: Iterable<Tab>, message: ServerMessage): void {
    const text = JSON.stringify(message);
    for (const { outbound, socket } of tabs)
      outbound.push(this.controls.oneWayDelay(), () => socket.send(text));
  }

  #receive(tab: Tab, text: unknown): void {
    try {
      const message = JSON.parse(asText(text)) as ClientMessage;
      if (message.type === "relay") this.#relay(tab, message.event, message.args[0]);
      else this.#send([tab], { type: "reply", id: message.id, reply: this.#answer(tab, message.request) });
    } catch (error) {
      console.warn(`The sandbox ignored a malformed message: ${errorMessage(error)}`);
    }
  }

  /** Only a package that asks for a socket has its events passed on. The server, not the sender, names the sender. */
  #relay(tab: Tab, event: string, payload: unknown): void {
    const { system, modules } = this.installation;
    const open =
      event === `system.${system.id}`
        ? system.socket
        : modules.find(({ id }) => event === `module.${id}`)?.socket;
    if (open) this.#send(this.#others(tab), { type: "relay", event, args: [payload, tab.userId] });
  }

  #answer(tab: Tab, request: Request): Reply {
    try {
      if (request.type === "write") return { result: this.#write(tab, [request.operation])[0] };
      if (request.type === "batch") return { result: this.#write(tab, request.operations) };
      if (request.type === "time") return { result: this.timers.now() };
      const pack = this.installation.packs.find(({ listing }) => listing.metadata.id === request.pack);
      return pack ? { result: pack.documents } : { error: `There is no pack "${request.pack}".` };
    } catch (error) {
      return { error: errorMessage(error) };
    }
  }

  /** Makes all of the writes, or none. */
  #write(tab: Tab, operations: Operation[]): Outcome[] {
    const { name, role } = this.database.store.get("User", tab.userId) ?? {};
    const user = { id: tab.userId, name: asText(name), role: Number(role) };
    const record = ({ action, documentName, parentUuid, data }: Operation): WriteRecord => {
      const ids = asList(data).map(({ _id }) => asText(_id));
      return { user: user.name, tab: tab.id, action, documentName, parentUuid, ids, data };
    };
    for (const operation of operations) this.controls.beforeWrite(record(operation));
    if (operations.length > 1) for (const operation of operations) this.database.check(user, operation);
    return operations.map((operation) => {
      const outcome = this.database.write(user, operation);
      this.controls.afterWrite(record(outcome));
      this.#send(this.#others(tab), { type: "write", outcome });
      return outcome;
    });
  }
}
