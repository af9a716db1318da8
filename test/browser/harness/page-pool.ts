import type { Browser, BrowserContextOptions, CDPSession, Page, ViewportSize } from "@playwright/test";
import { keepCompiledTemplates, TEMPLATE_KEY } from "./compiled-templates";

export const DESKTOP = { width: 1440, height: 900 };
export const LAPTOP = { width: 1366, height: 768 };

/** Animations cost time, and a test of one asks for it. */
export const LITTLE_MOTION: BrowserContextOptions = { reducedMotion: "reduce" };

/** With no GPU, pixels are a tenth of a test's cost. A page is laid out whole, and takes clicks and screenshots as ever. */
const ON_SCREEN = { x: 0, y: 0, width: 16, height: 16, scale: 1 };

/**
 * Pages that earlier tests have finished with, each in a browser context of its own. One that has run
 * the scripts before loads in half the time of a new one.
 */
export class PagePool {
  readonly #spare: Page[] = [];
  readonly #lent = new Set<Page>();
  readonly #sessions = new WeakMap<Page, CDPSession>();
  /** Pages keep files by their address, so each test's sandbox asks for the port that last served its package. */
  readonly ports = new Map<string, number>();

  constructor(private readonly browser: Browser) {}

  async take(viewport: ViewportSize): Promise<Page> {
    const page = this.#spare.pop() ?? (await this.#open());
    this.#lent.add(page);
    await page.setViewportSize(viewport);
    await this.#sessions.get(page).send("Emulation.setDeviceMetricsOverride", {
      ...viewport,
      deviceScaleFactor: 1,
      mobile: false,
      viewport: ON_SCREEN,
    });
    return page;
  }

  async #open() {
    const context = await this.browser.newContext(LITTLE_MOTION);
    await context.addInitScript(keepCompiledTemplates, TEMPLATE_KEY);
    const page = await context.newPage();
    this.#sessions.set(page, await context.newCDPSession(page));
    page.mouse.wheel = () =>
      Promise.reject(new Error("The wheel reaches only what is drawn. Join with a `context`."));
    return page;
  }

  /** Closes a page, unless it can be lent again as good as new. */
  async giveBack(page: Page) {
    if (!this.#lent.delete(page) || page.isClosed()) return page.context().close();
    page.removeAllListeners();
    await page.evaluate((kept) => {
      for (const key of Object.keys(localStorage)) if (!key.startsWith(kept)) localStorage.removeItem(key);
      sessionStorage.clear();
    }, TEMPLATE_KEY);
    await page.goto("about:blank");
    await page.mouse.move(0, 0);
    this.#spare.push(page);
  }
}
