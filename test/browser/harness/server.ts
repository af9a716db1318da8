import type { Browser, BrowserContextOptions, Page, ViewportSize } from "@playwright/test";
import { type SandboxOptions, startSandbox } from "../../../sandbox/server";
import { DESKTOP, LITTLE_MOTION, type PagePool } from "./page-pool";
import { errorLog, type JoinOptions, joinQuery, PACKAGE_DIR, tabControls } from "../../support/server";

interface PageOptions extends JoinOptions {
  viewport?: ViewportSize;
  /** Gives the tab a new context. A test that changes the page's clock, media or routes, or turns the wheel, must ask for one. */
  context?: BrowserContextOptions;
}

export type Server = Awaited<ReturnType<typeof openServer>>;

const whenReady = (page: Page) => page.evaluate(() => sandbox.ready);

/** Starts a sandbox in this process. It has all of the server's controls, and opens tabs on it. */
export async function openServer(browser: Browser, options: SandboxOptions, pool?: PagePool) {
  const { packageDir = PACKAGE_DIR } = options;
  const start = (port = 0) => startSandbox({ port, fixedFiles: Boolean(pool), ...options, packageDir });
  const server = await start(pool?.ports.get(packageDir)).catch((error) => {
    // The port is taken if a test has two sandboxes open.
    if (error.code !== "EADDRINUSE") throw error;
    return start();
  });
  if (pool && !pool.ports.has(packageDir)) pool.ports.set(packageDir, Number(new URL(server.url).port));
  const pages: Page[] = [];
  const tabIds = new WeakMap<Page, string>();
  const errors = errorLog();
  /** Seeds each tab's dice, so that those which a test leaves unforced fall the same way each time. */
  let loads = 0;

  async function settle(page: Page) {
    await whenReady(page);
    const tabId = await page.evaluate((seed) => {
      sandbox.seedDice(seed);
      return sandbox.tabId;
    }, ++loads);
    tabIds.set(page, tabId);
    return page;
  }

  return {
    ...server,
    ...tabControls(server, (page: Page) => tabIds.get(page) ?? ""),
    ...errors,
    generation: options.generation ?? 13,
    pages,

    /** Opens a tab, in a browser context of its own, and waits for the `ready` hook. */
    async join(user: string, { initScript, context, viewport = DESKTOP, ...options }: PageOptions = {}) {
      const page =
        pool && !initScript && !context
          ? await pool.take(viewport)
          : await (await browser.newContext({ ...LITTLE_MOTION, viewport, ...context })).newPage();
      pages.push(page);
      page.on("pageerror", (error) => errors.noteError(`${user}: ${error.stack ?? error.message}`));
      page.on("console", (message) => {
        if (message.type() === "error")
          errors.noteError(`${user}: ${message.text()} (${message.location().url})`);
      });
      if (initScript) await page.addInitScript(initScript);
      await page.goto(`${server.url}/game?${joinQuery(user, { canvas: true, ...options })}`);
      return settle(page);
    },

    async reload(page: Page) {
      await page.reload();
      await settle(page);
    },

    async close() {
      await Promise.all(pages.map((page) => (pool ? pool.giveBack(page) : page.context().close())));
      await server.close();
    },
  };
}
