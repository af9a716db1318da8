import { actor } from "../../../fixtures/worlds";
import { violationsIn } from "../../axe";
import { expect, test } from "../../harness";
import { actOn, enter, forceDice, lastMessage, notice, showTab, systemOf } from "../../page-helpers";
import { closeWindow, openActorSheet, setTheme, targetTokens } from "../../gestures";
import {
  armedCrew,
  attackDialog,
  battlefield,
  closeAttack,
  NORTH,
  openAttack,
  openCombatTab,
  placed,
  SOUTH,
  strike,
  weapon,
} from "./support";

const ODD_NAME = `"); throw 1; <img src=x> {{x}} ${"long ".repeat(30)}end`;

test.use({
  world: battlefield(
    [
      ...armedCrew(1, { heat: { value: 4 } }, [
        weapon("Blade"),
        weapon("Buckler", { kind: "shield", hand: "left", defense: 2 }),
        { ...weapon("Odd", { hand: "none" }), name: ODD_NAME },
      ]),
      ...armedCrew(2),
      actor("support", "Levy", [], {}),
    ],
    [placed("Casket1", 3, SOUTH), placed("Casket2", 4, NORTH)],
  ),
});

test("the Combat tab shows what threads and components cost, and acts", async ({ server }) => {
  const [gm, player] = await Promise.all([server.join("Gamemaster"), server.join("Player1")]);
  const sheet = await openCombatTab(player, "Casket1");
  const press = (name: string | RegExp) => sheet.getByRole("button", { name }).click();
  const blade = sheet.getByRole("button", { name: "Attack with Blade" });
  const arm = sheet.getByRole("group", { name: "Left arm" });

  await expect(sheet.getByRole("note", { name: /Defense in front/ })).toHaveText("2");
  await enter(arm.getByRole("spinbutton"), "6");
  await expect(arm).toContainText("Exposed");
  await expect(arm).toContainText("−1 to a shield's Defense");
  await expect(arm.locator(".zone-mark.filled")).toHaveCount(6);
  await expect(sheet.locator(".casket-figure .breach:visible")).toHaveCount(1);
  await expect(sheet.getByRole("note", { name: /Defense in front/ })).toHaveText("1");
  await enter(arm.getByRole("spinbutton"), "9");
  await expect(notice(player, "Left arm must be a whole number from 0 to 8")).toBeVisible();
  await expect.poll(() => systemOf(player, "Pilot1", "pending")).toEqual([]);

  await actOn(gm, "setThread", "Casket1", 1, "severed");
  await actOn(gm, "setThread", "Casket1", 8, "severed");
  await expect(blade).toBeDisabled();
  await expect(blade).toHaveAccessibleDescription(/The hand is limp: the Right Thumb thread/);
  await expect(sheet).toContainText("Locked leg: no dodging to the left");
  await expect(await openAttack(gm, "Casket1")).toContainText("The hand is limp");
  await press("Move Blade to the left hand");
  await expect(blade).toBeEnabled();

  await press(/^Vent/);
  await expect.poll(() => systemOf(player, "Casket1", "heat.value")).toBe(1);
  await forceDice(player, { 6: [2], 20: [15] });
  await press(/^Overcharge/);
  await expect(sheet).toContainText("Overcharged: +3 damage and Advantage");
  await press(/^Precision Control/);
  await expect(notice(player, "That costs 1 SP, and Casket1 has 0.")).toBeVisible();

  await sheet.getByText("Keep turns by hand").click();
  await press("Start of turn");
  await expect.poll(() => systemOf(player, "Casket1", "sp.value")).toBe(5);
  await press("End of turn");
  await expect.poll(() => systemOf(player, "Casket1", "heat.value")).toBe(2);
  await press("Move a hex");
  await expect.poll(() => systemOf(player, "Casket1", "sp.value")).toBe(3);
  await press(/^Precision Control/);
  await expect(sheet).toContainText("Precision Control: +2 on the next attack roll");
  await gm.evaluate(() => game.settings.set("penance", "threadAbilities", false));
  await expect(sheet.locator(".abilities button")).toHaveText([/Vent/]);

  await closeAttack(gm);
  const levy = await openCombatTab(gm, "Levy");
  await expect(levy).toContainText("Unarmed.");
  await levy.getByRole("button", { name: "Add a weapon" }).click();
  await gm.getByRole("button", { name: "Make one of your own" }).click();
  await closeWindow(gm.locator(".penance-item"));
  await levy.getByRole("button", { name: "Attack with Weapon" }).click();
  await expect(attackDialog(gm)).toContainText("+4 Weapon");
});

