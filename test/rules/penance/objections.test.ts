import { expect, test } from "vitest";
import { drive } from "../../../src/rules/core/dice";
import { objectionsIn, type Refusal } from "../../../src/rules/core/play";
import { PENANCE_COMMANDS } from "../../../src/rules/penance/commands";
import { playPenance } from "../../../src/rules/penance/game";
import { Game, newPilot, strike, without, wounds, DECK } from "./game";

const reasons = (refusal: Refusal) => objectionsIn(refusal).map(({ reason }) => reason);

test("a refusal lists every objection before any die, and goes by the first", () => {
  const game = new Game({ casket: { sp: 1, threads: without(1, 2) } });
  const refusal = game.refusal(strike({ range: 4, bearing: 4 }));
  expect(refusal).toMatchObject({ reason: "limpHand", overridable: true });
  expect(reasons(refusal)).toEqual(["limpHand", "lockedArm", "noSp", "outOfRange", "outOfArc"]);
});

test("what is let through is what was listed", () => {
  const game = new Game({ casket: { sp: 1 } });
  const setup = { state: game.state, options: game.options, actionId: "forced", forced: true };
  const outcome = drive(playPenance(PENANCE_COMMANDS, setup, strike({ range: 4 })), ({ count }) =>
    Array(count).fill(1),
  );
  expect(outcome.ok && outcome.objections).toEqual([
    { reason: "noSp", actor: "casket", details: { cost: 2, sp: 1 } },
    { reason: "outOfRange", actor: "casket", details: { distance: 4, reach: 1 } },
  ]);
});

test("objections are gathered over a whole rule, and none is offered where it would be refused all the same", () => {
  const others = [newPilot("ally", { casket: "foe" }), newPilot("ghost", { wounds: wounds(...DECK) })];
  const game = new Game({ casket: { shopDays: 3 }, foe: { hp: 0 }, others });
  const start = (...pilots: string[]) => game.refusal({ type: "startMission", pilots, name: "" });
  expect(reasons(start("pilot", "ally"))).toEqual(["inWorkshop", "wrecked"]);
  expect(start("pilot", "ghost")).toEqual({ reason: "dead", actor: "ghost" });
});

test("a refusal for SP names each lost thread that doubled the cost", () => {
  const move = { type: "move", actor: "casket", hexes: 6 } as const;
  expect(new Game().refusal(move).because).toBeUndefined();
  expect(new Game({ casket: { threads: without(3, 8) } }).refusal(move)).toMatchObject({
    reason: "noSp",
    details: { cost: 24 },
    because: [3, 8].map((thread) => ({ reason: "lockedLeg", details: { thread } })),
  });
});
