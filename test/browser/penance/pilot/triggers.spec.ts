import { expect, test } from "../../harness";
import { enter, field, forceDice, lastMessage, snapping, systemOf } from "../../page-helpers";
import { CASKET, damageDialog, openDamage, PILOT, submitDamage } from "../support";
import { closeHud, closeWindow, dragEntry, openHud, typeInBar } from "../../gestures";
import { sheetOf } from "../windows";

test("all five Grit triggers fire by themselves, from the dialog, the token and the sheet", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  const expected: string[] = [];
  async function expectOwed(...checks: string[]) {
    expected.push(...checks);
    const owed = async () =>
      (await systemOf(gm, PILOT, "pending")).map(({ kind, trigger }) => `${kind} ${trigger}`);
    await expect.poll(owed).toEqual(expected);
    await expect(damageDialog(gm)).toHaveCount(0);
  }
  const SNAP = ["nerveShock threadSnap", "grit threadSnap"];

  await forceDice(gm, snapping(3));
  await openDamage(gm, CASKET);
  await submitDamage(gm, "10");
  await expectOwed(...SNAP);

  const dialog = await openDamage(gm, CASKET);
  await dialog.getByText("Components and Heat").click();
  await field(dialog, "Component Damage").fill("5");
  await dialog.getByRole("combobox").selectOption({ label: "Legs" });
  await submitDamage(gm, "2");
  await expectOwed("grit neuralFeedback");

  await (await openDamage(gm, CASKET)).getByLabel("Capsule breach").check();
  await submitDamage(gm, "2");
  await expectOwed("grit capsuleBreach");

  await forceDice(gm, { 6: [6], 10: [4] });
  await typeInBar(gm, CASKET, "+10", "bar2");
  await expect(lastMessage(gm)).toContainText("Overheating frays a thread");
  await expectOwed(...SNAP);

  await enter(field(await openHud(gm, CASKET), "Taint"), "10");
  await expectOwed("corruption taintOverload");
  await forceDice(gm, { 6: [3] });
  await lastMessage(gm).getByRole("button", { name: "Roll checks" }).click();
  await expect(lastMessage(gm)).toContainText("The corruption gets in");
  expected.pop();
  await expectOwed("grit taintOverload");
  await closeHud(gm);

  const sheet = await sheetOf(gm, CASKET);
  for (const [name, below] of [
    ["Taint", "9"],
    ["Heat", "9"],
  ]) {
    await enter(field(sheet, name), below);
    await expect(lastMessage(gm)).toContainText(new RegExp(`${name}\\s+Now ${below}`));
  }
  await enter(field(sheet, "Taint"), "12");
  await expectOwed("corruption taintOverload");
  await forceDice(gm, { 6: [6], 10: [5] });
  await enter(field(sheet, "Heat"), "10");
  await expectOwed(...SNAP);
  await closeWindow(sheet);

  await forceDice(gm, { 6: [1, 4] });
  await typeInBar(gm, CASKET, "-30");
  await expectOwed("grit casketDestruction");
  await expect(lastMessage(gm)).toContainText("4 turns left to get the pilot out");
});

test("a commander with Grit 2 gives a support unit +1 Morale, and an Elf needs Grit 3", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster", { canvas: false });
  const missions = (count: number) =>
    gm.evaluate(
      (count) => game.actors.getName("Ilyrae Thornwake").update({ "system.missions": count }),
      count,
    );
  await missions(10);
  await gm.evaluate(() => Actor.create({ name: "Levy", type: "support", system: { morale: 2 } }));
  const sheet = await sheetOf(gm, "Levy");
  const morale = sheet.getByRole("note", { name: /^Morale/ });
  await expect(morale).toHaveText("2");

  await dragEntry(gm, "Actors", "Brannoch Coalhand", sheet);
  await expect(morale).toHaveAccessibleName("Morale 3: +2 Base, +1 Veteran commander");
  await dragEntry(gm, "Actors", "Ilyrae Thornwake", sheet);
  await expect(morale).toHaveText("2");
  await missions(20);
  await expect(morale).toHaveText("3");
});
