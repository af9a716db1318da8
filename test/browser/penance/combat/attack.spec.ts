import { actor, casket, idOf } from "../../../fixtures/worlds";
import { expect, test } from "../../harness";
import { actOn, forceDice, lastMessage, notice, systemOf } from "../../page-helpers";
import { selectTokens, targetTokens } from "../../gestures";
import {
  armedCrew,
  attackButton,
  battlefield,
  chanceIn,
  closeAttack,
  lastAttackMessage,
  letThrough,
  NORTH,
  numberIn,
  openAttack,
  placed,
  SOUTH,
  strike,
  weapon,
} from "./support";

const MARKUP = "<img src=x onerror=alert(1)>";

test.use({
  world: battlefield(
    [
      ...armedCrew(1, {}, [weapon("Blade"), weapon("Bow", { range: 6 })]),
      ...armedCrew(5),
      casket("Bellringer", [], { defense: 1 }),
      actor("support", "Levy", [], { hp: { value: 10, max: 10 } }),
    ],
    [
      placed("Casket1", 3, SOUTH),
      placed("Bellringer", 4, NORTH, { actorLink: false, name: MARKUP }),
      placed("Levy", 7, SOUTH, { actorLink: false, elevation: 2 }),
      placed("Casket5", 2, SOUTH),
    ],
  ),
});

test("the side struck is read from the tokens, for every facing on every kind of grid", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  await targetTokens(gm, MARKUP);
  const dialog = await openAttack(gm, "Casket1");
  const [side, range] = [dialog.getByLabel("Side struck"), dialog.getByLabel("Range in hexes")];

  /** Stands the attacker so many spaces off from the target, along a heading, which is measured as a rotation is. */
  const arrange = (type: number, heading: number, spaces: number) =>
    gm.evaluate(
      async ({ type, heading, spaces, ids }) => {
        const scene = game.scenes.active;
        await scene.update({ grid: { type } });
        const centre = scene.grid.getCenterPoint({ x: 700, y: 500 });
        const [angle, length] = [(heading * Math.PI) / 180, spaces * 100];
        const off = { x: centre.x - length * Math.sin(angle), y: centre.y + length * Math.cos(angle) };
        const corners = [scene.grid.getCenterPoint(off), centre].map(({ x, y }, index) => ({
          _id: ids[index],
          x: Math.round(x - scene.grid.sizeX / 2),
          y: Math.round(y - scene.grid.sizeY / 2),
          rotation: index === 0 ? (heading + 180) % 360 : heading,
        }));
        await scene.updateEmbeddedDocuments("Token", corners);
        canvas.tokens.get(ids[1]).setTarget(true);
      },
      { type, heading, spaces, ids: [idOf("Casket1"), idOf("Bellringer")] },
    );
  const rotate = (rotation: number) =>
    gm.evaluate(
      ([id, rotation]) => void game.scenes.active.tokens.get(id).update({ rotation }),
      [idOf("Bellringer"), rotation % 360],
    );

  // Rows of pointed hexes, odd and even, then columns of flat ones.
  for (const [type, heading] of [
    [2, 30],
    [3, 270],
    [4, 120],
    [5, 0],
  ]) {
    await arrange(type, heading, 2);
    await expect(side).toHaveValue("1");
    await expect(range).toHaveValue("2");
    // As the target turns to its right, the attacker passes round its left: sides 6, 5, 4, 3 and 2.
    for (const turned of [1, 2, 3, 4, 5]) {
      await rotate(heading + 60 * turned);
      await expect(side, `grid ${type}`).toHaveValue(String(7 - turned));
    }
    await expect(dialog.getByLabel("Target lies")).toHaveValue("1");
  }

  // A square grid, and then none.
  for (const [type, spaces] of [
    [1, 3],
    [0, 4],
  ]) {
    await arrange(type, 90, spaces);
    await expect(range).toHaveValue(String(spaces));
    await expect(side).toHaveValue("1");
    await rotate(270);
    await expect(side).toHaveValue("4");
  }
});

