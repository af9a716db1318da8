import { expect, test } from "../harness";
import { button, enter, field } from "../page-helpers";
import { closeWindow, openActorSheet, openTab, targetTokens } from "../gestures";
import { messages, cast, expectAccessible, forceD6, hero, heroWindow, saved, statuses } from "./cast";

test("a player builds a hero, knocks out a villain and spends the reward", async ({ startServer }) => {
  const server = await startServer({
    generation: 14,
    world: cast(hero("Roxy", [1], [1, 1, 1, 1]), "heroes"),
  });
  const [gm, player] = await Promise.all([server.join("Gamemaster"), server.join("Player1")]);
  let sheet = await openActorSheet(player, "Roxy");

  await test.step("creation", async () => {
    const budgets = sheet.locator(".budget strong");
    await expect(budgets).toHaveText(["6 left", "10 left"]);
    await enter(field(sheet, "Prowess"), "2");
    await sheet.locator('[data-key="agility"] .stars button').nth(3).click();
    await enter(field(sheet, "Brains"), "4");
    await expect(budgets).toHaveText(["1 over", "10 left"]);
    await enter(field(sheet, "Brains"), "3");

    await button(sheet, "Add Guns").click();
    await enter(field(sheet, "Guns"), "3");
    await expect(button(sheet, "Add Guns")).toHaveCount(0);
    await enter(sheet.getByLabel("Add a Skill"), "Wing-walking");
    await enter(field(sheet, "Wing-walking"), "5");
    await enter(field(sheet, "Resources"), "5");
    await expect(budgets).toHaveText(["0 left", "0 left"]);
    await expect(budgets.first()).toBeInViewport();
    await expect(field(sheet, "Guts")).toHaveValue("6");
    await expect(sheet.getByRole("note", { name: "Desperation 4: +3 Brains, +1 Charm" })).toBeVisible();
    await expectAccessible(player);
    await closeWindow(sheet);
  });

  await test.step("an attack, a tie, and a knock-out", async () => {
    await targetTokens(player, "The Stranger");
    sheet = await openActorSheet(player, "Roxy");
    await sheet.getByRole("tab", { name: "Play" }).click();
    await button(sheet, "Roll Guns").click();
    const action = heroWindow(player);
    await expect(action).toContainText("The Stranger");
    await expect(action).toContainText("7 dice: Agility 4 + Guns 3");
    await action.getByLabel("Describe it").fill("I fire <img src=x> through the skylight");
    await forceD6(player, "2222222");
    await button(action, "Roll").click();
    await expect(messages(gm).first()).toContainText("I fire <img src=x> through the skylight");
    await expect(messages(player).first()).toContainText("Waiting for The Stranger");

    await button(messages(gm), /^Oppose/).click();
    const answer = heroWindow(gm);
    await expect(answer).toContainText("Roxy attacks, with a Result of 14");
    await answer.getByRole("combobox", { name: "Attribute" }).selectOption("prowess");
    await expect(answer).toContainText("3 dice: Prowess 3");
    await expectAccessible(gm);
    // 14 each; then 28 against 13; then a Guts roll of 15, which does not beat 15.
    await forceD6(gm, "554 4444444 544 33333");
    await button(answer, "Roll").click();

    const outcome = messages(player).nth(1);
    await expect(outcome.locator(".score > div")).toHaveText(["Result 13", "Opponent 28", "Outcome 15"]);
    await expect(outcome).toContainText(/Loses to Roxy\s+After a tie.*Knocked out!/s);
    await expect(player.locator("#sidebar .chat-log")).not.toContainText(/Umbra|Prowess/);
    await expect.poll(() => statuses(player, "The Stranger")).toEqual(["knockedOut"]);
    expect(saved(server, "Umbra")).toMatchObject({
      condition: "unconscious",
      guts: { value: 5 },
      pending: [],
    });
  });

  await test.step("the next scene, and the end of the session", async () => {
    await expect(button(player, "Scenes and rewards")).toHaveCount(0);
    const director = heroWindow(gm);
    await button(gm.locator("#scene-controls"), "Scenes and rewards").click();
    await closeWindow(director);
    await button(await openTab(gm, "Actors"), "Scenes and rewards").click();
    await expect(director.getByRole("listitem").first()).toHaveText(/Umbra\s+Unconscious/);
    await expectAccessible(gm);
    await button(director, "Start the next scene").click();
    await expect(director).toContainText("Everyone is on their feet");
    await expect.poll(() => statuses(player, "The Stranger")).toEqual([]);

    await enter(field(director, "Reward for Roxy"), "2");
    await expect(director).toHaveCount(0);
    await button(sheet, "Spend a point on Guns").click();
    await expect(messages(player).last()).toContainText("Guns rises to 4");
    await expect(button(sheet, "Spend a point on Wing-walking")).toHaveCount(0);
    await expectAccessible(player);
    await button(sheet, "Spend a point on Prowess").click();
    await expect(field(sheet, "Guts")).toHaveValue("7");
    await expect(button(sheet, /^Spend a point/)).toHaveCount(0);
    expect(saved(server, "Roxy")).toMatchObject({ points: 0, attributes: { prowess: 3 } });
  });
});
