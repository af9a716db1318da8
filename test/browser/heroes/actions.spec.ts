import { idOf, uuidOf } from "../../fixtures/worlds";
import { expect, test } from "../harness";
import { button, enter, field } from "../page-helpers";
import { call } from "../../support/actions";
import { closeWindow, openActorSheet, targetTokens } from "../gestures";
import { messages, cast, expectAccessible, expectWarning, forceD6, heroWindow, roxy } from "./cast";

test.use({ world: cast(roxy()) });

test("an action shows its exact chance, and its message the Result and Outcome", async ({ server }) => {
  const player = await server.join("Player1", { canvas: false });
  const sheet = await openActorSheet(player, "Roxy");
  const dialog = heroWindow(player);
  const score = messages(player).last().locator(".score > div");

  await button(sheet, "Charm 2").click();
  await dialog.getByRole("combobox", { name: "Ability" }).selectOption({ label: "Guns 3" });
  await expect(dialog.getByRole("status")).toHaveText(/5 dice.*1009\/1296\s+77\.9%/s);
  await button(dialog, /^Near impossible/).click();
  await expect(dialog.getByRole("status")).toContainText("1/7776");
  await expectAccessible(player);
  await forceD6(player, "54321");
  await enter(field(dialog, "Target Number"), "12");
  await expect(score).toHaveText(["Result 15", "Target Number 12", "Outcome +3"]);
  await expect(messages(player).last()).toContainText("Success!");

  await button(sheet, "Roll Desperation").click();
  await expect(dialog.getByRole("status")).toContainText("575/1296");
  await forceD6(player, "6521");
  await button(dialog, "Roll").click();
  await expect(score).toHaveText(["Result 14", "Target Number 15", "Outcome −1"]);
  await expect(messages(player).last()).toContainText("Failure");

  await button(sheet, "Take action").click();
  await dialog.getByRole("combobox", { name: "Ability" }).selectOption({ label: "None that fits" });
  await button(dialog, "Try anyway").click();
  await expect(messages(player).last()).toContainText("the GM owes them something terrible");
  await expect.poll(() => player.evaluate(() => game.messages.contents.at(-1).rolls.length)).toBe(0);
});

test("bad input is refused with its reason, and changes nothing", async ({ server }) => {
  const player = await server.join("Player1");
  await targetTokens(player, "Warden");
  const before = server.dump();
  const sheet = await openActorSheet(player, "Roxy");

  await sheet.getByRole("tab", { name: "Creation" }).click();
  for (const [name, typed, least, kept] of [
    ["Agility", "6", 1, "4"],
    ["Agility", "0", 1, "4"],
    ["Guns", "6", 0, "3"],
    ["Guns", "1.5", 0, "3"],
    ["Resources", "-4", 0, "3"],
  ] as const) {
    await enter(field(sheet, name), typed);
    await expectWarning(player, `${name} must be a whole number from ${least} to 5`);
    await expect(field(sheet, name)).toHaveValue(kept);
  }
  await enter(sheet.getByLabel("Add a Skill"), " guns ");
  await expectWarning(player, "Roxy already has Guns");

  await sheet.getByRole("tab", { name: "Play" }).click();
  await button(sheet, "Roll Guns").click();
  const dialog = heroWindow(player);
  for (const typed of ["0", "-3", "2.5", ""]) {
    await enter(field(dialog, "Target Number"), typed);
    await expectWarning(player, "Target Number must be a whole number from 1");
  }

  await dialog.getByLabel("Against an opponent").check();
  await expect(dialog).toContainText("Warden is the wrong type of actor");
  await button(dialog, "Roll").click();
  await expectWarning(player, "Warden is the wrong type of actor");
  await closeWindow(dialog);
  await button(sheet, "Roll Guns").click();
  await dialog.getByLabel("Against an opponent").check();
  await player.evaluate(() =>
    canvas.scene.tokens.getName("Goon").object.setTarget(true, { releaseOthers: false }),
  );
  await expect(dialog).toContainText("Target exactly one token");
  await button(dialog, "Roll").click();
  await expectWarning(player, "Target exactly one token");

  const pool = { attribute: "agility", ability: idOf("Guns") };
  expect((await call(player, "act", [uuidOf("Roxy"), pool, 0])).message).toContain(
    "Target Number must be a whole",
  );
  expect((await call(player, "spendPoint", [uuidOf("Roxy"), "brains"])).message).toBe(
    "Roxy has no reward points to spend.",
  );
  expect((await call(player, "endSession", [[{ hero: uuidOf("Roxy"), points: 3 }]])).refused).toBe("gmOnly");
  expect(server.dump()).toMatchObject({ actors: before.actors, messages: before.messages });
});
