import fc from "fast-check";
import { expect, test } from "vitest";
import { cardsIn, knownTop } from "../../../../src/rules/penance/cards/piles";
import { Luck } from "../../../../tools/simulate/luck";
import { expectCarriedOut, sendChecked } from "../properties";
import { Duel, holding, written } from "./duel";

const LOOK = written("look", { steps: [{ do: "foresee", amount: 3 }] });
const DRAW = written("draw", { steps: [{ do: "draw", amount: 1 }] });
const MEND = written("mend", { steps: [{ do: "recover", amount: 1 }] });
const alone = { target: undefined };

/** It has looked at three cards. */
function afterLooking(lost = 1) {
  const game = new Duel([holding("a", [LOOK, DRAW, MEND], { lost })]);
  game.play("look", "", alone);
  return { game, top: () => knownTop(game.a).map(({ id }) => id) };
}

test("cards that have been looked at are drawn and lost in the order chosen", () => {
  const { game, top } = afterLooking();
  const [first, second, third] = top();
  expect(game.piles("a")).toBe("26/2/1/1");
  game.do({ type: "putOnTop", casket: "a", card: third });
  expect(top()).toEqual([third, first, second]);

  game.play("draw", "", alone);
  game.do({ type: "damage", targets: ["a"], hit: { amount: 1 } });
  expect(cardsIn(game.a, "hand").at(-1)?.id).toBe(third);
  expect(cardsIn(game.a, "graveyard").at(-1)?.id).toBe(first);
  expect(top()).toEqual([second]);
});

test("a shuffle forgets them, and no other card can be put on top", () => {
  const { game, top } = afterLooking();
  const [first, second] = top();
  const put = (card: string) => game.try({ type: "putOnTop", casket: "a", card });
  expect([put(first), put(cardsIn(game.a, "deck")[0].id)]).toEqual(["alreadyOnTop", "notForeseen"]);
  game.play("mend", "", alone);
  expect([top(), put(second)]).toEqual([[], "notForeseen"]);
});

test("a look at more cards than the deck holds does not reshuffle", () => {
  const { game, top } = afterLooking(25);
  expect([top().length, game.piles("a")]).toEqual([2, "2/2/1/25"]);
});

test("however they are arranged, the same cards stay on top, with the last one chosen first", () => {
  const done = new Set<string>();
  const property = fc.property(fc.array(fc.nat(2)), (choices) => {
    const { game, top } = afterLooking();
    const seen = top();
    for (const card of choices.map((at) => seen[at])) {
      sendChecked(game, { type: "putOnTop", casket: "a", card }, new Luck(1), done);
      expect([top()[0], top().toSorted()]).toEqual([card, seen.toSorted()]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 5 });
  expectCarriedOut("cards/foresight", done);
});
