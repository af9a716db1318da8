import type { Page } from "@playwright/test";
import { importScenario, stackBehaviour } from "../../../support/scenarios";
import { expect, LAPTOP, test } from "../../harness";
import { button, forceDice, messages } from "../../page-helpers";

const SAINT = "The Iron Saint";
const bar = (page: Page) => page.locator("#penance-bar");
const scoreboard = (page: Page) => page.locator(".scoreboard");

const wound = (gm: Page, amount: number) =>
  gm.evaluate(
    async ([name, amount]) =>
      void (await game.penance.applyDamage(game.scenes.active.tokens.getName(name), amount)),
    [SAINT, amount],
  );

test.use({ world: "empty" });

test("the GM only confirms a round of the boss fight, and a player sees it through to victory", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster", { viewport: LAPTOP });
  await importScenario(gm, SAINT);
  await stackBehaviour(gm, SAINT, ["Righteous Advance", "Zealous Strike", "Martyrdom Protocol"]);
  const player = await server.join("Player1", { viewport: LAPTOP });
  await button(gm, "Begin").dblclick();
  await expect(scoreboard(player)).toContainText(/40\/40\s+Round 1/);

  await test.step("the crew passes, and its commander gives an order", async () => {
    for (const name of await gm.evaluate(() => game.combat.turns.slice(0, 3).map(({ name }) => name))) {
      await expect(bar(player).locator(".on-turn .unit-name")).toHaveText(name);
      await expect(messages(player).last()).toContainText("The turn begins");
      if (name === "Final Amen") {
        await button(bar(player), /^Hold/).click();
        await expect(messages(player).last()).toContainText("Orders Penitent Squad to hold");
      }
      await button(bar(player), "End turn").click();
    }
    await expect(bar(gm).locator(".plan")).toContainText("Order: Hold");
    await button(bar(gm), "Do it").click();
  });

  await test.step("she plays her three cards, and the round waits for the player's answer", async () => {
    await expect(bar(gm).locator(".plan-step")).toHaveText([
      /Righteous Advance\s+Move 4 hexes/,
      /Zealous Strike.*Attack/s,
      /Martyrdom Protocol/,
    ]);
    await forceDice(gm, { 6: [4, 4, 4] });
    await button(bar(gm), "Do it").press("Enter");
    await expect(bar(player).locator(".owed")).toContainText(`A hit from ${SAINT}`);
    await expect(bar(gm).locator(".plan")).toContainText("Waiting for");
    await button(bar(player).locator(".owed"), "Apply the hit").click();
    await expect(scoreboard(player)).toContainText("Round 2");
  });

  await test.step("she falls, rises, and falls", async () => {
    await wound(gm, 40);
    await expect(scoreboard(player)).toContainText("15/40");
    await expect(messages(player).filter({ hasText: "Absolution Denied" })).toHaveCount(1);
    await wound(gm, 15);
    await expect(scoreboard(player)).toContainText("Victory");
    await expect(messages(player).last()).toContainText("500 Credits");
  });
});