test("axe finds nothing on the tab, the dialog or the message, in either theme", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const damage = { head: 4, rightArm: 6, leftArm: 8, chassis: 1 };
  await gm.evaluate((damage) => game.actors.getName("Casket1").update({ system: { damage } }), damage);
  await targetTokens(gm, "Casket2");
  await openAttack(gm, "Casket1");
  await strike(gm, [4, 5, 1, 3, 4, 5, 6]);
  await expect(lastMessage(gm)).toContainText("Critical Hit");

  const sheet = await openCombatTab(gm, "Casket1");
  for (const theme of ["dark", "light"] as const) {
    await setTheme(gm, theme);
    await expect(sheet.getByRole("button", { name: ODD_NAME, exact: true })).toBeVisible();
    await expect
      .poll(() => sheet.locator(".tab-panel").evaluate((tab) => tab.scrollWidth - tab.clientWidth))
      .toBe(0);
  }
  expect(await violationsIn(gm.locator(".combat-panel, .penance-message"))).toEqual([]);
  const dialog = await openAttack(gm, "Casket1");
  expect(await violationsIn(dialog.locator(".window-content"))).toEqual([]);
});

test("an attack, Grit and repair drag to the hotbar, and hold no names", async ({ server }) => {
  const player = await server.join("Player1");
  const slot = (number: number) => player.locator(`#hotbar [data-slot="${number}"]`);
  const raise = (name: string) =>
    player.evaluate(
      (name) => void game.actors.getName(name).sheet.setPosition({ top: 0, height: 640 }),
      name,
    );

  const sheet = await openCombatTab(player, "Casket1");
  await raise("Casket1");
  for (const number of [1, 4]) {
    await sheet
      .locator(".weapon", { hasText: "throw 1" })
      .dragTo(slot(number), { sourcePosition: { x: 10, y: 20 } });
    await expect(slot(number)).toHaveAccessibleName(ODD_NAME);
  }
  await closeWindow(sheet);
  const pilot = await openActorSheet(player, "Pilot1");
  await raise("Pilot1");
  await showTab(pilot, "Grit");
  await pilot.locator("[data-macro=grit]").dragTo(slot(2));
  await expect(slot(2)).toHaveAccessibleName(/Grit/);
  await pilot.locator("[data-macro=repair]").dragTo(slot(3));
  await expect(slot(3)).toHaveAccessibleName("Field repair: Pilot1");
  await closeWindow(pilot);
  await expect.poll(() => player.evaluate(() => game.macros.size)).toBe(3);

  await player.evaluate(() => game.actors.getName("Casket1").update({ name: "Renamed" }));
  await slot(1).click();
  await expect(attackDialog(player)).toContainText("Renamed");
  await closeAttack(player);

  // The macro answers the check that this snap leaves waiting.
  await forceDice(player, { 10: [5], 20: [20], 6: [6, 6] });
  await actOn(player, "applyDamage", "Renamed", 1, { critical: true });
  await slot(2).click();
  await expect(lastMessage(player).locator(".title")).toHaveText("Checks");
  await expect.poll(() => systemOf(player, "Pilot1", "pending")).toEqual([]);

  await slot(3).click();
  await expect(player.locator(".penance-window")).toContainText("Field repair");

  await player.evaluate(() => game.actors.getName("Renamed").itemTypes.weapon.at(-1).delete());
  await closeWindow(player.locator(".penance-window"));
  await slot(1).click();
  await expect(notice(player, "Renamed has no such attack.")).toBeVisible();
});
