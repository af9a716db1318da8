import { describe, expect, test } from "vitest";
import { deckOf, liveCards } from "../../../../src/rules/penance/units/behaviour-deck";
import { damage } from "../game";
import { ACTIVATE, battle, beast, eventsOf, hero, MISS, shipped } from "./battle";

const heal = (amount: number) => ({ type: "heal", targets: ["beast"], amount }) as const;

describe("the Iron Saint", () => {
  const fight = (...others) =>
    battle([shipped("bestiary/the-iron-saint", "0,0"), hero("a", "8,0"), ...others]);
  /** How many live cards she has of each phase. */
  const phases = ({ state: { beast: saint } }) =>
    [1, 2, 3, 4].map(
      (phase) =>
        liveCards(saint).filter(
          (name) => saint.behaviour.cards.find((card) => card.name === name).phase === phase,
        ).length,
    );

  test("at 26 takes 5, loses five cards, swaps five, and healed to 24 repeats no phase", () => {
    const game = fight();
    game.play(damage(14, "beast"));
    expect(phases(game)).toEqual([26, 0, 0, 0]);
    game.play(damage(5, "beast"));
    expect([game.state.beast.hp, game.state.beast.conduct.lost.length, phases(game)]).toEqual([
      21,
      19,
      [16, 5, 0, 0],
    ]);
    expect(game.event("phaseBegan")).toMatchObject({ phase: 2, name: "The Flagellant", swapped: 5 });

    expect(game.play(heal(3))).toEqual(["healed"]);
    expect([game.state.beast.hp, phases(game)]).toEqual([24, [19, 5, 0, 0]]);
    expect(game.play(damage(1, "beast"))).toEqual(["hit"]);
  });

  test("passes several phases in one hit, with as many of their cards as fit", () => {
    const game = fight();
    game.play(damage(37, "beast"));
    expect(eventsOf(game, "phaseBegan").map(({ swapped }) => swapped)).toEqual([3, 3, 2]);
    expect(phases(game)).toEqual([0, 0, 1, 2]);
  });

  test("plays three cards in order, loses no HP by it, and waits with a reaction", () => {
    const game = fight();
    game.picks = ["Righteous Advance", "Shield of Faith", "Advance and Condemn"];
    game.play(ACTIVATE, MISS);
    expect(eventsOf(game, "intended").map(({ card }) => card)).toEqual([
      "Righteous Advance",
      "Shield of Faith",
      "Advance and Condemn",
    ]);
    expect(eventsOf(game, "moved").map(({ hexes }) => hexes)).toEqual([4, 3]);
    const saint = game.state.beast;
    expect([saint.hp, deckOf(saint).length, saint.effects.map(({ name }) => name)]).toEqual([
      40,
      37,
      ["Shield of Faith"],
    ]);
  });

  test("rises once, with both of her last cards and 13 others", () => {
    const game = fight();
    expect(game.play(damage(40, "beast"))).toEqual(["hit", "reborn", "phaseBegan"]);
    expect([game.state.beast.hp, liveCards(game.state.beast).length, phases(game)[3]]).toEqual([15, 15, 2]);
    expect(game.play(damage(15, "beast"))).toEqual(["hit", "destroyed"]);
  });

  test("is put back whole by an undo", () => {
    const game = fight();
    const before = structuredClone(game.state.beast);
    game.play(damage(40, "beast"));
    game.undo(game.latest.id);
    expect(game.state.beast).toEqual(before);
  });

  test.for([
    [1, [["0,-1"]]],
    [2, []],
  ])("with %i minions summons %j", ([count, hexes]) => {
    const minions = ["5,0", "6,0"].slice(0, count).map((at) => beast(at, {}, { id: at, summoner: "beast" }));
    const game = fight(...minions);
    game.play({ ...ACTIVATE, card: "Invoke the Engine" });
    expect(eventsOf(game, "summoned").map((event) => event.hexes)).toEqual(hexes);
  });
});

test.for([
  ["tainted-leviathan", 24, 9],
  ["bonelord-karath", 34, 14],
])("%s changes phase at %i and %i HP, and its deck grows", ([key, ...marks]) => {
  const game = battle([shipped(`bestiary/${key}`, "0,0")]);
  for (const mark of marks) {
    expect(game.play(damage(game.state.beast.hp - mark - 1, "beast"))).toEqual(["hit"]);
    const cards = liveCards(game.state.beast).length;
    expect(game.play(damage(1, "beast"))).toEqual(["hit", "phaseBegan"]);
    expect(liveCards(game.state.beast).length).toBeGreaterThan(cards);
  }
});
