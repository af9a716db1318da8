import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../../harness";
import { button, enter, field, forceDice, lastMessage, showTab } from "../../page-helpers";
import { closeHud, closeWindow, openHud, typeInBar } from "../../gestures";
import { chooseOrder, crewRow, openMissions, sheetOf, threadOf, windowFrom } from "../windows";

// The starter crew. A Wound card is drawn by its place among those still face down: five Minors, then
// Shattered Hand, Spinal Trauma, Ruptured Organ, PTSD and Dissociation.
const ROOKIE = "Sister Ysolde"; // Church, no missions, Pilot skill 1, 60 Credits
const DWARF = "Brannoch Coalhand"; // 12 missions, 2 Severe Injuries, 2 snaps, Pilot skill 2, 140 Credits
const ELF = "Ilyrae Thornwake"; // 6 missions, Pilot skill 3, 90 Credits
const UNDEAD = "Cantor Vesh"; // Ossuarium, 7 missions, Pilot skill 1, 100 Credits

type Dice = Record<number, number[]>;

async function setOut(missions: Locator, name: string) {
  await chooseOrder(missions, "Start");
  await missions.getByLabel("Mission name").fill(name);
  await button(missions, "Start the mission").click();
  await expect(missions.getByRole("status")).toContainText("The mission has started");
  await closeWindow(missions);
}

async function hit(gm: Page, casket: string, damage: number, dice: Dice, outcome: string) {
  await forceDice(gm, dice);
  await typeInBar(gm, casket, `-${damage}`);
  await expect(lastMessage(gm)).toContainText(outcome);
  await closeHud(gm);
}

async function rollWaiting(missions: Locator, pilot: string, dice: Dice) {
  const roll = crewRow(missions, pilot).getByRole("button", { name: /^Roll/ });
  await forceDice(missions.page(), dice);
  await roll.click();
  await expect(roll).toHaveCount(0);
}

async function comeHome(missions: Locator, pay: number) {
  await field(missions, "Pay for each").fill(String(pay));
  await button(missions, "End the mission").click();
  await expect(missions.locator(".report")).toBeVisible();
}

const reportOn = (missions: Locator, name: string) => missions.locator(".report li", { hasText: name });

async function refit(missions: Locator, casket: string, shop: string, cost: number) {
  await button(missions, casket).click();
  const sheet = missions.page().locator(".penance-casket");
  const workshop = await windowFrom(sheet, "Workshop");
  await workshop.getByRole("radio", { name: shop }).check();
  await button(workshop, `Pay ${cost} Credits`).click();
  await expect(workshop).toHaveCount(0);
  await closeWindow(sheet);
}

async function rest(missions: Locator, days: number, { restore = true } = {}) {
  await chooseOrder(missions, "Downtime");
  await field(missions, "Days").fill(String(days));
  await missions.getByLabel("Restore HP and components").setChecked(restore);
  await button(missions, "Pass the days").click();
  await expect(missions.getByRole("status")).toContainText("The downtime has passed");
}

async function readSheet(gm: Page, pilot: string) {
  const sheet = await sheetOf(gm, pilot);
  const number = async (label: string) => Number(await field(sheet, label).inputValue());
  const front = {
    grit: await sheet.locator(".vitals .rank").getAttribute("aria-label"),
    pilotCheck: await sheet.locator(".vitals .figure").innerText(),
    morale: await number("Morale"),
    credits: await number("Credits"),
    faceUp: await sheet.locator(".wound-cards:not(.lasting) .face-up strong").allInnerTexts(),
    lasting: await sheet.locator(".lasting strong").allInnerTexts(),
  };
  await showTab(sheet, "Record");
  const history = {
    missions: await number("Missions survived"),
    severe: await number("Severe Injuries survived"),
    snaps: await number("Lifetime Thread Snaps"),
    record: await sheet.locator(".service-record tbody td:nth-child(2)").allInnerTexts(),
  };
  await closeWindow(sheet);
  return { ...front, ...history };
}

