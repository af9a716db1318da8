import { describe, expect, it } from "vitest";
import { chance } from "../../../../src/rules/core/chance";
import { total } from "../../../../src/rules/core/modifiers";
import { grit, gritParts, nextRank, supportMorale } from "../../../../src/rules/penance/pilot/grit";
import { gritCheckModifiers, gritOdds } from "../../../../src/rules/penance/pilot/grit-check";
import { DEFAULT_OPTIONS as OPTIONS } from "../../../../src/rules/penance/options";
import type { Pilot } from "../../../../src/rules/penance/state";
import { DECK, fractions, Game, newPilot, newSupport, wounds, quality } from "../game";

const pilot = (fields: Partial<Pilot>) => newPilot("pilot", fields);
const ROLL = { type: "rollGrit", pilot: "pilot" } as const;

describe("the Grit stat", () => {
  it("rises at 5, 10 and 20 missions", () => {
    const ranks = [0, 4, 5, 9, 10, 19, 20, 99].map((missions) => grit(pilot({ missions }), OPTIONS));
    expect(ranks).toEqual([0, 0, 1, 1, 2, 2, 3, 3]);
  });

  it.each([
    ["fast", [0, 1, 1, 2, 2, 3, 3]],
    ["table", [0, 2, 2, 3, 3, 3, 3]],
  ] as const)("rises with Severe Injuries on the %s track", (injuryTrack, ranks) => {
    expect(ranks.map((_, severeInjuries) => grit(pilot({ severeInjuries }), { injuryTrack }))).toEqual(ranks);
  });

  it.each<[Partial<Pilot>, number]>([
    [{ missions: 2, severeInjuries: 1 }, 1],
    [{ missions: 5, severeInjuries: 1 }, 1],
    [{ faction: "church" }, 1],
    [{ faction: "church", missions: 20 }, 3],
    [{ qualities: [quality("fleshBargain")], missions: 5 }, 2],
    [{ missions: 5, qualities: [quality("scar", { grit: 1 })] }, 2],
    [{ gritBonuses: [{ source: "effects", value: -2 }] }, 0],
    [{ faction: "elves", missions: 20 }, 3],
    [{ faction: "wyrd" }, 0],
  ])("of %j is %i", (fields, expected) => {
    expect(grit(pilot(fields), OPTIONS)).toBe(expected);
  });

  it("says where each point comes from, and what the cap took", () => {
    expect(
      gritParts(pilot({ faction: "church", qualities: [quality("fleshBargain")], missions: 10 }), OPTIONS),
    ).toEqual([
      { source: "missions", value: 2 },
      { source: "church", value: 1 },
      { source: "fleshBargain", value: 1 },
      { source: "limit", value: -1 },
    ]);
  });

  it("shows the way to the next rank", () => {
    expect(nextRank(pilot({ missions: 2, severeInjuries: 1 }), OPTIONS)).toEqual({
      missions: 8,
      severeInjuries: 2,
    });
    expect(nextRank(pilot({ faction: "church", missions: 10 }), OPTIONS)).toEqual({
      missions: null,
      severeInjuries: null,
    });
  });

  it.each<[Partial<Pilot>, number]>([
    [{ missions: 9 }, 2],
    [{ missions: 10 }, 3],
    [{ missions: 10, wounds: wounds("ptsd") }, 3],
    [{ missions: 10, faction: "elves" }, 2],
    [{ missions: 20, faction: "elves" }, 3],
    [{ missions: 20, wounds: wounds(...DECK) }, 2],
  ])("gives a veteran's support units Morale (case %#)", (fields, morale) => {
    expect(total(supportMorale(newSupport("unit", 10), pilot(fields), OPTIONS))).toBe(morale);
  });
});

