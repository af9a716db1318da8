import { actor, idOf } from "../../../fixtures/worlds";
import { expect, GENERATIONS, test } from "../../harness";
import { actOn, notice, systemOf } from "../../page-helpers";
import {
  dragEntry,
  dragToken,
  nextTurn,
  pressInCombat,
  selectTokens,
  token,
  turnToken,
} from "../../gestures";
import {
  armedCrew,
  battlefield,
  dragToRow,
  encounter,
  eventsOf,
  letThrough,
  placed,
  poseOf,
  SOUTH,
} from "./support";

test.use({
  world: battlefield(
    [...armedCrew(1), actor("support", "Levy", [], { move: 2 })],
    [placed("Casket1", 1, SOUTH), placed("Levy", 8, SOUTH)],
    encounter({ Casket1: 6, Levy: 1 }),
  ),
});

for (const generation of GENERATIONS) {
  test.describe(`v${generation}`, () => {
    test.use({ generation });

    test("moving and turning cost SP on a token's own turn, and stop where the rules forbid", async ({
      server,
    }) => {
      const [gm, player] = await Promise.all([server.join("Gamemaster"), server.join("Player1")]);
      const sp = () => systemOf(player, "Casket1", "sp.value");
      const stands = (row: number, rotation: number) =>
        expect.poll(() => poseOf(gm, "Casket1")).toEqual({ row, rotation });

      await dragToRow(player, "Casket1", 7);
      await stands(7, 0);
      await pressInCombat(gm, "Begin Combat");
      await expect.poll(() => eventsOf(player, "turnStarted")).toEqual(["Casket1"]);

      // Backwards, which Foundry would turn the token to face.
      await dragToRow(player, "Casket1", 6);
      await expect.poll(sp).toBe(4);
      await stands(6, 0);
      await turnToken(player, "Casket1");
      await expect.poll(() => systemOf(player, "Casket1", "turn.pivoted")).toBe(1);
      await expect.poll(sp).toBe(4);
      await turnToken(player, "Casket1");
      await expect.poll(sp).toBe(3);

      await actOn(gm, "setThread", "Casket1", 10, "severed");
      await actOn(gm, "setThread", "Casket1", 3, "severed");
      await player.waitForFunction(() =>
        game.actors
          .getName("Casket1")
          .items.some(({ system }) => system.number === 3 && system.state === "severed"),
      );
      await turnToken(player, "Casket1", "anticlockwise");
      await expect(notice(player, "cannot turn that way: the Left Pinky thread")).toBeVisible();
      await dragToRow(player, "Casket1", 4);
      await expect(notice(player, "That costs 4 SP, and Casket1 has 3.")).toBeVisible();
      await stands(6, 120);

      await turnToken(gm, "Casket1", "anticlockwise");
      await letThrough(gm);
      await expect.poll(sp).toBe(2);
      await dragToRow(gm, "Casket1", 4);
      await letThrough(gm);
      await expect.poll(sp).toBe(0);
      await stands(4, 60);

      // Off its turn it is free, while a support unit is held to its Move.
      await nextTurn(gm);
      await expect.poll(() => player.evaluate(() => game.combat.turn)).toBe(1);
      await dragToRow(player, "Casket1", 1);
      await stands(1, 60);
      await dragToRow(gm, "Levy", 5);
      await expect(gm.getByRole("dialog")).toContainText("That is 3 hexes, and Levy has 2 left to move.");
      await gm.getByRole("button", { name: "Leave it" }).click();
      await dragToRow(gm, "Levy", 6);
      await expect.poll(() => eventsOf(gm, "moved")).toEqual(["Casket1", "Casket1", "Levy"]);

      // With no GM it is free on its own turn too.
      await pressInCombat(gm, "Previous Turn");
      await gm.close();
      await player.waitForFunction(() => !game.users.activeGM && game.combat.turn === 0);
      await dragToRow(player, "Casket1", 3);
      await expect.poll(() => poseOf(player, "Casket1")).toEqual({ row: 3, rotation: 60 });
    });
  });
}

test("a token shows its front, and faces a side on every kind of hex grid", async ({ server }) => {
  const gm = await server.join("Gamemaster", { context: {} });
  await gm.evaluate(() => game.scenes.active.tokens.getName("Levy").delete());
  const rotationOf = (name: string) => async () => (await poseOf(gm, name)).rotation;

  for (const [type, first] of [
    [2, 30],
    [3, 30],
    [4, 0],
    [5, 0],
  ]) {
    await gm.evaluate((type) => game.scenes.active.update({ grid: { type } }), type);
    await dragEntry(gm, "Actors", "Levy", gm.locator("#board"));
    await expect(token(gm, "Levy")).toBeVisible();
    await expect.poll(rotationOf("Levy"), `grid ${type}`).toBe(first);

    // The wheel's coarse step lands on multiples of 60 degrees, and its fine one is 15.
    await selectTokens(gm, "Levy");
    for (const [turns, key] of ["Shift", "Control"].entries()) {
      await gm.keyboard.down(key);
      await gm.mouse.wheel(0, 100);
      await gm.keyboard.up(key);
      await expect.poll(rotationOf("Levy")).toBe(first + 60 * (turns + 1));
    }
    await expect
      .poll(() => gm.evaluate(() => canvas.tokens.controlled[0].children.map(({ angle }) => angle)))
      .toEqual([first + 120]);
    await gm.keyboard.press("Delete");
    await expect(token(gm, "Levy")).toHaveCount(0);

    // A token left facing a corner by the change of grid is put right as it is dragged.
    await dragToken(gm, { id: idOf("Casket1") }, { x: 150 * type, y: 200 });
    await expect.poll(async () => (await rotationOf("Casket1")()) % 60).toBe(first);
  }
});
