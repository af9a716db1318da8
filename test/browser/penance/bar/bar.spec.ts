import type { Page } from "@playwright/test";
import { actor, casket, tenThreads } from "../../../fixtures/worlds";
import { token } from "../../gestures";
import { expect, LAPTOP, test } from "../../harness";
import { actOn, button, forceDice, lastMessage, notice, systemOf } from "../../page-helpers";
import {
  armedCrew,
  attackDialog,
  battlefield,
  encounter,
  NORTH,
  placed,
  poseOf,
  SOUTH,
  turnNow,
  weapon,
} from "../combat/support";

const MARKUP = "<img src=x onerror=alert(1)>";
const bar = (page: Page) => page.locator("#penance-bar");
const owed = (page: Page) => bar(page).locator(".owed");

test.use({
  world: battlefield(
    [
      ...armedCrew(1),
      ...armedCrew(2),
      casket("Reaver", [], {}, [...tenThreads(), weapon("Flail")]),
      actor("support", "Levy", [], { hp: { value: 10, max: 10 } }),
      actor("support", "Lurker", [], { hp: { value: 10, max: 10 } }),
    ],
    [
      placed("Casket2", 2, SOUTH),
      placed("Casket1", 3, SOUTH),
      placed("Reaver", 4, NORTH),
      placed("Lurker", 5, NORTH, { hidden: true }),
      placed("Levy", 6, NORTH, { actorLink: false, name: MARKUP }),
    ],
    encounter({ Casket1: 9, Reaver: 5, Casket2: 1 }),
  ),
});

test("a round is played from the bar: an attack is two clicks, and a hit is changed without typing", async ({
  server,
}) => {
  const [gm, player] = await Promise.all(
    ["Gamemaster", "Player1"].map((user) => server.join(user, { viewport: LAPTOP })),
  );
  await gm.evaluate(async () => void (await game.combat.startCombat()));
  await expect(bar(player).locator(".turn")).toHaveText("Your turn");
  await expect(bar(player).locator(".target-name")).toHaveText(["Reaver", MARKUP]);

  // 3 + 3 hits the chassis, and none of the four defence dice blocks.
  const fourDamage = { 6: [3, 3, 4, 3, 3, 3, 3] };
  const blade = button(bar(player), /^Blade/);
  await forceDice(player, fourDamage);
  await button(bar(player), "Reaver, 1 hex away").click();
  await expect(blade).toContainText("2 SP 58.3% to hit");
  await blade.click();
  await expect(lastMessage(player)).toContainText("Blade against Reaver");
  await expect(bar(player).getByRole("meter", { name: "SP" })).toHaveAttribute("aria-valuenow", "3");
  await expect(owed(gm)).toContainText("Reaver · A hit from Casket1 4 damage");
  await expect(owed(player)).toHaveCount(0);

  await button(owed(gm), "Change the hit").click();
  const change = gm.locator(".penance-change-hit");
  for (const step of ["Half", "More", "More", "Less"]) await button(change, step).click();
  await change.getByLabel("Target").selectOption({ label: MARKUP });
  await button(change, "Apply the hit").click();
  await expect(lastMessage(player)).toContainText("3 damage in place of 4. It was meant for Reaver.");
  await expect(owed(gm)).toHaveCount(0);

  await button(bar(player), `${MARKUP}, 3 hexes away`).click();
  await expect(blade).toContainText("Out of range");
  await expect(blade).toHaveAccessibleDescription(/the target is 3 hexes away, and this attack reaches 1/);
  await button(bar(player), "Vent, 2 SP").click();
  await expect(notice(player, "Casket1 has no Heat to vent.")).toBeVisible();
  await button(bar(player), "End turn").dblclick();
  await expect(bar(player).locator(".turn")).toHaveText("Now: Reaver");
  await expect.poll(() => turnNow(gm)).toBe("1 Reaver");

  // The GM has selected nothing, so their bar follows the turn.
  await expect(bar(gm).locator(".turn")).toHaveText("Your turn");
  await forceDice(gm, fourDamage);
  await button(bar(gm), "Casket1, 1 hex away").click();
  await button(bar(gm), /^Flail/).click();
  await expect(owed(player).locator("summary")).toHaveText("You must 1");
  for (const name of ["Casket1", "Reaver"]) await token(player, name).click({ trial: true });
  await button(owed(player), "Apply the hit").click();
  await expect(player.locator("#penance-party .crew").first()).toContainText("40/44 HP");

  // The Reaver's target is no target for the unit whose turn is next.
  await button(bar(gm), "End turn").click();
  await expect(bar(gm).locator(".unit-name")).toHaveText("Casket2");
  await expect.poll(() => gm.evaluate(() => game.user.targets.size)).toBe(0);
});

test("the bar works by keyboard, keeps the dialog on Shift, and stays collapsed", async ({ server }) => {
  const [gm, player] = await Promise.all([
    server.join("Gamemaster", { canvas: false }),
    server.join("Player1", { viewport: LAPTOP }),
  ]);
  await gm.evaluate(async () => void (await game.combat.startCombat()));
  await expect(bar(player).locator(".turn")).toHaveText("Your turn");
  const blade = button(bar(player), /^Blade/);

  await player.keyboard.press("b");
  await expect(button(bar(player), "Reaver, 1 hex away")).toBeFocused();
  await player.keyboard.press("ArrowLeft");
  await expect(button(bar(player), /^Shove/)).toBeFocused();
  for (const key of ["ArrowRight", "Enter", "Tab"]) await player.keyboard.press(key);
  await expect(blade).toBeFocused();
  await expect(bar(player).locator(".tip:visible")).toContainText("Hit 58.3% · Critical or Execution 8.3%");
  await player.keyboard.press("Shift+Enter");
  await expect(attackDialog(player).locator("summary")).toHaveText("Range 1, Front (1)");
  await expect(attackDialog(player).getByLabel("Side struck")).toBeHidden();
  await player.keyboard.press("Escape");

  await button(bar(player), "Turn right, 0 SP").press("Enter");
  await button(bar(player), "Turn right, 1 SP").waitFor();
  await expect
    .poll(async () => [await poseOf(player, "Casket1"), await systemOf(gm, "Casket1", "sp.value")])
    .toEqual([{ row: 3, rotation: 60 }, 5]);

  await button(bar(player), "Action bar").click();
  await button(player, "Party").click();
  await expect(player.locator("#penance-party .crew")).toHaveCount(0);
  await actOn(gm, "callCheck", "Pilot1");
  await server.reload(player);
  await expect(button(owed(player), "Roll Grit")).toBeVisible();
  await expect(blade).toHaveCount(0);
  await expect(button(player, "Party")).toHaveAttribute("aria-expanded", "false");
  await expect.poll(() => gm.evaluate(() => game.settings.get("penance", "barCollapsed"))).toBe(false);
});

test("on a wide page the bar gives way to the chat that floats beside the sidebar", async ({ server }) => {
  const player = await server.join("Player1", { viewport: { width: 1920, height: 1080 } });
  await player.locator("#sidebar-tabs [data-tab=combat]").click();
  await expect(bar(player).locator(".console")).toBeVisible();

  const [own, chat] = [
    await bar(player).boundingBox(),
    await player.locator("#chat-notifications").boundingBox(),
  ];
  expect(own.x + own.width).toBeLessThanOrEqual(chat.x);
});
