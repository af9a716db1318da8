import { expect, test } from "../harness";
import { button, enter, field, lastMessage, notice, showTab, systemOf } from "../page-helpers";
import { CASKET, PILOT } from "../penance/support";
import { closeHud, closeWindow, openActorSheet, openHud, typeInBar } from "../gestures";

test("a number means what its typist meant, on a sheet, in a window and on a token", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const stored = (actor: string, path: string) => expect.poll(() => systemOf(gm, actor, path));

  await typeInBar(gm, CASKET, "");
  for (const typed of ["=", "abc"]) {
    await typeInBar(gm, CASKET, typed);
    await expect(notice(gm, `“${typed}” is not a number`)).toBeVisible();
  }
  await typeInBar(gm, CASKET, "−4");
  await expect(lastMessage(gm)).toContainText("40 HP left");
  // The HUD is drawn again as each change lands, which is after its message.
  await stored(CASKET, "hp.value").toBe(40);
  for (const taint of [2, 4]) {
    await enter(field(await openHud(gm, CASKET), "Taint"), "+2");
    await expect(lastMessage(gm)).toContainText(`Now ${taint}`);
    await stored(CASKET, "taint").toBe(taint);
  }
  await closeHud(gm);

  const casket = await openActorSheet(gm, CASKET);
  for (const [name, typed, path, meant] of [
    ["HP", "-9", "hp.value", 31],
    ["HP", "+5", "hp.value", 36],
    ["SP", "0,5", "sp.value", 0.5],
    ["Taint", "-1", "taint", 3],
  ]) {
    await enter(field(casket, name), typed);
    await stored(CASKET, path).toBe(meant);
    await expect(field(casket, name)).toHaveValue(String(meant));
  }
  await field(casket, "SP").press("ArrowUp");
  await stored(CASKET, "sp.value").toBe(1);
  await enter(field(casket, "HP"), "+9");
  await expect(notice(gm, "HP must be a whole number from 0 to 44")).toBeVisible();
  await showTab(casket, "Frame");
  for (const bonus of [2, 1]) {
    await enter(casket.getByLabel("Initiative"), `+${bonus}`);
    await stored(CASKET, "overrides.initiative").toBe(bonus);
  }
  await closeWindow(casket);

  const pilot = await openActorSheet(gm, PILOT);
  const credits = await field(pilot, "Credits").inputValue();
  for (const [typed, fault] of [
    ["12,5", "Credits must be a whole number, 0 or more"],
    ["", "Credits must be a whole number, 0 or more"],
    ["-99999", "Credits must be a whole number, 0 or more"],
    ["1,000", "without a separator"],
    ["9".repeat(30), "from 0 to 999,999,999"],
  ]) {
    await enter(field(pilot, "Credits"), typed);
    await expect(notice(gm, fault)).toBeVisible();
    await expect(field(pilot, "Credits")).toHaveValue(credits);
  }
  for (const [typed, morale] of [
    ["=-2", -2],
    ["-3", -3],
    ["+4", 1],
  ]) {
    await enter(field(pilot, "Morale"), typed);
    await stored(PILOT, "morale").toBe(morale);
  }
  await stored(PILOT, "credits").toBe(Number(credits));
  await closeWindow(pilot);

  await button(gm.locator("#scene-controls"), "Missions").click();
  const missions = gm.locator("#penance-mission");
  await missions.getByRole("radio", { name: "Downtime" }).check();
  await field(missions, "Days").fill("99999");
  await expect(missions.getByRole("status")).toContainText("from 0 to 9,999");
  await enter(field(missions, "Days"), "a week");
  await expect(field(missions, "Days")).toHaveValue("a week");
  await field(missions, "Days").fill("7");
  await field(missions, "Days").blur();
  await field(missions, "Days").selectText();
  await gm.keyboard.type("+3\n");
  await expect(lastMessage(gm)).toContainText("10 days");
});

test("text in an open editor survives a close, a reload and someone else's save", async ({ server }) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  const player = await server.join("Player1", { canvas: false });
  const write = (notes: string) =>
    gm.evaluate(
      async ([name, notes]) => void (await game.actors.getName(name).update({ "system.notes": notes })),
      [CASKET, notes],
    );
  const notes = () => expect.poll(() => systemOf(gm, CASKET, "notes"));
  async function append(sheet, text: string) {
    await button(sheet, "Edit").click();
    await player.keyboard.press("Control+End");
    await player.keyboard.type(text);
  }
  async function appendToNotes(text: string) {
    const sheet = await openActorSheet(player, CASKET);
    await showTab(sheet, "Notes");
    await append(sheet, text);
    return sheet;
  }

  await write("<p>A</p>");
  await closeWindow(await appendToNotes("b"));
  await notes().toBe("<p>Ab</p>");
  const escaped = await appendToNotes("c");
  for (let press = 0; press < 2; press++) await player.keyboard.press("Escape");
  await expect(escaped).toHaveCount(0);
  await notes().toBe("<p>Abc</p>");

  const sheet = await appendToNotes("d");
  await write("<p>Abc</p><p>The GM's line</p>");
  await expect.poll(() => systemOf(player, CASKET, "notes")).toContain("GM");
  await button(sheet, "Save").click();
  await expect(notice(player, "What they wrote is kept")).toBeVisible();
  await notes().toBe("<p>Abcd</p><p>The GM's line</p>");
  await expect(sheet.locator("prose-mirror p")).toHaveText(["Abcd", "The GM's line"]);

  await showTab(sheet, "Threads");
  await button(sheet, "Right Thumb").click();
  await append(player.locator(".penance-item"), "Stiff");
  // The sandbox loses whatever a closing tab still has on the line.
  server.setLatency(0);
  await server.reload(player);
  await expect
    .poll(() =>
      gm.evaluate(
        (name) =>
          game.actors
            .getName(name)
            .itemTypes.thread.map(({ system }) => system.description)
            .join(),
        CASKET,
      ),
    )
    .toContain("Stiff");
});
