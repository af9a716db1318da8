import { beginDuel, CANDLE, importDuel, stack } from "../../../support/duel";
import { expect, test } from "../../harness";
import { join, joinAsReferee } from "../../support";

test.override({ world: "empty" });

test("a play redraws the hand first, and then what the other buttons cost", async ({ server }) => {
  const gm = await joinAsReferee(server);
  await importDuel(gm);
  await stack(gm, CANDLE, "hand", ["longsword", "universal/wardens-pivot"]);
  await beginDuel(gm);
  const player = await join(server, "Player1");
  await expect.poll(() => player.texts(".hand-card")).toHaveLength(7);
  await player.evaluate(() => {
    window.drawn = [];
    Hooks.on("renderActionBar", (_bar, element) => {
      const turning = element.querySelector('[data-action="turnAbout"] small').textContent;
      drawn.push([element.querySelectorAll(".hand-card").length, turning]);
    });
  });
  await gm.evaluate((name) => game.penance.pivot(game.actors.getName(name), 1).then(() => null), CANDLE);
  await server.wait(500);

  // The card makes the next sides free.
  await player.evaluate(async (name) => {
    const casket = game.actors.getName(name);
    const card = game.penance.cards.piles(casket).hand.find(({ key }) => key.startsWith("universal/"));
    await game.penance.cards.play(casket, card.id);
  }, CANDLE);
  await server.wait(500);

  expect((await player.evaluate(() => drawn)).slice(-2)).toEqual([
    [6, "1 SP"],
    [6, "0 SP"],
  ]);
});