describe("a Grit check", () => {
  it.each([
    [-2, 5, 1, 0, 0],
    [-1, 4, 2, 0, 0],
    [0, 3, 2, 1, 0],
    [1, 2, 2, 2, 0],
    [2, 1, 2, 2, 1],
    [3, 0, 2, 2, 2],
    [4, 0, 1, 2, 3],
  ])("at %i has odds of %i, %i, %i and %i sixths", (modifier, ...sixths) => {
    const [fullWound, toughItOut, shrugItOff, ironWill] = sixths.map((ways) => chance(ways, 6));
    expect(gritOdds(pilot({}), OPTIONS, modifier)).toEqual({ fullWound, toughItOut, shrugItOff, ironWill });
  });

  it("is a Full Wound for a rookie's 3", () => {
    const game = new Game();
    game.play({ ...ROLL, trigger: "neuralFeedback" }, "d6:3 d10:7");
    expect(game.event("gritCheck")).toMatchObject({
      total: 3,
      result: "fullWound",
      trigger: "neuralFeedback",
    });
    expect(game.pilot).toMatchObject({
      wounds: [{ card: "spinalTrauma", state: "open" }],
      severeInjuries: 1,
    });
    expect(game.event("gritRose")?.grit).toBe(1);
  });

  it("toughs out Spinal Trauma on a 4 at Grit 1", () => {
    const game = new Game({ pilot: { missions: 5 } });
    game.play(ROLL, "d6:4 d10:7");
    expect(game.event("gritCheck")).toMatchObject({ total: 5, result: "toughItOut" });
    expect(game.pilot).toMatchObject({
      wounds: [{ card: "spinalTrauma", state: "toughed" }],
      severeInjuries: 0,
    });
  });

  it.each([
    [1, "concussion"],
    [9, "ptsd"],
  ])("flips card %i, %s, as usual on Tough It Out", (face, card) => {
    const game = new Game();
    game.play(ROLL, `d6:4 d10:${face}`);
    expect(game.pilot.wounds).toMatchObject([{ card, state: "open" }]);
  });

  it("shrugs it off for 1 Heat on a 4 at Grit 2", () => {
    const game = new Game({ pilot: { missions: 10 } });
    game.play(ROLL, "d6:4 d10:7");
    expect([game.event("gritCheck")?.result, game.casket.heat, game.pilot.wounds]).toEqual([
      "shrugItOff",
      1,
      [],
    ]);
  });

  it("shrugs it off for nothing with no casket", () => {
    const game = new Game({ pilot: { casket: "" } });
    game.play(ROLL, "d6:6 d10:1");
    expect(game.latest.changes).toEqual([]);
  });

  it("is Iron Will on a 6 at Grit 3", () => {
    const game = new Game({ pilot: { missions: 20 } });
    game.play(ROLL, "d6:6 d10:7");
    expect(game.event("gritCheck")).toMatchObject({ total: 9, result: "ironWill" });
    expect(game.latest.changes).toEqual([]);
  });

  it("costs an Elf 1, and 1 more with any Trauma, but leaves the stat alone", () => {
    const game = new Game({ pilot: { faction: "elves", missions: 10 } });
    game.play(ROLL, "d6:1 d10:9");
    expect(game.event("gritCheck")).toMatchObject({ total: 2, result: "fullWound", card: "ptsd" });
    game.play({ type: "giveWound", pilot: "pilot", card: "dissociation" });
    expect(total(gritCheckModifiers(game.pilot, OPTIONS))).toBe(0);
    expect(grit(game.pilot, OPTIONS)).toBe(2);
  });

  it("can total less than nothing", () => {
    const game = new Game({ pilot: { faction: "elves" } });
    game.play({ ...ROLL, modifier: -2 }, "d6:1 d10:1");
    expect(game.event("gritCheck")).toMatchObject({ total: -2, result: "fullWound" });
  });

  it("gives a Dwarf 1 against Severe cards only", () => {
    const veteran = { faction: "dwarves", missions: 12, severeInjuries: 2 } as const;
    const totals = [1, 7, 9].map((face) => {
      const game = new Game({ pilot: veteran });
      game.play(ROLL, `d6:5 d10:${face}`);
      return game.event("gritCheck")?.total;
    });
    expect(totals).toEqual([7, 8, 7]);
    expect(fractions(gritOdds(pilot(veteran), OPTIONS))).toEqual({
      fullWound: "7/60",
      toughItOut: "1/3",
      shrugItOff: "1/3",
      ironWill: "13/60",
    });
  });

  it("draws only from the face-down cards", () => {
    const game = new Game({ pilot: { wounds: wounds("concussion", "brokenFinger") } });
    game.play(ROLL, "d6:1 d8:1");
    expect(game.event("woundTaken")?.card).toBe("internalBleeding");
  });

  it("is Decay, with no dice, for the Ossuarium", () => {
    const game = new Game({ pilot: { faction: "ossuarium" } });
    game.play(ROLL);
    game.hit({ amount: 1, breach: true });
    expect(game.pilot).toMatchObject({ decay: 2, wounds: [], pending: [] });
    expect(game.refusal({ type: "giveWound", pilot: "pilot", card: "ptsd" }).reason).toBe("noWounds");
  });
});
