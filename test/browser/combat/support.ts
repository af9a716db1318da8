import type { Locator, Page } from "@playwright/test";
import { actor, casket, idOf, scene, tenThreads, uuidOf, world } from "../../fixtures/worlds";
import { expect } from "../harness";
import { forceDice, showTab } from "../page-helpers";
import { closeWindow, dragToken, openActorSheet, openTab } from "../table-actions";

export function weapon(name: string, system: object = {}) {
  const blade = { kind: "attack", hand: "right", cost: 2, damage: 4, range: 1 };
  return { _id: idOf(name), name, type: "weapon", system: { ...blade, ...system } };
}

/** "Pilot1" in "Casket1", a Warden with a Blade, both Player1's, and so on. */
export function armedCrew(number: number, system: object = {}, weapons = [weapon("Blade")]) {
  const name = `Casket${number}`;
  return [
    casket(name, [number], system, [...tenThreads(), ...weapons]),
    actor("pilot", `Pilot${number}`, [number], { casket: uuidOf(name) }),
  ];
}

export const SOUTH = 0;
export const NORTH = 180;

/** The fights here run up and down one column of flat-topped hexes, each 100 pixels high. */
const COLUMN = 606;

export function placed(name: string, row: number, rotation: number, rest: object = {}) {
  const place = { x: COLUMN, y: row * 100, rotation };
  return { _id: idOf(name), name, actorId: idOf(name), actorLink: true, ...place, ...rest };
}

export function battlefield(actors: object[], tokens: object[], rest: object = {}) {
  const map = { width: 1400, height: 1000, padding: 0, grid: { type: 4, size: 100, distance: 1 } };
  return world(actors, { scenes: [{ ...scene(tokens), ...map }], ...rest });
}

/** A combat that has not begun, of these tokens with these initiatives. */
export function encounter(initiatives: Record<string, number | null>) {
  const combatants = Object.entries(initiatives).map(([name, initiative]) => {
    const id = idOf(name);
    return { _id: id, tokenId: id, actorId: id, sceneId: idOf("Field"), initiative };
  });
  return { combats: [{ _id: idOf("Fight"), active: true, combatants }] };
}

export const dragToRow = (page: Page, name: string, row: number) =>
  dragToken(page, name, { x: COLUMN + 58, y: row * 100 + 50 });

export const poseOf = (page: Page, name: string) =>
  page.evaluate((name) => {
    const { y, rotation } = game.scenes.active.tokens.getName(name);
    return { row: y / 100, rotation };
  }, name);

/** The round, and whose turn it is. */
export const turnNow = (page: Page) =>
  page.evaluate(() => `${game.combat.round} ${game.combat.combatant?.name}`);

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

export async function lastAttackCard(page: Page) {
  const chat = await openTab(page, "Chat");
  return chat.locator(".penance-message", { has: page.locator(".attack-report") }).last();
}

export const letThrough = (page: Page) => page.getByRole("button", { name: "Let it through" }).click();

/** Whom each event of a type on the cards was about, in order. */
export const eventsOf = (page: Page, type: string): Promise<string[]> =>
  page.evaluate(
    (type) =>
      game.messages.contents
        .flatMap(({ system }) => system.events ?? [])
        .filter((event) => event.type === type)
        .map(({ actor }) => fromUuidSync(actor).name),
    type,
  );
