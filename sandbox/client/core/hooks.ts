import { errorMessage } from "../../common/objects";
import { views } from "./views";

type Listener = (...args: never[]) => unknown;

interface Hooked {
  hook: string;
  id: number;
  fn: Listener;
  once: boolean;
}

const events: Record<string, Hooked[]> = {};
let lastId = 0;

/** A listener that throws is reported, and the rest still run. None is awaited. */
function run(entry: Hooked, args: unknown[]): unknown {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  try {
    return entry.fn(...(args as never[]));
  } catch (error) {
    console.error(`A listener of the "${entry.hook}" hook threw.`, error);
    return undefined;
  }
}

export const Hooks = {
  events,

  on(hook: string, fn: Listener, { once = false } = {}): number {
    (events[hook] ??= []).push({ hook, id: ++lastId, fn, once });
    return lastId;
  },

  once(hook: string, fn: Listener): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, listener: Listener | number): void {
    const entries = events[hook] ?? [];
    const index = entries.findIndex(({ id, fn }) => id === listener || fn === listener);
    if (index >= 0) entries.splice(index, 1);
  },

  /** Stops at the first listener that returns false. */
  call(hook: string, ...args: unknown[]): boolean {
    return [...(events[hook] ?? [])].every((entry) => run(entry, args) !== false);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of [...(events[hook] ?? [])]) run(entry, args);
    return true;
  },

  onError(
    location: string,
    error: unknown,
    options: { msg?: string; notify?: "info" | "warn" | "error"; log?: "warn" | "error" } = {},
  ): void {
    const { msg, notify, log, ...data } = options;
    if (log) console[log](msg ?? location, error);
    if (notify) views.notify(notify, msg ?? errorMessage(error));
    Hooks.callAll("error", location, error, data);
  },
};
