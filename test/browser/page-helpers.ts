import type { Locator, Page } from "@playwright/test";

export * from "../support/tabs";

export const messages = (page: Page) => page.locator("#sidebar .penance-message:visible");
export const lastMessage = (page: Page) => messages(page).last();

/** The name at the head of the newest entry in the log. */
export const lastHeading = (page: Page) => page.locator("#sidebar .message-sender:visible").last();

export const notice = (page: Page, text: string | RegExp) =>
  page.locator(".notification", { hasText: text }).last();

export const showTab = (sheet: Locator, name: string) =>
  sheet.getByRole("tab", { name, exact: true }).click();

/** Types into a field and presses Enter, which saves a sheet's field and sends a window's form. */
export async function enter(field: Locator, text: string) {
  await field.fill(text);
  await field.press("Enter");
}

export const button = (within: Locator | Page, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });

export const handCard = (page: Page, name: string) =>
  page.locator("#penance-bar .hand-card", { has: page.getByText(name, { exact: true }) });

export const field = (within: Locator, name: string) => within.getByRole("spinbutton", { name, exact: true });
