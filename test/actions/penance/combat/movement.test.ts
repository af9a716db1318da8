import { armedCrew, battlefield, COLUMN, encounter, placed, SOUTH } from "../../../fixtures/battlefield";
import { expect, GENERATIONS, test } from "../../harness";
import { poseOf, stepCombat, systemOf } from "../../support";

test.override({ world: battlefield(armedCrew(1), [placed("Casket1", 1, SOUTH)], encounter({ Casket1: 6 })) });

for (const generation of GENERATIONS) {
  test(`a move that outruns its SP is taken back, on v${generation}`, async ({ startServer }) => {
    const server = await startServer({ generation });
    const [gm, player] = await Promise.all([
      server.join("Gamemaster"),
      server.join("Player1", { canvas: true }),
    ]);
    await stepCombat(gm, "startCombat");
    await expect.poll(() => systemOf(player, "Casket1", "turn.started")).toMatch(/:1$/);

    // Each move of three hexes can be afforded while the other is unpaid.
    server.freeze(gm);
    for (const row of [4, 7]) {
      await player.evaluate((to) => canvas.scene.tokens.getName("Casket1").move(to, { method: "dragging" }), {
        x: COLUMN,
        y: row * 100,
      });
      await expect.poll(() => poseOf(player, "Casket1")).toMatchObject({ row });
    }
    server.thaw(gm);
    await expect
      .poll(() => player.notifications())
      .toContainEqual(expect.stringContaining("That costs 3 SP, and Casket1 has 2."));
    await expect.poll(() => poseOf(player, "Casket1")).toMatchObject({ row: 4 });
  });
}
