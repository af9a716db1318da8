import type { Page } from "@playwright/test";
import { beginDuel, CANDLE, importDuel, MEASURE, stack, striking } from "../../support/duel";
import { expect } from "../harness";
import { actOn, forceDice, handCard, lastMessage } from "../page-helpers";
import type { Visit } from "./tour";

type VisitWindow = (name: string, open: () => Promise<unknown>) => Promise<void>;

/** The first turn of the starter duel, with a hand in which every look of a card appears. */
export async function tourOfCards(gm: Page, visit: Visit, visitWindow: VisitWindow) {
  const bar = gm.locator("#penance-bar");
  const visitBehind = (action: string) =>
    visitWindow(action, () => bar.locator(`[data-action="${action}"]`).first().click());

  await gm.evaluate(async () => {
    await Combat.deleteDocuments(game.combats.map(({ id }) => id));
    await game.settings.set("penance", "taintExploitation", true);
  });
  await importDuel(gm);
  await stack(gm, CANDLE, "hand", ["longsword", "church/righteous-fury", "kite-shield/shield-charge"]);
  await stack(gm, MEASURE, "hand", ["dwarves/stone-skin", "dwarves/unbreakable", "warhammer/slam"]);
  await actOn(gm, "setThread", CANDLE, 6, "severed");
  await actOn(gm, "changeCounter", CANDLE, "bleed", 2);
  await beginDuel(gm);

  await bar.locator(".target", { hasText: MEASURE }).click();
  const slash = handCard(gm, "Slash");
  await expect(slash).toContainText("%");
  await slash.hover();
  await visit("the hand", bar);
  for (const action of ["overspend", "openTaint", "openPile"]) await visitBehind(action);
  await visitWindow("play a card", () => slash.click({ modifiers: ["Shift"] }));

  await forceDice(gm, striking([4, 5]));
  await slash.click();
  await visitWindow("defend", () => lastMessage(gm).locator(".prompt:has(.fa-shield-halved)").click());
  await visit("a card's message", lastMessage(gm));
  await bar.locator('[data-action="passTurn"]').click();
  await visitWindow("discard", () => gm.locator("#sidebar .prompt:has(.fa-hand-pointer)").click());
}
