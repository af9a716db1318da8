import { expect, test } from "vitest";
import { newPhase, newSettlement } from "../../../../src/rules/penance/settlement/settlement-state";
import { newPilot } from "../../../../tools/simulate/pieces";
import { Duel, holding } from "./duel";

const REFIT = { type: "refit", settlement: "town", pilot: "pilot" };

function atHome(lost: number, scrap: number) {
  const town = newSettlement("town", { scrap, roster: [{ id: "pilot", seen: "" }], phase: newPhase(1) });
  town.phase.done.push({ id: "actions", action: "" });
  return new Duel([town, newPilot("pilot", { casket: "a" }), holding("a", [], { lost })]);
}

test("3 Scrap return five cards, once a phase", () => {
  const game = atHome(12, 7);
  game.do(REFIT);
  expect([game.piles("a"), game.a.hp, game.state.town]).toMatchObject(["23/0/0/7", 23, { scrap: 4 }]);
  expect(game.try(REFIT)).toBe("refitted");
});

test("a whole deck, or a poor settlement, is refused", () => {
  expect([atHome(0, 7).try(REFIT), atHome(12, 2).try(REFIT)]).toEqual(["noLostCards", "shortOfScrap"]);
});
