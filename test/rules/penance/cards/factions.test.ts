import { describe, expect, test } from "vitest";
import { noMarks } from "../../../../src/rules/penance/cards/card-state";
import { gritCheckModifiers } from "../../../../src/rules/penance/pilot/grit-check";
import { DEFAULT_OPTIONS } from "../../../../src/rules/penance/options";
import { newCasket, newPilot, newSupport } from "../game";
import { Duel, HITS, holding, wounds, written } from "./duel";

const SLASH = "longsword/slash";
const having = (counters: object) => ({ counters: { ...noMarks().counters, ...counters } });
const deed = (name: string, target?: string) => ({ type: "doDeed", casket: "a", deed: name, target });

describe("a faction's own", () => {
  test("a Dwarf buys at most two Runes, each worth 1 Defense", () => {
    const game = new Duel([holding("a", [], { faction: "dwarves" }), holding("b", [SLASH])]);
    game.do(deed("carveRune"));
    game.do(deed("carveRune"));
    game.turn("start", "a");
    expect([game.try(deed("carveRune")), game.try(deed("scrapDraw"))]).toEqual(["termsUnmet", "foreignDeed"]);
    game.play(SLASH, `${HITS} ${wounds(2)}`, { casket: "b", target: "a" });
    expect(game.a.hp).toBe(28);
  });

  test.for([
    ["ossuarium", SLASH, 4, "soulShards", 1],
    ["ossuarium", "ossuarium/necrotic-touch", 2, "soulShards", 4],
    ["nomads", SLASH, 4, "scrap", 2],
  ] as const)("a kill by the %s with %s", ([faction, card, damage, counter, gained]) => {
    const game = new Duel([holding("a", [card], { faction }), newSupport("b", 2)]);
    game.play(card, `${HITS} ${wounds(damage)}`);
    game.apply();
    expect([game.a.counters[counter], game.a.ledger.mission.kills]).toEqual([gained, 1]);
  });

  test("Righteous Fury grows as allied caskets fall, and stops at 3", () => {
    const neighbours = ["b", "c", "d"].map((id) => ({ id, hexes: 5, ally: true }));
    const game = new Duel([
      holding("a", ["church/righteous-fury"], { neighbours, ...having({ fury: 2 }) }),
      newSupport("b", 1),
      ...["c", "d"].map((id) => holding(id, [], { lost: 29 })),
    ]);
    const furies = ["b", "c", "d"].map((id) => {
      game.do({ type: "damage", targets: [id], hit: { amount: 1 } });
      return game.a.counters.fury;
    });
    expect(furies).toEqual([2, 3, 3]);
  });

  test("Bleed is one hit as each turn starts, and seeds sprout as the Elf's ends", () => {
    const game = new Duel([
      holding("a", [], { faction: "elves" }),
      newCasket("b", having({ bleed: 3, seeds: 4 })),
    ]);
    game.turn("start", "b");
    expect(game.events("hit")).toMatchObject([{ amount: 3, source: "bleed" }]);
    game.turn("end", "a");
    expect([game.events("seedsSprouted")[0].plant, game.b.counters.seeds]).toEqual(["sentinel", 0]);
  });

  test("Nomads spend Scrap to draw, to mend and to save SP", () => {
    const game = new Duel([
      holding("a", [SLASH], { faction: "nomads", lost: 2, ...having({ scrap: 9 }) }),
      newCasket("b"),
    ]);
    for (const name of ["scrapDraw", "scrapMend", "scrapSave"]) game.do(deed(name));
    game.play(SLASH, "d6:1,1");
    expect([game.piles("a"), game.a.sp, game.try(deed("scrapMend"))]).toEqual(["27/1/1/1", 4, "cannotPay"]);
  });
});

