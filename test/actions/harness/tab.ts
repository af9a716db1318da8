import { type ClientOptions, HeadlessClient } from "../../../sandbox/headless/client";
import { retry } from "./retry";

/** A user's tab. Where a method has the name of one of Playwright's `Page`, it works the same way. */
export class Tab {
  #client: HeadlessClient;
  readonly #exposed = {};

  constructor(
    readonly options: ClientOptions,
    readonly initScript?: () => void,
  ) {}

  get id() {
    return this.#client.tabId;
  }

  /** Opens the page, or opens it afresh, and waits for the `ready` hook. */
  async load() {
    await this.close();
    this.#client = new HeadlessClient(this.options);
    this.#client.define(this.#exposed);
    if (this.initScript) await this.evaluate(this.initScript);
    await this.#client.start();
  }

  async close() {
    await this.#client?.close();
  }

  /** Runs a function in the tab. It sees the page's globals and its argument, and nothing of the test's. */
  evaluate<Result, Argument>(task: (argument: Argument) => Result, argument?: Argument) {
    return this.#client.evaluate(task, argument) as Promise<Awaited<Result>>;
  }

  waitForFunction<Argument>(condition: (argument: Argument) => unknown, argument?: Argument) {
    return retry(this.options.clock, async () => {
      if (!(await this.evaluate(condition, argument))) throw new Error(`Never true: ${condition}`);
    });
  }

  /** Lets the page call a function of the test's. It survives a reload. */
  exposeFunction(name: string, callback: (...args: never[]) => unknown) {
    this.#client.define(Object.assign(this.#exposed, { [name]: callback }));
  }

  /** The text of every notification since the page loaded, oldest first. */
  notifications(): Promise<string[]> {
    return this.evaluate(() => sandbox.notified);
  }

  /** The text of each element of the page that matches. With no styles here, hidden ones count too. */
  texts(selector: string): Promise<string[]> {
    return this.evaluate(
      (selector) =>
        [...document.querySelectorAll(selector)].map(({ textContent }) =>
          textContent.replace(/\s+/g, " ").trim(),
        ),
      selector,
    );
  }

  /** The text of each message in this user's chat log, oldest first. */
  chat(): Promise<string[]> {
    return this.texts("#sidebar .chat-message");
  }
}
