import { recorded } from "../../support/actions";
import { expect, test } from "../harness";
import { actOn, button, forceDice, lastMessage, notice, showTab, systemOf } from "../page-helpers";
import { CASKET, damageDialog, PILOT } from "../penance/support";
import { closeWindow, openActorSheet, openTab, selectTokens } from "../gestures";
import { sheetOf } from "../penance/windows";

/** Stops a page's timers, so that its next presses come at once however busy the machine is. */
async function stopTime(page) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
}

test("a doubled or held press gives one order, from a button and from a macro", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const player = await server.join("Player1", { context: {} });
  const owed = () => expect.poll(async () => (await systemOf(player, PILOT, "pending")).length);
  async function callForGrit() {
    await actOn(gm, "callCheck", PILOT);
    await owed().toBe(1);
  }
  // A press rests from the referee's answer, which comes after the changes. Time must not be moved on before.
  await player.evaluate(() => {
    window.answers = 0;
    game.socket.on("system.penance", ({ kind }) => kind === "answer" && window.answers++);
  });
  const answers = () => expect.poll(() => player.evaluate(() => window.answers));

  // The player takes the compendium's macro, and is not shown the GM's compendia.
  const compendia = await openTab(player, "Compendia");
  await expect(compendia.getByRole("button", { name: /Enemies|Starter/ })).toHaveCount(0);
  await button(compendia, "Macros").click();
  const macros = player.locator("#compendium-penance_macros");
  await button(macros, "Roll Grit").dragTo(player.locator('[data-slot="1"]'));
  await expect(player.locator('[data-slot="1"]')).toHaveAccessibleName("Roll Grit");
  await closeWindow(macros);
  await selectTokens(player, CASKET);
  const sheet = await openActorSheet(player, PILOT);
  const rollGrit = sheet.locator('[data-action="rollGrit"]');
  await forceDice(player, { 6: [6, 6, 6] });
  await player.clock.install();
  await stopTime(player);

  await callForGrit();
  await rollGrit.focus();
  await player.keyboard.down("Enter");
  await owed().toBe(0);
  await answers().toBe(2);
  await player.clock.runFor(700);
  await player.keyboard.up("Enter");
  await player.keyboard.down("Enter");
  await expect(rollGrit).toBeDisabled();
  await player.clock.runFor(5000);
  await expect(rollGrit).toBeEnabled();
  // The key is still down, so this is a repeat.
  await player.keyboard.down("Enter");
  await player.keyboard.up("Enter");

  await callForGrit();
  await player.locator("#board").focus();
  await player.keyboard.press("1");
  await owed().toBe(0);
  await answers().toBe(4);
  await player.clock.runFor(700);
  await player.keyboard.press("1");
  await player.clock.runFor(5000);

  // The Enter that opens a dialog does not also send it.
  await button(sheet, "Pilot check").press("Enter");
  await expect(player.getByRole("spinbutton", { name: "DC" })).toBeFocused();
  await player.keyboard.press("Enter");

  await player.locator("#board").press("1");
  await expect
    .poll(() => recorded(server))
    .toEqual(["callCheck", "rollPending", "callCheck", "rollPending", "rollGrit"]);
});

test("a doubled key does not answer the question that it brings up, or show a refusal twice", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster", { canvas: false, context: {} });
  await gm.evaluate(
    async (name) => void (await game.actors.getName(name).update({ "system.sp.value": 0 })),
    CASKET,
  );
  const sheet = await sheetOf(gm, CASKET);
  await showTab(sheet, "Combat");
  await gm.clock.install();
  await stopTime(gm);

  for (let press = 0; press < 2; press++) await button(sheet, /^Vent/).press("Enter");
  await expect(gm.locator(".notification")).toHaveText([`${CASKET} has no Heat to vent.`]);

  await button(sheet, /^Overcharge/).press("Enter");
  const leave = button(gm, "Leave it");
  await expect(leave).toBeFocused();
  await gm.keyboard.press("Enter");
  await gm.clock.runFor(1000);
  await expect(leave).toBeFocused();
  await gm.keyboard.press("Enter");
  await expect(leave).toHaveCount(0);
  expect(recorded(server)).toEqual([]);
});

test("a dialog opens once for its subject, and lasts only as long as that does", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  await selectTokens(gm, CASKET);
  await gm.keyboard.press("h");
  await damageDialog(gm).getByRole("textbox").fill("7");
  await gm.locator("#board").press("h");
  await expect(damageDialog(gm).getByRole("textbox")).toBeFocused();
  await expect(damageDialog(gm).getByRole("textbox")).toHaveValue("7");
  await closeWindow(damageDialog(gm));

  const elf = "Ilyrae Thornwake";
  await gm.evaluate(
    async (name) => void (await game.actors.getName(name).update({ ownership: { default: 3 } })),
    elf,
  );
  await actOn(gm, "callCheck", elf);
  const sheet = await openActorSheet(gm, elf);
  await sheet.locator('[data-action="rollGrit"]').click({ modifiers: ["Shift"] });
  const dialog = gm.locator(".penance-window");
  await expect(dialog.locator(".formula")).toHaveText("1d6 (Grit +1, Elf −1)");
  await actOn(gm, "rollPending", elf);
  await expect(dialog).toHaveCount(0);

  await showTab(sheet, "Scars");
  const scar = await gm.evaluateHandle(() => {
    const dataTransfer = new DataTransfer();
    const { uuid } = game.packs.get("penance.traits").index.find(({ name }) => name === "Buried Alive");
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    return dataTransfer;
  });
  for (let drop = 0; drop < 2; drop++) await sheet.dispatchEvent("drop", { dataTransfer: scar });
  await expect(button(sheet, "Buried Alive")).toBeVisible();
  await sheet.dispatchEvent("drop", { dataTransfer: scar });
  await expect(notice(gm, `${elf} already has Buried Alive`)).toBeVisible();
  await expect(button(sheet, "Buried Alive")).toHaveCount(1);
  await closeWindow(sheet);

  await button(gm.locator("#scene-controls"), "Missions").click();
  const missions = gm.locator("#penance-mission");
  await missions.getByLabel("Mission name").press("Enter");
  await expect(missions.getByRole("status")).toContainText("The mission has started");
  await gm.keyboard.press("Enter");
  await expect(missions.locator('[type="submit"]')).toHaveCount(0);
  await expect(lastMessage(gm).locator(".title")).toContainText(/start/i);
  expect(recorded(server)).toEqual(["callCheck", "rollPending", "startMission"]);
});

test("a compendium's casket says why it cannot act, and the manual's links lead somewhere", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  await gm.evaluate(async () => {
    const [casket] = await game.packs.get("penance.classes").getDocuments();
    await casket.sheet.render({ force: true });
  });
  await button(gm, "Field repair").click();
  await expect(notice(gm, "That actor is in a compendium")).toBeVisible();
  await closeWindow(gm.locator(".penance-sheet"));

  await gm.evaluate(async () => {
    const [journal] = await game.packs.get("penance.rules").getDocuments();
    await journal.sheet.render({ force: true, pageId: journal.pages.getName("Running the game").id });
  });
  const journal = gm.locator(".journal-entry");
  await journal.getByRole("link", { name: "buttons" }).click();
  await expect(journal.getByRole("heading", { name: "Journal buttons" })).toBeInViewport();
  await journal.getByRole("link", { name: "Balance" }).click();
  await expect(journal.getByRole("heading", { name: "Balance", exact: true })).toBeVisible();
});
