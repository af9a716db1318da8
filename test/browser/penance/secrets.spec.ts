import { expect, GENERATIONS, test } from "../harness";
import { actOn, cards, forceDice, lastCard, notice, snapping, systemOf } from "../page-helpers";
import { openActorSheet, setRollMode, typeInBar } from "../table-actions";
import { CASKET, PILOT } from "./support";

const messageWithId = (page, id) => page.locator(`#sidebar [data-message-id="${id}"]`);
const alarms = (page) =>
  page.evaluate(() => sandbox.sounds.filter((sound) => /snap/.test(sound.src ?? sound)).length);

for (const generation of GENERATIONS) {
  test(`each roll mode shows a card to just whom it should, on v${generation}`, async ({ startTable }) => {
    const table = await startTable({ generation });
    const [gm, author, bystander] = [
      await table.join("Gamemaster", { canvas: false }),
      await table.join("Player1", { canvas: false }),
      await table.join("Player2", { canvas: false }),
    ];

    for (const [mode, readers] of [
      ["public", [gm, author, bystander]],
      ["gm", [gm, author]],
      ["blind", [gm]],
      ["self", [author]],
    ]) {
      await setRollMode(author, mode);
      await forceDice(author, { 6: [6] });
      const id = await actOn(author, "rollGrit", PILOT, { modifier: 1 });
      for (const page of [gm, author, bystander]) {
        const message = messageWithId(page, id);
        await expect(message).toContainText(readers.includes(page) ? "Iron Will" : "privately rolled");
        if (!readers.includes(page))
          expect(await message.evaluate((row) => row.outerHTML)).not.toMatch(/penance|tone-|Grit|Iron/);
      }
    }

    await setRollMode(gm, "blind");
    await forceDice(gm, snapping(3));
    const hit = await actOn(gm, "applyDamage", CASKET, 12);
    await expect(messageWithId(author, hit)).not.toContainText("snaps");
    await expect(notice(author, `${PILOT} has a roll to make`)).toBeVisible();
    await (
      await openActorSheet(author, PILOT)
    )
      .getByRole("status")
      .getByRole("button", { name: "Roll Grit" })
      .click();
    await expect.poll(() => systemOf(gm, PILOT, "pending")).toEqual([]);
    expect([await alarms(gm), await alarms(bystander)]).toEqual([1, 0]);
  });
}

test("players learn no true name or HP of a renamed enemy, and nothing of a hidden one", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player1");
  const log = player.locator("#sidebar");
  await gm.evaluate(async () => {
    const { tokens } = game.scenes.active;
    await tokens.getName("Toll Reaver").update({ name: "Shape in the fog" });
    await tokens.getName("Bellringer").update({ hidden: true });
  });

  await forceDice(gm, snapping(1, 2));
  await typeInBar(gm, "Shape in the fog", "-12");
  await expect(lastCard(player)).toContainText("Shape in the fog");
  await expect(lastCard(gm)).toContainText("HP left");

  await typeInBar(gm, "Bellringer", "-12");
  await expect(log.getByText("privately rolled")).toBeVisible();
  await gm.evaluate(() =>
    game.penance.applyDamage(
      ["Bellringer", "Rift Hound"].map((name) => game.scenes.active.tokens.getName(name)),
      2,
    ),
  );
  await expect(lastCard(player)).toContainText("Rift Hound");
  await lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await expect(cards(player).nth(1)).toContainText("Undone");

  const shown = await log
    .locator(".chat-message")
    .evaluateAll((rows) => rows.map((row) => row.outerHTML).join(""));
  expect(shown).not.toMatch(/Reaver|Bellringer|HP left|Right Index/i);
});

test("an enemy that is being got ready, or is hidden in the tracker, stays secret from cards and macros", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster", { canvas: false });
  const player = await table.join("Player1", { canvas: false });
  await gm.evaluate(async () => {
    const [boss, pilot] = await Actor.createDocuments([
      { name: "The Abbot", type: "casket" },
      { name: "Judas", type: "pilot" },
    ]);
    await game.penance.link(pilot, boss);
    await game.penance.setThread(boss, 1, "fragile");

    const combatants = ["Last Vigil", "Bellringer"].map((name) => {
      const { id, actorId, parent } = game.scenes.active.tokens.getName(name);
      return { tokenId: id, actorId, sceneId: parent.id, hidden: name === "Bellringer" };
    });
    await (await Combat.create({ scene: game.scenes.active.id, active: true, combatants })).startCombat();
  });
  await expect(cards(gm).filter({ hasText: "Initiative" })).toContainText("Bellringer");
  await expect(cards(player).filter({ hasText: "Initiative" })).toContainText(CASKET);
  await expect(player.locator("#sidebar .chat-message", { hasText: /Abbot|Judas|Bellringer/ })).toHaveCount(
    0,
  );

  await player.evaluate(() => game.penance.open.workshop(game.scenes.active.tokens.getName("Toll Reaver")));
  await expect(notice(player, "You do not own Toll Reaver")).toBeVisible();
  await player.evaluate(() => game.penance.open.director());
  await expect(notice(player, "Only a GM can do that")).toBeVisible();
  await expect(player.locator(".penance-window")).toHaveCount(0);

  await player.evaluate(
    async (name) => void (await game.penance.open.workshop(game.actors.getName(name))),
    CASKET,
  );
  await expect(player.locator(".penance-workshop")).toBeVisible();
});

test("the alarm follows the 3D dice, and an animation that never ends holds nothing up", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster", { canvas: false });
  await gm.evaluate(() => {
    window.landings = [];
    game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise((resolve) => landings.push(resolve)) };
  });

  await forceDice(gm, snapping(3, 4, 5));
  await actOn(gm, "applyDamage", CASKET, 12);
  expect([await systemOf(gm, CASKET, "hp.value"), await alarms(gm)]).toEqual([32, 0]);
  await gm.evaluate(() => landings[0]());
  await expect.poll(() => alarms(gm)).toBe(1);

  await gm.clock.install();
  await actOn(gm, "applyDamage", CASKET, 12);
  expect([await systemOf(gm, CASKET, "hp.value"), await alarms(gm)]).toEqual([20, 1]);
  await gm.clock.runFor(6000);
  await expect.poll(() => alarms(gm)).toBe(2);

  await gm.evaluate(() => game.settings.set("penance", "alarm", false));
  await actOn(gm, "applyDamage", CASKET, 12);
  await gm.clock.runFor(6000);
  expect(await alarms(gm)).toBe(2);
});
