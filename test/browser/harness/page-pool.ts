import type { Browser, BrowserContextOptions, Page } from "@playwright/test";

/** Animations cost time, and a test of one asks for it. */
export const LITTLE_MOTION: BrowserContextOptions = { reducedMotion: "reduce" };

/** Has a lent page painted until it next loads, as a screenshot or a check of its colours needs. */
export async function paint(page: Page) {
  await page.evaluate(() => void (document.adoptedStyleSheets = []));
}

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
    const page = this.#spare.pop() ?? (await this.#open());
    this.#lent.add(page);
    return page;
  }

  async #open() {
    const context = await this.browser.newContext(LITTLE_MOTION);
    // A clear page is laid out and takes clicks as ever, but is not painted, which is slow with no GPU.
    await context.addInitScript(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(":root { opacity: 0 }");
      document.adoptedStyleSheets = [sheet];
    });
    return context.newPage();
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