test("four pilots of four factions fly a three-mission arc, and their sheets keep the books", async ({
  server,
}) => {
  test.slow();
  const gm = await server.join("Gamemaster");
  const missions = await openMissions(gm);

  await test.step("the first mission snaps three threads", async () => {
    await setOut(missions, "Toll Bridge");
    await hit(gm, "Last Vigil", 12, { 6: [5], 10: [3] }, "Right Middle snaps");
    await hit(gm, "Anvil's Oath", 10, { 6: [6], 10: [2] }, "Nerve damage: −1");
    await hit(gm, "Patient Grave", 11, { 6: [5], 10: [9] }, "Decay, from Thread Snap");
    await openMissions(gm);
    // 2 + 1 is a Full Wound. A first Severe Injury gives Grit 1, on top of the Church's.
    await rollWaiting(missions, ROOKIE, { 20: [14], 6: [2], 10: [7] });
    // 1 + 2, and +1 for a Dwarf against a Severe card, only just toughs it out.
    await rollWaiting(missions, DWARF, { 20: [5], 6: [1], 10: [8] });
    await rollWaiting(missions, UNDEAD, { 20: [20] });
    await expect(crewRow(missions, UNDEAD)).toContainText("Decay 1");

    await comeHome(missions, 100);
    await expect(reportOn(missions, ROOKIE)).toContainText("Spinal Trauma stays as a lasting injury");
    await expect(reportOn(missions, ROOKIE)).toContainText("Grit rises: Hardened");
    await expect(reportOn(missions, DWARF)).toContainText("Healed Ruptured Organ");
    await expect(reportOn(missions, "Last Vigil")).toContainText("Severed: Right Middle");
    await refit(missions, "Last Vigil", "Church reliquary", 30);
    await refit(missions, "Anvil's Oath", "Dwarven forge", 60);
    await refit(missions, "Patient Grave", "Ossuarium bonewright", 50);
    await expect(crewRow(missions, DWARF)).toContainText("Workshop: 10 days");
    await rest(missions, 10);
  });

  await test.step("the second leaves the Elf in a wreck", async () => {
    await setOut(missions, "Drowned Nave");
    await hit(gm, "Anvil's Oath", 12, { 6: [5], 10: [2] }, "the runic fibre holds");
    await hit(gm, "Winter Briar", 40, { 6: [5, 3], 10: [4] }, "3 turns left");
    await openMissions(gm);
    // 1 + 1 − 1 flips PTSD. With that Trauma a 6 comes to 5, so Concussion flips too.
    await rollWaiting(missions, ELF, { 20: [15], 6: [1, 6], 10: [9], 9: [1] });

    await comeHome(missions, 80);
    await expect(reportOn(missions, ELF)).toContainText("Left behind");
    await expect(reportOn(missions, ELF)).toContainText("Healed Concussion");
    const rescue = await windowFrom(crewRow(missions, ELF), "Extract");
    await rescue.getByLabel("Rescuer").selectOption({ label: "Nobody: the GM says so" });
    await button(rescue, "Bring the pilot out").click();
    await expect(lastMessage(gm)).toContainText("brought out at last");
    await refit(missions, "Winter Briar", "Elven grove", 40);
    await rest(missions, 14);
    await closeWindow(missions);
  });

  await test.step("the third starts rotten with Taint", async () => {
    await enter((await openHud(gm, "Patient Grave")).getByRole("spinbutton", { name: "Taint" }), "16");
    await closeHud(gm);
    await openMissions(gm);
    await rollWaiting(missions, UNDEAD, { 6: [3] });
    await forceDice(gm, { 10: [1] });
    await setOut(missions, "Last Bell");
    await expect(lastMessage(gm)).toContainText("Rotted by Taint");
    await hit(gm, "Winter Briar", 10, { 6: [6], 10: [4] }, "Right Ring snaps");
    await openMissions(gm);
    await rollWaiting(missions, UNDEAD, { 20: [20] });
    await rollWaiting(missions, ELF, { 20: [20], 6: [6], 9: [5] });
    await expect(crewRow(missions, UNDEAD)).toContainText("Decay 2");

    await field(missions, `Pay for ${ROOKIE}`).fill("150");
    await comeHome(missions, 120);
    await expect(reportOn(missions, UNDEAD)).toContainText("Grit rises: Hardened");
    await rest(missions, 1, { restore: false });
    await expect(crewRow(missions, ELF).locator(".hp")).toHaveText("26 / 36");
    await expect.poll(() => threadOf(gm, "Winter Briar", 4)).toEqual({ state: "intact", fibre: "vine" });
  });

  // Six snaps among four caskets.
  await expect(missions.locator(".dial")).toContainText("1.5 snaps a casket");
  await expect(missions.locator(".dial")).toContainText("on the mark");
  await expect(crewRow(missions, UNDEAD)).toContainText("Decay 0");
  await chooseOrder(missions, "End");
  await expect(button(missions, "End the mission")).toBeDisabled();
  await expect.poll(() => gm.evaluate(() => sandbox.unusedDice())).toEqual({});

  const unmarked = { morale: 2, faceUp: [], lasting: [], severe: 0, record: Array(3).fill("Survived") };
  await expect
    .poll(() => readSheet(gm, ROOKIE))
    .toEqual({
      ...unmarked,
      grit: "Grit 2: Hardened",
      pilotCheck: "+1",
      credits: 60 + 100 - 30 + 80 + 150,
      lasting: ["Spinal Trauma"],
      missions: 3,
      severe: 1,
      snaps: 1,
    });
  // Had the Ruptured Organ not been toughed out, it would be a third Severe Injury.
  await expect
    .poll(() => readSheet(gm, DWARF))
    .toEqual({
      ...unmarked,
      grit: "Grit 2: Hardened",
      pilotCheck: "+1",
      credits: 140 + 100 - 60 + 80 + 120,
      missions: 15,
      severe: 2,
      snaps: 3,
    });
  await expect
    .poll(() => readSheet(gm, ELF))
    .toEqual({
      ...unmarked,
      grit: "Grit 1: Seasoned",
      pilotCheck: "+3",
      morale: -1,
      credits: 90 + 100 - 40 + 120,
      faceUp: ["PTSD"],
      missions: 8,
      snaps: 2,
      record: ["Survived", "Left behind", "Survived"],
    });
  await expect
    .poll(() => readSheet(gm, UNDEAD))
    .toEqual({
      ...unmarked,
      grit: "Grit 2: Hardened",
      pilotCheck: "+1",
      credits: 100 + 100 - 50 + 80 + 120,
      missions: 10,
      snaps: 2,
    });
});
