import { format } from "node:util";
import { runInContext } from "node:vm";
import type { HeadlessHost } from "../common/host";
import { HEADLESS_SCRIPT } from "../server/build";
import type { Hub } from "../server/hub";
import type { Clock } from "./clock";
import { createPageContext, type PageContext } from "./context";
import { compiled, compiledModule, compiledTemplate, fetchFile, servedFile } from "./files";
import { LocalSocket } from "./socket";
import { TabTimers } from "./timers";

const PAGE = "http://localhost/game";

export interface ClientOptions {
  hub: Hub;
  clock: Clock;
  /** Maps the start of a path to the folder that is served there. The last is `/`, the sandbox's build. */
  folders: Map<string, string>;
  /** As in the address of `/game`. */
  query: URLSearchParams;
  /** Stands in for `Math.random`. */
  random: () => number;
  /** Hears of whatever is thrown and not caught, or logged as an error. */
  onError: (text: string) => void;
}

interface Module {
  exports: unknown;
}
type ModuleWrapper = (module: Module, require: (specifier: string) => unknown) => void;

/** One load of the sandbox's page, in Node. It runs the same client and the same package as a browser does. */
export class HeadlessClient {
  readonly #context: PageContext;
  readonly #timers: TabTimers;
  readonly #unanswered = new Set<(error: Error) => void>();
  /** By address, as in a browser, where a query string makes another module of the same file. */
  readonly #modules = new Map<string, Module>();
  #socket: LocalSocket | undefined;
  #closed = false;

  constructor(readonly options: ClientOptions) {
    const { clock, folders, query, random, onError } = options;
    this.#context = createPageContext(`${PAGE}?${query}`, onError);
    this.#timers = new TabTimers(clock, (error) => {
      onError(format(error));
    });
    const { global } = this.#context;
    global.Math.random = random;
    this.define({
      ...this.#timers.globals(),
      fetch: (address: string) => fetchFile(servedFile(folders, address), global.JSON.parse),
    });
  }

  /** Names this client to the hub, once it has started. */
  get tabId(): string {
    return this.#socket?.id ?? "";
  }

  /** Adds globals to the page. */
  define(globals: object): void {
    Object.assign(this.#context.global, globals);
  }

  /** Resolves after the `ready` hook. */
  async start(): Promise<void> {
    const { hub, folders } = this.options;
    const host: HeadlessHost = {
      openSocket: (credentials, onMessage) => {
        if (!hub.findUser(credentials.user)) throw new Error("The sandbox has no such user.");
        return (this.#socket = new LocalSocket(hub, this.#timers, credentials, onMessage));
      },
      importScript: (path) => Promise.resolve(this.#require(new URL(path, PAGE))),
      precompiled: (text, options) =>
        compiledTemplate(text, options).runInContext(this.#context.global) as TemplateSpecification,
      addStyles: () => Promise.resolve(),
    };
    const script = compiled(servedFile(folders, `/${HEADLESS_SCRIPT}`), "client.start");
    const start = script.runInContext(this.#context.global) as (host: HeadlessHost) => Promise<void>;
    await this.#whileOpen(start(host));
  }

  /** Runs a function's text in the page, so it sees none of its own scope. The result comes back as JSON would. */
  async evaluate(task: (argument: never) => unknown, argument?: unknown): Promise<unknown> {
    if (this.#closed) throw new Error("The tab is closed.");
    const { global } = this.#context;
    const inPage = runInContext(`async (argument) => (${task.toString()})(argument)`, global) as (
      argument: unknown,
    ) => Promise<unknown>;
    const result = await this.#whileOpen(inPage(global.structuredClone(argument)));
    return (JSON.parse(JSON.stringify({ result })) as { result?: unknown }).result;
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    this.#timers.stop();
    this.#socket?.disconnect();
    for (const reject of this.#unanswered) reject(new Error("The tab was closed."));
    await this.#context.close();
  }

  /** Runs a module once for this page, and gives its exports. */
  #require(address: URL): unknown {
    const known = this.#modules.get(address.href);
    if (known) return known.exports;
    const script = compiledModule(servedFile(this.options.folders, address.href));
    const module: Module = { exports: {} };
    this.#modules.set(address.href, module);
    const run = script.runInContext(this.#context.global) as ModuleWrapper;
    run(module, (specifier) => this.#require(new URL(specifier, address)));
    return module.exports;
  }

  #whileOpen<T>(work: Promise<T>): Promise<T> {
    const cutShort = new Promise<T>((resolve, reject) => {
      this.#unanswered.add(reject);
      void work.then(resolve, reject).then(() => this.#unanswered.delete(reject));
    });
    return this.options.clock.runUntil(cutShort);
  }
}
