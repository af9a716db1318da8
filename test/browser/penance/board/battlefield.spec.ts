import type { Page } from "@playwright/test";
import { armedCrew, battlefield, encounter, weapon } from "../../../fixtures/battlefield";
import { BACK, hexOfToken, onHex, paint, regionNames, withHand } from "../../../fixtures/terrain";
import { casket } from "../../../fixtures/worlds";
import { violationsIn } from "../../axe";
import { expect, LAPTOP, test } from "../../harness";
import { button, forceDice, handCard, lastMessage } from "../../page-helpers";

const bar = (page: Page) => page.locator("#penance-bar");
const lit = (page: Page) => page.locator("[data-highlight] > *");

test.use({
  world: battlefield(
    [...armedCrew(1, withHand("druids-tome/vine-wall"), [weapon("Bow", { range: 8 })]), casket("Reaver")],
    [onHex("Casket1", 6, 0), onHex("Reaver", 7, 0, BACK)],
    encounter({ Casket1: 9, Reaver: 5 }),
  ),
});

test("a player shoves an enemy into lava and walls it off, by clicking", async ({ server }) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  const player = await server.join("Player1", { viewport: LAPTOP });
  await paint(gm, "9,0", { terrain: "lava" });
  await gm.evaluate(async () => void (await game.combat.startCombat()));
  await expect(bar(player).locator(".turn")).toHaveText("Your turn");

  await button(bar(player), "Reaver, 1 hex away").click();
  await expect(lit(player).first()).toBeAttached();
  const shove = button(bar(player), /^Shove 2 SP/);
  await shove.hover();
  await expect(shove).toHaveAccessibleDescription(/At the second hex: It lands in the lava/);
  await expect(lit(player)).toHaveCount(2);
  await forceDice(player, { 6: [6, 1] });
  await shove.dblclick();
  await expect(lastMessage(player)).toContainText("Pushed 2 hexes");
  await expect.poll(() => hexOfToken(gm, "Reaver")).toBe("9,0");

  await handCard(player, "Vine Wall").click();
  const picker = player.locator(".penance-hex-picker");
  await expect(picker).toContainText("No hex is chosen yet.");
  for (const key of ["7,0", "8,0"]) await picker.locator(`[data-key="${key}"]`).click();
  await expect(picker.locator('[data-key="9,0"] input')).toHaveCount(0);
  expect(await violationsIn(picker)).toEqual([]);
  await button(picker, "Use it there").dblclick();
  await expect(picker).toHaveCount(0);
  await expect(lastMessage(player)).toContainText("Wall: 2 hexes");
  await expect.poll(() => regionNames(gm)).toEqual(["Lava", "Wall"]);
});