test("the dialog lists each modifier and the exact odds, and bars what the rules forbid", async ({
  server,
}) => {
  const [gm, player] = await Promise.all([server.join("Gamemaster"), server.join("Player1")]);
  await targetTokens(player, MARKUP, "Levy", "Casket5");
  const dialog = await openAttack(player, "Casket1");
  const target = dialog.getByRole("combobox", { name: "Target", exact: true });
  await expect(dialog).toContainText("Several tokens are targeted");
  await expect(target.locator("option")).toHaveText([
    `${MARKUP}, 1 hex away`,
    "Levy, 4 hexes away",
    "Casket5, 1 hex away",
    "No target",
  ]);
  await expect(numberIn(dialog, "Target's Defense")).toHaveText(/\?\s+Target's Defense\s+Unknown until/);
  await expect(chanceIn(dialog, "Hit")).toHaveText("7/12");
  await expect(chanceIn(dialog, "Critical or Execution")).toHaveText("1/12");
  await expect(chanceIn(dialog, "Snap a thread")).toHaveText("1/36");

  await dialog.getByLabel("Cover").selectOption("heavy");
  await dialog.getByLabel("Adjust Advantage").fill("1");
  await expect(numberIn(dialog, "Target number")).toHaveText(/7\s+Target number\s+\+5 Base \+2 Cover/);
  await expect(chanceIn(dialog, "Hit")).toHaveText("113/216");

  await dialog.getByLabel("Adjust Damage").fill("99");
  await attackButton(player).click();
  await expect(notice(player, "Adjust Damage must be a whole number from -30 to 30")).toBeVisible();
  await dialog.getByLabel("Adjust Damage").fill("");

  await target.selectOption({ index: 1 });
  await expect(dialog.getByRole("status")).toContainText("Out of range: the target is 4 hexes away");
  await expect(numberIn(dialog, "Target number")).toContainText("+1 Range +2 Cover +1 Height −2 Side struck");
  await expect(attackButton(player)).toBeDisabled();
  await target.selectOption({ index: 2 });
  await expect(dialog.getByRole("status")).toContainText("Out of arc");
  await target.selectOption({ index: 0 });
  await expect(attackButton(player)).toBeEnabled();
  await expect.poll(() => systemOf(player, "Casket1", "sp.value")).toBe(5);

  await gm.evaluate(() => game.actors.getName("Casket1").update({ "system.sp.value": 1 }));
  await expect(dialog.getByRole("status")).toContainText("That costs 2 SP, and Casket1 has 1.");
  await expect(attackButton(player)).toBeDisabled();

  await targetTokens(gm, MARKUP);
  await expect(numberIn(await openAttack(gm, "Casket1"), "Target's Defense")).toContainText("+1 Defense");
  await forceDice(gm, { 6: [6, 6] });
  await attackButton(gm).click();
  await letThrough(gm);
  await expect(lastMessage(player)).toContainText("Let through by the GM");
  await expect(lastMessage(player)).toContainText(`Blade against ${MARKUP}`);
  await expect(lastMessage(player)).toContainText("Jammed");
  await expect(numberIn(dialog, "Damage")).toContainText("−2 Jammed");
});

test("a hit with no target goes to the selected token, and one whose target is gone says so", async ({
  server,
}) => {
  const gm = await server.join("Gamemaster");
  const levyHp = () => gm.evaluate(() => game.scenes.active.tokens.getName("Levy").actor.system.hp.value);
  await expect(await openAttack(gm, "Casket1")).toContainText("Target a token, or fill this in by hand");
  await strike(gm, [2, 3, 3, 3, 3, 1]);
  const message = await lastAttackMessage(gm);
  const apply = message.getByRole("button", { name: /Apply the hit/ });
  await apply.click();
  await expect(notice(gm, "it cannot be the attacker")).toBeVisible();
  await selectTokens(gm, "Levy", "Casket5");
  await apply.click();
  await expect(notice(gm, "Select a single token.")).toBeVisible();
  await selectTokens(gm, "Levy");
  await apply.dblclick();
  await expect(message).toContainText("The hit has been applied.");
  await expect.poll(levyHp).toBe(7);

  await server.reload(gm);
  await expect(message).toContainText("The hit has been applied.");
  await lastMessage(gm).getByRole("button", { name: "Undo" }).click();
  await expect(apply).toBeVisible();
  await expect.poll(levyHp).toBe(10);

  await targetTokens(gm, MARKUP);
  await openAttack(gm, "Casket1");
  await strike(gm, [5, 5]);
  await expect(message).toContainText("4 damage, a component destroyed (Chassis), and a Thread Snap");
  const dialog = await openAttack(gm, "Casket1");
  await gm.evaluate((id) => game.scenes.active.tokens.get(id).delete(), idOf("Bellringer"));
  await expect(message).toContainText(`${MARKUP} is no longer in this world`);
  await expect(apply).toHaveCount(0);
  await expect(dialog).toContainText("Target a token, or fill this in by hand");
  await closeAttack(gm);

  // An Execution from behind, on a unit that has only HP to lose.
  await forceDice(gm, { 6: [5, 5] });
  await actOn(gm, "attack", "Casket5", idOf("Blade"), {
    target: `Scene.${idOf("Field")}.Token.${idOf("Levy")}`,
    force: true,
  });
  await expect(message.locator(".attack-outcome")).toHaveText("7 damage");
});

test("with no map, a player picks a target by name and types in physical dice", async ({ startServer }) => {
  const server = await startServer({ players: 5 });
  const gm = await server.join("Gamemaster", { canvas: false });
  const player = await server.join("Player5", { canvas: false });
  await gm.evaluate(() => game.actors.getName("Casket1").update({ "ownership.default": 1 }));
  await actOn(gm, "setThread", "Casket5", 2, "fragile");
  await player.evaluate(() => game.settings.set("core", "manualDice", true));

  const dialog = await openAttack(player, "Casket5");
  await dialog.getByRole("combobox", { name: "Target", exact: true }).selectOption("Casket1");
  await expect(dialog).toContainText("fill this in by hand");
  await dialog.getByLabel("Side struck").selectOption("Weapon side (2)");
  await dialog.getByLabel("Aim at").selectOption("Legs");
  await expect(numberIn(dialog, "Attack roll")).toContainText("−1 Patched thread");
  await forceDice(player, { 6: [3, 3, 3, 3, 3, 3] });
  await attackButton(player).click();

  const prompt = player.getByRole("dialog").filter({ hasText: "Roll Resolution" });
  await prompt.getByLabel(/die 1/).fill("4");
  await prompt.getByLabel(/die 2/).fill("4");
  await prompt.getByRole("button", { name: "Submit Rolls" }).click();
  // 4, +1 for the side and +1 for a Strong Hit: six defence dice, whose prompt is closed.
  await expect(prompt.getByRole("spinbutton")).toHaveCount(6);
  await prompt.last().getByRole("button", { name: "Close Window" }).click();

  const message = await lastAttackMessage(gm);
  await expect(message).toContainText("Strong Hit");
  await message.getByRole("button", { name: /Apply the hit/ }).click();
  await expect.poll(() => systemOf(gm, "Casket1", "hp.value")).toBe(38);
  await expect.poll(() => systemOf(gm, "Casket5", "sp.value")).toBe(3);

  const presets = await player.evaluate(() => {
    const added = [];
    Hooks.callAll("diceSoNiceReady", { addDicePreset: (preset, shape) => added.push({ ...preset, shape }) });
    return added;
  });
  expect(presets).toMatchObject([
    { type: "da", shape: "d6", labels: ["1", "2", "3", "4", "5", "0"] },
    { type: "db", shape: "d6", labels: ["⛨", "⛨", "✖", "➹", "♨", "⚙"] },
  ]);
});
