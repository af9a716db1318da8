import type { Page } from "@playwright/test";
import { violationsIn } from "../axe";
import { expect, type Server } from "../harness";
import { forceDice } from "../page-helpers";

export * from "../../fixtures/heroes";

/** An actor's `system` as the server holds it. */
export const saved = (server: Server, name: string) =>
  server.dump().actors.find((one) => one.name === name).system;

export const statuses = (page: Page, tokenName: string) =>
  page.evaluate((name) => [...canvas.scene.tokens.getName(name).actor.statuses], tokenName);

export const forceD6 = (page: Page, faces: string) =>
  forceDice(page, { 6: [...faces.replaceAll(" ", "")].map(Number) });

export const messages = (page: Page) => page.locator("#sidebar .penance-heroes .penance-message");
export const heroWindow = (page: Page) => page.locator(".penance-window.penance-heroes");

export async function expectWarning(page: Page, text: string) {
  const warning = page.locator("#notifications .notification", { hasText: text }).first();
  await expect(warning).toBeVisible();
  // So that the next warning is not mistaken for this one.
  await page.evaluate(() => ui.notifications.clear());
}

export async function expectAccessible(page: Page) {
  expect(await violationsIn(page.locator(".penance-heroes"))).toEqual([]);
}
