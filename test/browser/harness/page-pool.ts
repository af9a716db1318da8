import type { Browser, BrowserContextOptions, Page } from "@playwright/test";

/** Animations cost time, and a test of one asks for it. */
export const LITTLE_MOTION: BrowserContextOptions = { reducedMotion: "reduce" };

/**
 * Pages that earlier tests have finished with, each in a browser context of its own. One that has run
 * the scripts before loads in half the time of a new one.
 */
export class PagePool {
  readonly #spare: Page[] = [];
  readonly #lent = new Set<Page>();
  /** Compiled scripts are kept by their address, so each test's sandbox asks for the last one's port. */
  port = 0;

  constructor(private readonly browser: Browser) {}

  async take(): Promise<Page> {
    const page = this.#spare.pop() ?? (await (await this.browser.newContext(LITTLE_MOTION)).newPage());
    this.#lent.add(page);
    return page;
  }

  /** Closes a page, unless it can be lent again as good as new. */
  async giveBack(page: Page) {
    if (!this.#lent.delete(page) || page.isClosed()) return page.context().close();
    page.removeAllListeners();
    await page.evaluate(() => {
      localStorage.clear();
      sessionStorage.clear();
    });
    await page.goto("about:blank");
    await page.mouse.move(0, 0);
    this.#spare.push(page);
  }
}
