import { expect, test } from "../../harness";
import { actOn, button, field, forceDice, lastMessage, notice, showTab, systemOf } from "../../page-helpers";
import { closeWindow } from "../../gestures";
import { chances, drawnFinger, expectNoCost, expectRefusal, sheetOf, threadOf, windowFrom } from "../windows";

const CASKET = "Anvil's Oath";
const PILOT = "Brannoch Coalhand"; // Player2's Dwarf: Pilot skill 2, 2 snaps, 140 Credits

test("the workshop compares every shop, names a shortfall, and charges the pilot", async ({ server }) => {
  const [gm, player] = await Promise.all([
    server.join("Gamemaster", { canvas: false }),
    server.join("Player2", { canvas: false }),
  ]);
  await actOn(gm, "setThread", CASKET, 2, "severed");
  await actOn(gm, "setThread", CASKET, 7, "failing");
  const workshop = await windowFrom(await sheetOf(player, CASKET), "Workshop");
  const prices = workshop.locator(".offer td > strong");

  await expectNoCost(server, async () => {
    await expect(workshop.getByRole("checkbox", { checked: true })).toHaveCount(2);
    // The settlement, the Church, the Dwarves, the Ossuarium and the Elves.
    await expect(prices).toHaveText(["80", "60", "120", "100", "80"]);
    await expect(workshop.locator(".offer td:nth-child(3)")).toHaveText(["10", "7", "10", "3", "14"]);
    await expect(workshop.getByRole("radio", { name: "Church reliquary" })).toBeDisabled();

    await button(workshop, "Pick all").click();
    await expect(prices).toHaveText(["300", "300", "600", "500", "400"]);
    await drawnFinger(workshop, 1).click();
    await drawnFinger(workshop, 5).click();
    await expect(prices).toHaveText(["320", "300", "240", "480", "400", "320"]);
    await expect(workshop.locator(".offer", { hasText: "Full overhaul" })).toContainText("Cheapest");
    await button(workshop, "Pick none").click();
    await expectRefusal(workshop, "Pick the threads to replace");

    for (const name of ["Right Index", "Left Index", "Left Thumb"])
      await workshop.getByRole("checkbox", { name }).press("Space");
    await workshop.getByRole("radio", { name: "Dwarven forge" }).check();
    await expectRefusal(workshop, `That costs 180 Credits. ${PILOT} is 40 short.`);
  });
  await drawnFinger(workshop, 6).click();
  await button(workshop, "Pay 120 Credits").click();
  await expect(lastMessage(gm)).toContainText("Dwarven forge: 120 Credits, 10 days");
  await expect(workshop).toHaveCount(0);
  await expect.poll(() => systemOf(player, PILOT, "credits")).toBe(20);
  await expect.poll(() => threadOf(player, CASKET, 7)).toEqual({ state: "intact", fibre: "runic" });

  const foreign = await windowFrom(await sheetOf(gm, "Last Vigil"), "Workshop");
  await drawnFinger(foreign, 4).click();
  await foreign.getByRole("radio", { name: "Elven grove" }).check();
  await button(foreign, "Pay 40 Credits").click();
  await button(gm, "Let it through").click();
  await expect.poll(() => threadOf(gm, "Last Vigil", 4)).toEqual({ state: "intact", fibre: "vine" });
});

test("Overcharge and Precision Control spend SP, and with too little they cost nothing", async ({
  server,
}) => {
  const player = await server.join("Player2", { canvas: false });
  const sheet = await sheetOf(player, CASKET);
  const ability = (name: string) => sheet.getByRole("button", { name: new RegExp(`^${name}`) });
  await showTab(sheet, "Combat");

  // 12 + 2 misses DC 15.
  await forceDice(player, { 20: [12], 10: [6], 6: [4] });
  await ability("Precision Control").click();
  await expect(lastMessage(player)).toContainText("Left Thumb snaps");
  await ability("Overcharge").click();
  await expect(lastMessage(player)).toContainText("Overcharged");
  // A Vanguard has 4 SP and 52 HP.
  await expect(field(sheet, "SP")).toHaveValue("0");
  await expect(field(sheet, "HP")).toHaveValue("48");
  await expect(field(sheet, "Heat")).toHaveValue("2");

  await expectNoCost(server, async () => {
    await ability("Precision Control").click();
    await expect(notice(player, `That costs 1 SP, and ${CASKET} has 0.`)).toBeVisible();
  });
});

test("a waiting check offers the disconnect that would cancel it", async ({ server }) => {
  const player = await server.join("Player2", { canvas: false });
  await actOn(player, "applyDamage", CASKET, 0, { componentDamage: 5, component: "legs", breach: true });
  const disconnect = await windowFrom(lastMessage(player), "Disconnect instead");
  const fates = disconnect.locator(".spared-checks .badge");
  await expectRefusal(disconnect, "Pick the threads to cut");

  await drawnFinger(disconnect, 10).click();
  await expect(fates).toHaveText(["Will be cancelled", "Needs all 10 cut"]);
  await button(disconnect, "Cut 1 thread").click();
  await expect(lastMessage(player)).toContainText("Spared by the disconnect: Grit check for Neural Feedback");
  await expect(disconnect).toHaveCount(0);

  await windowFrom(await sheetOf(player, PILOT), "Disconnect instead");
  await expect(disconnect.getByRole("checkbox", { name: "Left Pinky" })).toBeDisabled();
  await button(disconnect, "Pick all").click();
  await expect(disconnect).toContainText("the casket is paralysed");
  await button(disconnect, "Cut 9 threads").click();
  await expect(disconnect).toHaveCount(0);
  await expect(lastMessage(player)).toContainText("Paralysed");
  await expect.poll(() => systemOf(player, PILOT, "pending")).toEqual([]);
  await expect.poll(() => systemOf(player, PILOT, "snaps")).toBe(2);
});

test("a Pilot check shows its exact chance, and the dead make none", async ({ server }) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  await gm.evaluate((name) => game.actors.getName(name).update({ "system.snaps": 3 }), PILOT);
  await actOn(gm, "setThread", CASKET, 4, "failing");
  const sheet = await sheetOf(gm, PILOT);
  const check = await windowFrom(sheet, "Pilot check");

  // Skill 2 and nerve damage −1 need a 14.
  await expect(chances(check)).toHaveText("35%");
  await expectNoCost(server, async () => {
    await field(check, "DC").fill("");
    await expectRefusal(check, "the DC must be a whole number from 1 to 99");
  });
  await field(check, "DC").fill("12");
  await field(check, "Modifier").fill("3");
  await check.getByRole("combobox").selectOption({ label: "Right Ring: Failing" });
  await expect(chances(check)).toHaveText("55%");
  await forceDice(gm, { 20: [10] });
  await button(check, "Roll").click();
  await expect(lastMessage(gm)).toContainText("Pilot check passed");
  await expect(lastMessage(gm)).toContainText(
    "+2 Pilot skill, −1 Nerve damage, −2 Patched thread, +3 Situation",
  );

  await actOn(gm, "setThread", "Last Vigil", 1, "severed");
  const deck = sheet.locator(".wound-card.face-down");
  await expect(check).toHaveCount(0);
  for (const card of await deck.evaluateAll((cards) => cards.map(({ dataset }) => dataset.card)))
    await actOn(gm, "giveWound", PILOT, card);
  await expectNoCost(server, async () => {
    for (const name of ["Pilot check", "Field repair"]) {
      const window = await windowFrom(sheet, name);
      await expectRefusal(window, `${PILOT} is dead.`);
      await closeWindow(window);
    }
  });
});