describe("Taint exploitation", () => {
  const tainted = (id: string, taint: number, hand: string[] = [], fields = {}) =>
    holding(id, hand, { exploitable: true, taint, ...fields });

  test("is off unless the world turns it on", () => {
    const game = new Duel([holding("a", ["church/absolution"], { taint: 9, lost: 3 })]);
    expect(game.try(deed("taintMove"))).toBe("exploitationOff");
    game.play("church/absolution", "", { target: undefined });
    expect(game.a.hp).toBe(30);
  });

  test.for([
    ["church", 2],
    ["elves", 3],
    ["dwarves", 1],
  ] as const)("a hit of 7 gives the %s %i", ([faction, taint]) => {
    const game = new Duel([tainted("a", 0, [], { faction })]);
    game.do({ type: "damage", targets: ["a"], hit: { amount: 7, breach: true } });
    expect(game.a.taint).toBe(taint + 3);
  });

  test("from 5 it bars recovery and shakes the pilot, and from 8 it costs SP, Heat and Advantage", () => {
    const game = new Duel([tainted("a", 8, ["church/absolution"], { lost: 3 }), holding("b", [SLASH])]);
    game.turn("start", "a");
    game.play("church/absolution");
    game.do({ type: "changeHeat", targets: ["a"], amount: 1 });
    game.play(SLASH, "d6:1,1,1", { casket: "b", target: "a" });
    expect([game.a.sp, game.a.hp, game.a.heat]).toEqual([1, 27, 2]);
    expect(gritCheckModifiers(newPilot("pilot"), DEFAULT_OPTIONS, 0, game.a)).toEqual([
      { source: "taint", value: -1 },
    ]);
  });

  test("the target's buys a closed window, once a turn", () => {
    const game = new Duel([tainted("a", 0, [SLASH]), tainted("b", 7, ["universal/second-skin"])]);
    game.do(deed("exploitSilence", "b"));
    expect([game.b.taint, game.try(deed("exploitSilence", "b"))]).toEqual([3, "onceATurn"]);
    game.play(SLASH, `${HITS} ${wounds(4)}`);
    expect(game.try(game.answer({ react: "universal/second-skin" }))).toBe("noReactions");
  });

  test("the target's has two blocks rolled again, before any reaction", () => {
    const game = new Duel([tainted("a", 0, [SLASH]), tainted("b", 2)]);
    game.play(SLASH, `${HITS} d6:1,1,2,2`);
    game.do({ type: "rerollBlocks", attacker: "a", target: "b", hit: game.b.pending[0].id }, "d6:4,5");
    expect(game.b.pending[0]).toMatchObject({ hit: { amount: 2, heat: 1 }, strike: { closed: true } });
    expect(game.b.taint).toBe(0);
  });

  test("a Dwarf's is not their own to spend, and an enemy's only from 8", () => {
    const withTaint = (taint: number) =>
      new Duel([
        tainted("a", 4, [], { faction: "dwarves" }),
        tainted("b", taint, [], { faction: "dwarves" }),
      ]);
    const tries = [
      withTaint(7).try(deed("taintMove")),
      withTaint(7).try(deed("exploitAim", "b")),
      withTaint(8).try(deed("exploitAim", "b")),
    ];
    expect(tries).toEqual(["dwarvenTaint", "dwarvenTaint", ""]);
  });

  test("one's own can raise a casket from 0 HP, at two pilot damage", () => {
    const game = new Duel([tainted("a", 5, [], { lost: 28 }), newPilot("pilot", { casket: "a" })]);
    game.do(deed("taintRise"));
    game.do({ type: "damage", targets: ["a"], hit: { amount: 2 } });
    expect([game.a.hp, game.a.taint, game.unit("pilot").pending.length]).toEqual([10, 0, 2]);
  });
});

test("a deck that fights with no mission has what its cards give at a mission's start, once", () => {
  const toolkit = written("toolkit", {
    kind: "passive",
    traits: [{ on: "missionStart", steps: [{ do: "gain", what: "scrap", amount: 1 }] }],
  });
  const casket = holding("a", [toolkit]);
  const game = new Duel([{ ...casket, deck: { ...casket.deck, deal: "undealt" } }]);
  for (const phase of ["start", "end", "start"] as const) game.turn(phase, "a");
  expect(game.a.counters.scrap).toBe(1);
});
