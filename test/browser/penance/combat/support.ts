import type { Locator, Page } from "@playwright/test";
import { COLUMN } from "../../../fixtures/battlefield";
import { expect } from "../../harness";
import { forceDice, showTab } from "../../page-helpers";
import { closeWindow, dragToken, openActorSheet, openTab } from "../../gestures";

export * from "../../../fixtures/battlefield";
export * from "../../../support/combat";

export const dragToRow = (page: Page, name: string, row: number) =>
  dragToken(page, name, { x: COLUMN + 58, y: row * 100 + 50 });

export async function openCombatTab(page: Page, name: string) {
  const sheet = await openActorSheet(page, name);
  await showTab(sheet, "Combat");
  return sheet;
}

export const attackDialog = (page: Page) => page.locator(".penance-attack");
export const attackButton = (page: Page) => attackDialog(page).getByRole("button", { name: /^Attack/ });

/** Opens an attack from its sheet, and clears the sheet off the map. */
export async function openAttack(page: Page, name: string, weapon = "Blade") {
  const sheet = await openCombatTab(page, name);
  await sheet.getByRole("button", { name: `Attack with ${weapon}` }).click();
  await expect(attackDialog(page)).toBeVisible();
  await page.evaluate((name) => game.actors.getName(name).sheet.close(), name);
  return attackDialog(page);
}

/** Aims at the chassis, so that the faces are the attack dice and then the defence dice. */
export async function strike(page: Page, faces: number[]) {
  await attackDialog(page).getByLabel("Aim at").selectOption("Chassis");
  await forceDice(page, { 6: faces });
  await attackButton(page).click();
  await expect(attackDialog(page)).toHaveCount(0);
}

export const closeAttack = (page: Page) => closeWindow(attackDialog(page));

export const numberIn = (dialog: Locator, name: string) =>
  dialog.locator(".attack-number").filter({ has: dialog.page().getByText(name, { exact: true }) });
export const chanceIn = (dialog: Locator, name: string) =>
  dialog
    .locator(".chance")
    .filter({ has: dialog.page().getByText(name, { exact: true }) })
    .locator(".fraction");

export async function lastAttackMessage(page: Page) {
  const chat = await openTab(page, "Chat");
  return chat.locator(".penance-message", { has: page.locator(".attack-report") }).last();
}

export const letThrough = (page: Page) => page.getByRole("button", { name: "Let it through" }).click();
