import type { Browser, BrowserContextOptions, Page } from "@playwright/test";
import { type SandboxOptions, startSandbox } from "../../../sandbox/server";

export interface JoinOptions {
  theme?: "dark" | "light";
  lang?: string;
  /** False gives Foundry's no-canvas mode. */
  canvas?: boolean;
  /** Runs in the page before anything else does, to stand in for a module for instance. */
  initScript?: () => void;
  context?: BrowserContextOptions;
}

export type Table = Awaited<ReturnType<typeof openTable>>;

const whenReady = (page: Page) => page.evaluate(() => sandbox.ready);

/** Starts a sandbox in this process. It has all of the server's controls, and opens tabs on it. */
export async function openTable(
  browser: Browser,
  options: SandboxOptions,
  defaults: BrowserContextOptions = {},
) {
  const server = await startSandbox({ packageDir: process.env.PENANCE_PACKAGE ?? "dist", ...options });
  const pages: Page[] = [];
  const tabIds = new WeakMap<Page, string>();
  const errors: string[] = [];
  const expected: (string | RegExp)[] = [];

  const tabId = (tab: Page | string) => (typeof tab === "string" ? tab : (tabIds.get(tab) ?? ""));

  async function settle(page: Page) {
    await whenReady(page);
    tabIds.set(page, await page.evaluate(() => sandbox.tabId));
    return page;
  }

  return {
    ...server,
    generation: options.generation ?? 13,
    pages,

    /** Opens a tab, in a browser context of its own, and waits for the `ready` hook. */
    async join(user: string, { theme, lang, canvas = true, initScript, context }: JoinOptions = {}) {
      const page = await (await browser.newContext({ ...defaults, ...context })).newPage();
      pages.push(page);
      page.on("pageerror", (error) => errors.push(`${user}: ${error.stack ?? error.message}`));
      page.on("console", (message) => {
        if (message.type() === "error") errors.push(`${user}: ${message.text()} (${message.location().url})`);
      });
      if (initScript) await page.addInitScript(initScript);
      const query = Object.entries({ user, theme, lang, canvas: canvas ? undefined : "off" }).filter(
        ([, value]) => value,
      );
      await page.goto(`${server.url}/game?${new URLSearchParams(query as string[][])}`);
      return settle(page);
    },

    async reload(page: Page) {
      await page.reload();
      await settle(page);
    },

    /** The name that `writes` and `onWrite` give to a page. It changes when the page reloads. */
    tabId,
    freeze: (tab: Page | string) => server.freeze(tabId(tab)),
    thaw: (tab: Page | string) => server.thaw(tabId(tab)),
    disconnect: (tab: Page | string) => server.disconnect(tabId(tab)),

    /** Lets matching page errors and console errors pass. Any other fails the test. */
    allowErrors(...patterns: (string | RegExp)[]) {
      expected.push(...patterns);
    },

    unexpectedErrors: () =>
      errors.filter(
        (error) =>
          !expected.some((pattern) =>
            typeof pattern === "string" ? error.includes(pattern) : pattern.test(error),
          ),
      ),

    async close() {
      await Promise.all(pages.map((page) => page.context().close()));
      await server.close();
    },
  };
}
