import { expect, test } from "../../harness";
import { forceDice, lastMessage, systemOf } from "../../page-helpers";
import { nextTurn, openActorSheet, pressInCombat, targetTokens } from "../../gestures";
import {
  armedCrew,
  battlefield,
  dragToRow,
  encounter,
  lastAttackMessage,
  NORTH,
  numberIn,
  openAttack,
  placed,
  SOUTH,
  strike,
  turnNow,
} from "./support";

test.use({
  world: battlefield(
    [...armedCrew(1), ...armedCrew(2, { hp: { value: 8 } })],
    [placed("Casket1", 2, SOUTH), placed("Casket2", 5, NORTH)],
    encounter({ Casket1: null, Casket2: null }),
  ),
});

test("two players' caskets duel to a wreck and an extraction", async ({ startServer }) => {
  const server = await startServer({ generation: 14 });
  const [gm, one, two] = await Promise.all(
    ["Gamemaster", "Player1", "Player2"].map((user) => server.join(user)),
  );
  const apply = async () =>
    (await lastAttackMessage(two)).getByRole("button", { name: /Apply the hit/ }).click();

  await forceDice(gm, { 6: [6, 1] });
  await pressInCombat(gm, "Begin Combat");
  await expect(lastMessage(one)).toContainText("Start of turn");
  await expect.poll(() => turnNow(one)).toBe("1 Casket1");

  // Damage 4 after a move of two hexes needs 6. Dice worth 3 and 4 are a Strong Hit for 5.
  await dragToRow(one, "Casket1", 4);
  await expect.poll(() => systemOf(one, "Casket1", "sp.value")).toBe(3);
  await targetTokens(one, "Casket2");
  const dialog = await openAttack(one, "Casket1");
  await expect(numberIn(dialog, "Target number")).toHaveText(
    /6\s+Target number\s+\+5 Base \+1 Attacker moved/,
  );
  await strike(one, [3, 4, 1, 3, 3, 6, 5]);
  const message = await lastAttackMessage(one);
  await expect(message).toContainText("Strong Hit");
  await expect(message).toContainText("4 damage, 1 Heat, and 1 Component Damage (Chassis)");
  await expect(message).toContainText("Waiting for the hit to be applied to Casket2");
  await expect
    .poll(() => message.locator(".die-face").evaluateAll((dice) => dice.map(({ alt }) => alt)))
    .toEqual([...["Attack die: 3", "Attack die: 4"], ...["Block", "Wound", "Wound", "Component", "Heat"]]);
  await apply();
  await expect(message).toContainText("The hit has been applied.");
  await expect
    .poll(() => gm.evaluate(() => game.actors.getName("Casket2").toObject().system))
    .toMatchObject({ hp: { value: 4 }, heat: { value: 1 }, damage: { chassis: 1 } });

  // The answer needs 6 too, as its target moved last turn, and 5 falls short.
  await nextTurn(one);
  await expect.poll(() => systemOf(two, "Casket2", "turn.started")).toMatch(/:1$/);
  await targetTokens(two, "Casket1");
  await expect(numberIn(await openAttack(two, "Casket2"), "Target number")).toContainText("+1 Target moved");
  await strike(two, [2, 3]);
  await expect(await lastAttackMessage(two)).toContainText("Miss");

  await forceDice(gm, { 6: [5, 2] });
  await nextTurn(two);
  await expect.poll(() => systemOf(one, "Casket1", "sp.value")).toBe(5);
  await openAttack(one, "Casket1");
  await strike(one, [2, 3, 3, 3, 3, 4]);
  await expect(await lastAttackMessage(two)).toContainText("One wound pierces");
  await forceDice(two, { 6: [3] });
  await apply();
  await expect.poll(() => systemOf(one, "Casket2", "extraction")).toEqual({ state: "running", turns: 3 });
  await expect.poll(() => systemOf(one, "Casket2", "hp.value")).toBe(0);

  // The wreck keeps its turn, and its clock runs down as that ends.
  await nextTurn(one);
  await expect.poll(() => turnNow(gm)).toBe("2 Casket2");
  await forceDice(gm, { 6: [4, 3] });
  await nextTurn(gm);
  await expect.poll(() => systemOf(one, "Casket1", "turn.started")).toMatch(/:3$/);
  await expect.poll(() => systemOf(one, "Casket2", "extraction.turns")).toBe(2);

  await (await openActorSheet(one, "Pilot1")).getByRole("button", { name: "Extract an ally" }).click();
  await one.getByRole("button", { name: "Bring the pilot out" }).click();
  await expect.poll(() => systemOf(two, "Casket2", "extraction.state")).toBe("done");
  await expect.poll(() => systemOf(two, "Casket1", "sp.value")).toBe(0);
  await expect.poll(() => systemOf(two, "Pilot2", "morale")).toBe(2);
});
