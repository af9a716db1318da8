import { describe, expect, it } from "vitest";
import { DEFAULT_OPTIONS } from "../../../../src/rules/penance/options";
import { parseRun } from "../../../../tools/simulate";
import { playArc } from "../../../../tools/simulate/arc";
import { winInterval } from "../../../../tools/simulate/deck-figures";
import { simulate } from "../../../../tools/simulate/figures";
import { Luck } from "../../../../tools/simulate/luck";
import { SettledCampaign } from "../../../../tools/simulate/settlement";
import { LIBRARY } from "../cards/decks";
import { TABLES } from "../settlement/town";

describe("the simulation", () => {
  const arc = (seed: number) => playArc(DEFAULT_OPTIONS, new Luck(seed));

  it("plays the same arc for the same seed, and another for another", () => {
    expect(arc(7)).toEqual(arc(7));
    expect(arc(7)).not.toEqual(arc(8));
  });

  it("gives its figures for one of the crew's four", () => {
    const snaps = arc(7).filter(({ type }) => type === "threadSnapped").length;
    expect(snaps).toBeGreaterThan(0);
    expect(
      simulate({ snapOn: 5, criticalSnaps: "execution" }, { arcs: 1, duels: 1, seed: 7 }).snaps.mean,
    ).toBe(snaps / 4);
  });

  it("follows each of a settled party's missions with a phase, in which every pilot acts twice", () => {
    const party = new SettledCampaign(
      { ...DEFAULT_OPTIONS, growth: true, tables: TABLES, libraryOf: () => LIBRARY },
      new Luck(7),
    );
    party.playRound();
    party.playRound();
    const { number, done, deeds } = party.town.phase;
    expect([number, done.map(({ id }) => id)]).toEqual([2, ["return", "income", "event", "care"]]);
    expect(party.pilots.map(({ id }) => deeds.filter(({ pilot }) => pilot === id).length)).toEqual([
      2, 2, 2, 2,
    ]);
  });

  it("gives a win rate Wilson's interval", () => {
    expect(winInterval({ wins: 81, duels: 263 }).map((end) => end.toFixed(4))).toEqual(["0.2553", "0.3662"]);
  });

  it("rolls fair dice", () => {
    const faces = new Luck(1).roll({ actor: "", purpose: "", count: 60_000, sides: 6 });
    for (const face of [1, 2, 3, 4, 5, 6])
      expect(faces.filter((rolled) => rolled === face).length / 60_000).toBeCloseTo(1 / 6, 2);
  });

  it("reads its options, and says what is wrong with them", () => {
    expect(parseRun(["--arcs", "5", "--seed", "9"])).toEqual({
      arcs: 5,
      duels: 2,
      campaigns: 20,
      seed: 9,
      parts: ["numbers", "decks", "duels", "campaigns"],
    });
    for (const typed of ["0", "1.5", "many"])
      expect(() => parseRun(["--arcs", typed])).toThrow("--arcs must be a whole number");
  });
});
