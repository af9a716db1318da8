import type { ClientSocket, Host } from "../../common/host";
import { randomID } from "../../common/objects";
import type { ClientMessage, Outcome, Reply, Request, ServerMessage, Welcome } from "../../common/protocol";

type Listener = (...args: never[]) => unknown;

export interface Receivers {
  write(outcome: Outcome): unknown;
  presence(userId: string, active: boolean): void;
}

export const tabId = randomID();

let line: ClientSocket | undefined;
let receivers: Receivers | undefined;
let lastRequest = 0;
const waiting = new Map<number, (reply: Reply) => void>();
const listeners = new Map<string, Listener[]>();

/** What arrives while the tab boots, kept in order until it can be acted on. */
let held: ServerMessage[] | undefined = [];

function send(message: ClientMessage): void {
  line?.send(JSON.stringify(message));
}

function receive(message: ServerMessage): void {
  if (held) held.push(message);
  else if (message.type === "write") receivers?.write(message.outcome);
  else if (message.type === "presence") receivers?.presence(message.userId, message.active);
  else if (message.type === "reply") waiting.get(message.id)?.(message.reply);
  else if (message.type === "relay") {
    for (const listener of listeners.get(message.event) ?? []) listener(...(message.args as never[]));
  }
}

export function releaseMessages(): void {
  const messages = held ?? [];
  held = undefined;
  messages.forEach(receive);
}

export function connect(host: Host, user: string, to: Receivers): Promise<Welcome> {
  receivers = to;
  return new Promise((resolve, reject) => {
    const onMessage = (text: string): void => {
      const message = JSON.parse(text) as ServerMessage;
      if (message.type === "welcome") resolve(message.welcome);
      else receive(message);
    };
    line = host.openSocket({ user, tabId }, onMessage, reject);
  });
}

/** `use` runs as the reply arrives, so a tab's own writes keep their place among other people's. */
export function request<T>(body: Request, use: (result: unknown) => T): Promise<T> {
  releaseMessages();
  const id = ++lastRequest;
  return new Promise((resolve, reject) => {
    waiting.set(id, (reply) => {
      waiting.delete(id);
      try {
        if ("error" in reply) throw new Error(reply.error);
        resolve(use(reply.result));
      } catch (error) {
        reject(error instanceof Error ? error : new Error(String(error)));
      }
    });
    send({ type: "request", id, request: body });
  });
}

/** `game.socket`. */
export const socket = {
  get id(): string | undefined {
    return line?.id;
  },
  get connected(): boolean {
    return line?.connected ?? false;
  },
  emit(event: string, ...args: unknown[]): void {
    send({ type: "relay", event, args });
  },
  on(event: string, listener: Listener): void {
    listeners.set(event, [...(listeners.get(event) ?? []), listener]);
  },
  off(event: string, listener?: Listener): void {
    listeners.set(event, listener ? (listeners.get(event) ?? []).filter((other) => other !== listener) : []);
  },
};
