import { describe, expect, it } from "vitest";
import { both, chance, either, NEVER, toFraction, toNumber } from "../../../../src/rules/core/chance";
import { chanceOf, merged } from "../../../../src/rules/core/odds";
import { attackOdds } from "../../../../src/rules/penance/combat/attack-odds";
import type { Situation } from "../../../../src/rules/penance/combat/schemas";
import { damage, fractions, Game, only, strike, threads, wounds, type Start } from "../game";

const oddsOf = (situation: Partial<Situation>, game = new Game()) =>
  attackOdds(game.aim(situation, "right", "foe"), game.options);

/** Plays the attack for every fall of its dice, and then each hit for every fall of its own. */
function walkedSnapChance(game: Game, situation: Partial<Situation>) {
  const attacks = game.walk({ ...strike(situation), attacker: "foe", target: "casket" });
  const hits = merged(
    attacks.map(({ result, chance: share }) => ({
      result: result.find((event) => event.type === "attack")?.hit,
      chance: share,
    })),
  );
  return hits.reduce((snaps, { result: hit, chance: share }) => {
    if (!hit) return snaps;
    const snapped = chanceOf(game.walk(damage(hit)), (events) =>
      events.some(({ type }) => type === "threadSnapped"),
    );
    return either(snaps, both(share, snapped));
  }, NEVER);
}

describe("an attack's odds", () => {
  it.each([
    [0, "7/12", "5/18", "1/36", "1/36"],
    [1, "29/36", "113/216", "2/27", "1/216"],
    [-1, "23/72", "23/216", "1/216", "2/27"],
  ])("at Advantage %i are %s for 5 and %s for 7", (extraAdvantage, hit, seven, execution, jam) => {
    expect(fractions(oddsOf({ extraAdvantage }))).toMatchObject({ hit, execution, jam });
    expect(toFraction(oddsOf({ extraAdvantage, extraTarget: 2 }).hit)).toBe(seven);
  });

  it("count a Critical only where it lands", () => {
    expect([0, 5].map((extraTarget) => toFraction(oddsOf({ extraTarget }).critical))).toEqual([
      "1/12",
      "1/36",
    ]);
  });

  it("give a light weapon a snap by Execution alone, and none against a wreck", () => {
    expect(toFraction(oddsOf({}).snap)).toBe("1/36");
    expect(oddsOf({}, new Game({ casket: { hp: 0 } })).snap).toEqual(NEVER);
  });

  it("give 8 damage a snap only when a Critical's ten dice all wound, or by Execution", () => {
    const byCritical = both(chance(2, 36), both(chance(2 ** 10, 3 ** 10), chance(1, 3)));
    const byHeatAlone = both(chance(2, 36), both(chance(1, 6 ** 10), both(chance(2, 3), chance(1, 6))));
    expect(oddsOf({ extraDamage: 4 }).snap).toEqual(either(chance(1, 36), either(byCritical, byHeatAlone)));
  });

  it("give 100 damage nearly every roll for a snap and for overheating", () => {
    // Of 21 hits in 36, one is an Execution. The rest snap on a d6 of 5–6, or else on overheating's 6.
    const ceiling = 1 / 36 + (20 / 36) * (1 / 3 + (2 / 3) * (1 / 6));
    const snap = toNumber(oddsOf({ extraDamage: 96 }).snap);
    expect(snap).toBeLessThan(ceiling);
    expect(snap).toBeGreaterThan(ceiling - 0.002);
  });

  it.each<[string, Start]>([
    ["a low threshold", { options: { snapThreshold: 2, criticalSnaps: "none" } }],
    ["criticals that snap", { options: { snapThreshold: 3, snapOn: 4, criticalSnaps: "critical" } }],
    ["a failing thread", { casket: { threads: threads({ 3: "failing" }) } }],
    [
      "runic fibre",
      {
        casket: { threads: threads({ 1: { fibre: "runic" }, 2: "severed" }) },
        options: { snapThreshold: 3 },
      },
    ],
    [
      "high Heat and a Cracked Rib",
      { pilot: { wounds: wounds("crackedRib") }, casket: { heat: 7 }, options: { snapThreshold: 2 } },
    ],
    ["one thread left", { casket: { threads: only(4), heat: 9 }, options: { snapThreshold: 2 } }],
    ["no thread left", { casket: { threads: only(), heat: 9 }, options: { snapThreshold: 2 } }],
  ])("agree with a walk over every die, with %s", (_, start) => {
    const game = new Game(start);
    const situation = { extraDamage: -3 };
    expect(oddsOf(situation, game).snap).toEqual(walkedSnapChance(game, situation));
  });

  it("feel a fragile thread's 5 under a threshold of less", () => {
    // Only a Critical's five dice, or an Execution's 3, can follow from needing 9.
    const game = new Game({
      casket: { threads: threads({ 1: "fragile" }) },
      options: { snapThreshold: 4, criticalSnaps: "none" },
    });
    const snapAfterCritical = either(chance(32, 243), both(chance(80, 243), chance(1, 3)));
    expect(oddsOf({ extraDamage: -1, extraTarget: 4 }, game).snap).toEqual(
      both(chance(2, 36), snapAfterCritical),
    );
  });

  it("leave the state as it was", () => {
    const game = new Game({ pilot: { faction: "ossuarium" }, casket: { heat: 9 } });
    const before = structuredClone(game.state);
    oddsOf({ extraDamage: 10 }, game);
    expect(game.state).toEqual(before);
  });
});
