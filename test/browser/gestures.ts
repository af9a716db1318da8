import { expect, type Locator, type Page } from "@playwright/test";

/** A token's name, or its id where several share a name. */
export type TokenRef = string | { id: string };
export type SidebarTab =
  | "Chat"
  | "Combat"
  | "Scenes"
  | "Actors"
  | "Items"
  | "Journal"
  | "Tables"
  | "Compendia"
  | "Settings";

export function token(page: Page, ref: TokenRef): Locator {
  const board = page.locator("#board");
  if (typeof ref === "string") return board.getByRole("button", { name: ref, exact: true });
  return board.locator(`[data-token-id="${ref.id}"]`);
}

/** An open HUD may cover a neighbouring token, so the helpers close it before they reach for one. */
export async function closeHud(page: Page) {
  const hud = page.locator("#token-hud");
  if (await hud.isVisible()) await page.locator("#board").press("Escape");
  await expect(hud).toHaveCount(0);
}

export async function selectTokens(page: Page, ...refs: TokenRef[]) {
  await closeHud(page);
  await token(page, refs[0]).click();
  for (const ref of refs.slice(1)) await token(page, ref).click({ modifiers: ["Shift"] });
  for (const ref of refs) await expect(token(page, ref)).toHaveAttribute("aria-pressed", "true");
}

/** Targets these tokens and no others. Naming the one token that is already targeted clears it. */
export async function targetTokens(page: Page, ...refs: TokenRef[]) {
  await closeHud(page);
  await page.locator("#board").focus();
  for (const [index, ref] of refs.entries()) {
    await token(page, ref).hover();
    await page.keyboard.press(index === 0 ? "t" : "Shift+T");
  }
}

/** Drags a token's centre to a point in scene pixels; it snaps to the grid from there. */
export async function dragToken(page: Page, ref: TokenRef, to: { x: number; y: number }) {
  await closeHud(page);
  await token(page, ref).hover();
  const [x, y] = await page.locator("#board .scene").evaluate((scene: HTMLElement, point) => {
    const { left, top, width } = scene.getBoundingClientRect();
    const zoom = width / scene.offsetWidth;
    return [left + point.x * zoom, top + point.y * zoom];
  }, to);
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 2 });
  await page.mouse.up();
}

/** Turns a token by one side of its grid space. */
export async function turnToken(page: Page, ref: TokenRef, way: "clockwise" | "anticlockwise" = "clockwise") {
  await selectTokens(page, ref);
  await page.keyboard.press(way === "clockwise" ? "]" : "[");
}

export async function openHud(page: Page, ref: TokenRef): Promise<Locator> {
  const id = await token(page, ref).getAttribute("data-token-id");
  const hud = page.locator(`#token-hud[data-object-id="${id}"]`);
  if (await hud.isVisible()) return hud;
  await closeHud(page);
  await token(page, ref).click({ button: "right" });
  await expect(hud).toBeVisible();
  return hud;
}

export async function typeInBar(page: Page, ref: TokenRef, text: string, bar: "bar1" | "bar2" = "bar1") {
  const input = (await openHud(page, ref)).locator(`input[name=${bar}]`);
  await input.fill(text);
  await input.press("Enter");
}

export async function openTab(page: Page, name: SidebarTab): Promise<Locator> {
  await page.locator("#sidebar-tabs").getByRole("tab", { name, exact: true }).click();
  return page.locator("#sidebar").getByRole("tabpanel", { name, exact: true });
}

export async function sidebarEntry(page: Page, tab: SidebarTab, name: string): Promise<Locator> {
  return (await openTab(page, tab)).getByRole("button", { name, exact: true });
}

async function shownWindow(page: Page, id: string): Promise<Locator> {
  const window = page.locator(`[id="${id}"]`);
  await expect(window).toBeVisible();
  return window;
}

/** Opens an actor's sheet from the sidebar, and goes back to the chat. */
export async function openActorSheet(page: Page, name: string): Promise<Locator> {
  await (await sidebarEntry(page, "Actors", name)).click();
  await openTab(page, "Chat");
  return shownWindow(page, await page.evaluate((name) => game.actors.getName(name).sheet.id, name));
}

export async function openTokenSheet(page: Page, ref: TokenRef): Promise<Locator> {
  await closeHud(page);
  await token(page, ref).dblclick();
  const id = await token(page, ref).getAttribute("data-token-id");
  return shownWindow(page, await page.evaluate((id) => canvas.tokens.get(id).actor.sheet.id, id));
}

export async function closeWindow(window: Locator) {
  await window.getByRole("button", { name: "Close Window" }).click();
  await expect(window).toHaveCount(0);
}

/** Drags an entry of the sidebar onto a sheet, the map or a hotbar slot. */
export async function dragEntry(page: Page, tab: SidebarTab, name: string, onto: Locator) {
  await (await sidebarEntry(page, tab, name)).dragTo(onto);
}

export async function chooseFromMenu(target: Locator, label: string | RegExp) {
  await target.click({ button: "right" });
  await target.page().getByRole("menuitem", { name: label }).click();
}

export async function sendChat(page: Page, text: string) {
  const input = (await openTab(page, "Chat")).getByRole("textbox", { name: "Chat message" });
  await input.fill(text);
  await input.press("Enter");
}

export async function setRollMode(page: Page, mode: "public" | "gm" | "blind" | "self") {
  const picker = (await openTab(page, "Chat")).getByRole("combobox", { name: "Roll mode" });
  // The values are `publicroll` and so on in v13, and `public` and so on in v14.
  await picker.selectOption(await picker.locator(`option[value^=${mode}]`).getAttribute("value"));
}

export async function setTheme(page: Page, theme: "dark" | "light") {
  const themed = page.locator(`body.theme-${theme}`);
  if ((await themed.count()) === 0) await page.getByRole("button", { name: "Switch theme" }).click();
  await expect(themed).toBeVisible();
}

export async function addToCombat(page: Page, ...refs: TokenRef[]) {
  await selectTokens(page, ...refs);
  const toggle = (await openHud(page, refs[0])).getByRole("button", { name: "Toggle Combat State" });
  await toggle.click();
  await expect(toggle).toHaveAttribute("aria-pressed", "true");
  await closeHud(page);
}

type CombatControl =
  | "Roll All"
  | "Begin Combat"
  | "Next Turn"
  | "Previous Turn"
  | "Next Round"
  | "End Combat";

/** Presses a button of the combat tracker, and waits for the tracker to finish with it. */
export async function pressInCombat(page: Page, name: CombatControl) {
  const tracker = await openTab(page, "Combat");
  await tracker.getByRole("button", { name, exact: true }).click();
  if (name === "End Combat") await page.getByRole("dialog").getByRole("button", { name: "Yes" }).click();
  await expect(tracker).not.toHaveAttribute("aria-busy", "true");
}

export async function nextTurn(page: Page) {
  await pressInCombat(page, "Next Turn");
}
