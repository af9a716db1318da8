// What the browser's harness and the headless one share.

import type { Generation } from "../../sandbox/common/protocol";
import type { WorldControls } from "../../sandbox/server/open-world";

export const GENERATIONS: Generation[] = [13, 14];

export const PACKAGE_DIR = process.env.PENANCE_PACKAGE ?? "dist";

export interface JoinOptions {
  theme?: "dark" | "light";
  lang?: string;
  /** False gives Foundry's no-canvas mode. */
  canvas?: boolean;
  /** Runs in the page before anything else does, to stand in for a module for instance. */
  initScript?: () => void;
}

export function joinQuery(user: string, { theme, lang, canvas }: JoinOptions) {
  const entries = Object.entries({ user, theme, lang, canvas: canvas ? undefined : "off" });
  return new URLSearchParams(entries.filter(([, value]) => value));
}

/** The server's controls over one tab, taking the tab itself or the name that `writes` gives it. */
export function tabControls<Tab>(server: WorldControls, idOf: (tab: Tab) => string) {
  const tabId = (tab: Tab | string) => (typeof tab === "string" ? tab : idOf(tab));
  return {
    /** The name that `writes` and `onWrite` give to a tab. It changes when the tab reloads. */
    tabId,
    freeze: (tab: Tab | string) => server.freeze(tabId(tab)),
    thaw: (tab: Tab | string) => server.thaw(tabId(tab)),
    disconnect: (tab: Tab | string) => server.disconnect(tabId(tab)),
  };
}

/** The errors that tabs have thrown or logged. */
export function errorLog() {
  const errors: string[] = [];
  const allowed: (string | RegExp)[] = [];
  const isAllowed = (error: string) =>
    allowed.some((pattern) => (typeof pattern === "string" ? error.includes(pattern) : pattern.test(error)));
  return {
    noteError: (text: string) => void errors.push(text),
    /** Lets matching errors pass. Any other fails the test. */
    allowErrors: (...patterns: (string | RegExp)[]) => void allowed.push(...patterns),
    unexpectedErrors: () => errors.filter((error) => !isAllowed(error)),
  };
}
