import { crew, world } from "../../../fixtures/worlds";
import { openActorSheet } from "../../gestures";
import { expect, test } from "../../harness";
import { actOn, button, lastMessage, showTab } from "../../page-helpers";

test.use({ world: world([...crew(1, { missions: 4, faction: "wyrd" }), ...crew(2)]) });

test("a player is shown their results and next step, and both sheets then show what lasts", async ({
  server,
}) => {
  const [gm, player] = [await server.join("Gamemaster"), await server.join("Player1")];
  await gm.evaluate(() =>
    game.penance
      .startMission(
        game.actors.filter(({ type }) => type === "pilot"),
        { name: "Gallowmere" },
      )
      .then(() => null),
  );
  await actOn(gm, "giveWound", "Pilot1", "spinalTrauma");
  await actOn(gm, "setThread", "Casket1", 2, "severed");
  await actOn(gm, "changeTaint", "Casket1", 8);
  const ending = await gm.evaluate(async () => {
    const crew = ["Pilot2", "Pilot1"].map((name) => ({ pilot: game.actors.getName(name), pay: 120 }));
    return (await game.penance.endMission(crew)).id;
  });

  const results = player.locator(".penance-results");
  const [own, ally] = [results.locator(".result").first(), results.locator(".result").last()];
  await expect(own).toContainText(
    /Pilot1.*Paid 120 Credits.*Seasoned.*Missions survived: 5.*Spinal Trauma.*Right Index/s,
  );
  await expect(ally).toContainText("Pilot2");
  await expect(ally.getByRole("button")).toHaveCount(0);
  await button(own, "Go to the workshop").click();
  await expect(player.locator(".penance-workshop")).toBeVisible();
  await player.keyboard.press("Escape");
  await expect(player.locator(".penance-window")).toHaveCount(0);

  for (const name of ["Casket1", "Pilot1"]) {
    const sheet = await openActorSheet(player, name);
    await expect(sheet.locator(".affliction")).toHaveText(
      "Spinal Trauma, lasting Moving costs 1 more SP a hex.",
    );
    if (name === "Casket1") await expect(sheet.locator(".causes")).toHaveText("+1 Spinal Trauma");
    else await expect(sheet).toContainText("0 of 10 face up, and 1 lasting injury");
  }
  const sheet = player.locator(".penance-pilot");
  await showTab(sheet, "Scars");
  await expect(sheet).not.toContainText(/Unmarked|system\./);
  await button(sheet, "Read the rules for this tab").click();
  await expect(player.getByRole("heading", { name: "The stat" })).toBeInViewport();

  // Its message opens the results again, and they go when the ending is undone.
  await lastMessage(gm).getByRole("button", { name: "See the results" }).click();
  await expect(gm.locator(".penance-results .result")).toHaveCount(2);
  await gm.evaluate((id) => game.penance.undo(id).then(() => null), ending);
  await expect(gm.locator(".penance-results")).toHaveCount(0);
});
