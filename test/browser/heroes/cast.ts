import type { Page } from "@playwright/test";
import axe from "axe-core";
import { actor, casket, idOf, scene, token, world, worldSetting } from "../../fixtures/worlds";
import { expect, type Table } from "../harness";
import { forceDice } from "../page-helpers";

export const ability = (name: string, rank: number) => ({
  _id: idOf(name),
  name,
  type: "ability",
  system: { rank },
});

export function hero(
  name: string,
  owners: number[],
  [prowess, agility, brains, charm]: number[],
  system = {},
  items = [],
) {
  const attributes = { prowess, agility, brains, charm };
  const made = actor(
    "hero",
    name,
    owners,
    { attributes, guts: { value: prowess + agility }, ...system },
    items,
  );
  return { ...made, prototypeToken: { name, actorLink: true } };
}

/** Player1's. She has 6 Guts and 4 Desperation, and Agility and Guns give her 7 dice. */
export const roxy = (system = {}) =>
  hero("Roxy", [1], [2, 4, 2, 2], system, [ability("Guns", 3), ability("Pilot", 5)]);

/** A villain with 5 Guts, an extra with 2 whose token is unlinked, and a casket, around the given hero. */
export function cast(star: { name: string }, games = "both") {
  const actors = [
    star,
    hero("Umbra", [], [3, 2, 4, 1], { role: "villain" }, [ability("Sorcery", 2)]),
    hero("Thug", [], [1, 1, 1, 1], { role: "extra" }),
    casket("Warden"),
  ];
  const tokens = [star.name, "The Stranger", "Goon", "Warden"].map((name, index) => ({
    ...token(name, actors[index].name),
    actorLink: index < 2,
    x: 300 + 300 * index,
    y: 300,
    bar1: { attribute: "guts" },
  }));
  const stored = world(actors, { scenes: [{ ...scene(tokens), width: 1600, height: 1000, padding: 0 }] });
  return {
    ...stored,
    settings: [...stored.settings, worldSetting("games", games), worldSetting("welcomed", true)],
  };
}

/** An actor's `system` as the server holds it. */
export const saved = (table: Table, name: string) =>
  table.dump().actors.find((one) => one.name === name).system;

export const statuses = (page: Page, tokenName: string) =>
  page.evaluate((name) => [...canvas.scene.tokens.getName(name).actor.statuses], tokenName);

export const forceD6 = (page: Page, faces: string) =>
  forceDice(page, { 6: [...faces.replaceAll(" ", "")].map(Number) });

export const cards = (page: Page) => page.locator(".penance-heroes .penance-message");
export const heroWindow = (page: Page) => page.locator(".penance-window.penance-heroes");

export async function expectWarning(page: Page, text: string) {
  const warning = page.locator("#notifications .notification", { hasText: text }).first();
  await expect(warning).toBeVisible();
  // So that the next warning is not mistaken for this one.
  await page.evaluate(() => ui.notifications.clear());
}

export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run(".penance-heroes"));
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
