import type { Locator, Page } from "@playwright/test";

/** The next faces of each size of die, in this tab. */
export const forceDice = (page: Page, dice: Record<number, number[]>) =>
  page.evaluate((dice) => sandbox.forceDice(dice), dice);

export const cards = (page: Page) => page.locator("#sidebar .penance-card:visible");
export const lastCard = (page: Page) => cards(page).last();

export const notice = (page: Page, text: string | RegExp) =>
  page.locator(".notification", { hasText: text }).last();

/** A value of a world actor's `system`, by its dotted path. */
export const systemOf = (page: Page, name: string, path: string) =>
  page.evaluate(
    ([name, path]) => foundry.utils.getProperty(game.actors.getName(name).system, path),
    [name, path],
  );

/** Calls `game.penance` on the actor with this name, and gives the action's id. */
export const actOn = (page: Page, call: string, name: string, ...args: unknown[]): Promise<string> =>
  page.evaluate(
    async ({ call, name, args }) => (await game.penance[call](game.actors.getName(name), ...args)).id,
    { call, name, args },
  );

export const showTab = (sheet: Locator, name: string) =>
  sheet.getByRole("tab", { name, exact: true }).click();

/** Types into a field and presses Enter, which saves a sheet's field and sends a window's form. */
export async function enter(field: Locator, text: string) {
  await field.fill(text);
  await field.press("Enter");
}

export const button = (within: Locator | Page, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });

export const field = (within: Locator, name: string) => within.getByRole("spinbutton", { name, exact: true });

/** The d6 that snaps each of these threads, and the d10 that names it. */
export const snapping = (...threads: number[]) => ({ 6: threads.map(() => 5), 10: threads });
