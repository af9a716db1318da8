import type { Locator, Page } from "@playwright/test";
import { expect, type Server } from "../harness";
import { button } from "../page-helpers";
import { writesOf } from "../../support/actions";

/** Opens a sheet where that is only the way to what is under test. */
export async function sheetOf(page: Page, name: string): Promise<Locator> {
  const id = await page.evaluate(
    async (name) => (await game.actors.getName(name).sheet.render({ force: true })).id,
    name,
  );
  return page.locator(`[id="${id}"]`);
}

/** Presses a button, and gives the window that it opens. */
export async function windowFrom(within: Locator, name: string): Promise<Locator> {
  await button(within, name).click();
  return within.page().locator(".penance-window:not(.penance-mission)");
}

export async function openMissions(page: Page): Promise<Locator> {
  await button(page.locator("#scene-controls"), "Missions").click();
  return page.locator("#penance-mission");
}

export const crewRow = (missions: Locator, pilot: string) =>
  missions.locator(".crew-row", { hasText: pilot });

export const chooseOrder = (missions: Locator, name: string) =>
  missions.getByRole("radio", { name, exact: true }).check();

export const drawnFinger = (window: Locator, thread: number) =>
  window.locator(`.finger[data-thread="${thread}"] text`);

export const chances = (window: Locator) => window.locator(".chance .percent");

export const threadOf = (page: Page, casket: string, number: number) =>
  page.evaluate(
    ({ casket, number }) => {
      const { state, fibre } = game.actors
        .getName(casket)
        .itemTypes.thread.find(({ system }) => system.number === number).system;
      return { state, fibre };
    },
    { casket, number },
  );

/** The window gives the reason, and its button does nothing. */
export async function expectRefusal(window: Locator, reason: string) {
  await expect(window.getByRole("status")).toContainText(reason);
  await expect(window.locator('[type="submit"]')).toBeDisabled();
}

/** Nothing is written to an actor or the chat while `run` goes on. */
export async function expectNoCost(server: Server, run: () => Promise<unknown>) {
  expect(await writesOf(server, run)).toEqual([]);
}

/** The centre of the hex that lies so many hexes due north of a token. */
export const northOf = (page: Page, name: string, hexes: number) =>
  page.evaluate(
    ({ name, hexes }) => {
      const { x, y } = game.scenes.active.tokens.getName(name).getCenterPoint();
      return { x, y: y - hexes * game.scenes.active.grid.size };
    },
    { name, hexes },
  );
