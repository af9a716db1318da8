import { describe, expect, it } from "vitest";
import { total } from "../../../../src/rules/core/modifiers";
import { planAttack } from "../../../../src/rules/penance/combat/attack-plan";
import { CLASSES } from "../../../../src/rules/penance/combat/casket-tables";
import type { Situation } from "../../../../src/rules/penance/combat/schemas";
import { damage, Game, harmed, newSupport, newWeapon, strike, threads, without } from "../game";

const SHIELD = newWeapon("shield", { kind: "shield", grip: "left", defense: 2 });

describe("before the dice", () => {
  const needed = (situation: Partial<Situation>) => total(planAttack(new Game().aim(situation)).targetNumber);

  it("the target number is 5, plus range, movement, cover and height", () => {
    expect([0, 3, 4, 6, 7, 10, 11].map((range) => needed({ range }))).toEqual([5, 5, 6, 6, 7, 7, 8]);
    for (const who of ["attackerMoved", "defenderMoved"]) {
      expect([0, 1, 3, 4, 6, 7].map((hexes) => needed({ [who]: hexes }))).toEqual([5, 6, 6, 7, 7, 8]);
    }
    expect([needed({ cover: "light" }), needed({ cover: "heavy" })]).toEqual([6, 7]);
    expect([needed({ height: "higher" }), needed({ height: "lower" })]).toEqual([4, 6]);
    expect(needed({ range: 4, attackerMoved: 1, defenderMoved: 4, cover: "light", extraTarget: -1 })).toBe(9);
  });

  it.each([
    [1, 5, 4, 4],
    [2, 5, 5, 1],
    [3, 4, 6, 0],
    [4, 3, 7, 0],
    [5, 4, 6, 0],
    [6, 6, 4, 5],
  ] as const)(
    "side %i needs %i, deals %i and meets Defense %i, given Defense 2 and a shield of 2",
    (side, ...expected) => {
      const plan = planAttack(new Game({ foe: { defense: 2, weapons: [SHIELD] } }).aim({ side }));
      expect([plan.targetNumber, plan.damage, plan.defense].map(total)).toEqual(expected);
    },
  );

  it("a shield weakens with the left arm, and falls with it or its thumb", () => {
    const foes = [
      { damage: harmed({ leftArm: 3 }) },
      { damage: harmed({ leftArm: 4 }) },
      { damage: harmed({ leftArm: 8 }) },
      { threads: without(6) },
    ];
    expect(
      foes.map((foe) => total(planAttack(new Game({ foe: { ...foe, weapons: [SHIELD] } }).aim()).defense)),
    ).toEqual([2, 1, 0, 0]);
  });

  it.each([
    [3, 0],
    [4, -1],
    [8, -1],
  ])("a head with %i damage gives ranged attacks %i", (head, penalty) => {
    const game = new Game({
      casket: { damage: harmed({ head }), weapons: [newWeapon("right"), newWeapon("gun", { range: 6 })] },
    });
    expect(["gun", "right"].map((weapon) => total(planAttack(game.aim({}, weapon)).roll))).toEqual([
      penalty,
      0,
    ]);
  });

  it("the right arm costs 1 damage when compromised, and its weapon when destroyed", () => {
    expect(total(planAttack(new Game({ casket: { damage: harmed({ rightArm: 4 }) } }).aim()).damage)).toBe(3);
    const game = new Game({ casket: { damage: harmed({ rightArm: 8 }) } });
    expect(game.refusal(strike()).reason).toBe("armDestroyed");
    expect(total(planAttack(game.aim({}, "left")).damage)).toBe(4);
  });

  it("an attack takes the worst patch among its hand's thumb, index and ring", () => {
    const game = new Game({
      casket: { threads: threads({ 1: "fragile", 2: "fragile", 3: "failing", 5: "failing", 9: "failing" }) },
    });
    expect(
      ["right", "left", "both", "none"].map((hand) => total(planAttack(game.aim({}, hand)).roll)),
    ).toEqual([-1, -2, -2, 0]);
  });

  it("says why an attack can't be made", () => {
    const game = new Game({ foe: { damage: harmed({ legs: 10 }) } });
    expect(game.refusal(strike({ range: 2 })).reason).toBe("outOfRange");
    for (const bearing of [3, 4, 5] as const)
      expect(game.refusal(strike({ bearing })).reason).toBe("outOfArc");
    expect(game.refusal(strike()).reason).toBe("componentDestroyed");
    expect(game.refusal(strike({}, "fist")).reason).toBe("noWeapon");
    expect(game.refusal({ ...strike(), target: "casket" }).reason).toBe("selfTarget");
    expect(game.refusal({ ...strike(), target: "gone" }).reason).toBe("missing");
  });

  it("the GM can let one through, for the SP that there is", () => {
    const game = new Game({ casket: { sp: 1 } });
    expect(game.refusal(strike())).toMatchObject({ reason: "noSp", overridable: true });
    game.play(strike(), "d6:1,1", true);
    expect(game.casket.sp).toBe(0);
  });
});

describe("the dice", () => {
  it("play the codex's example", () => {
    const game = new Game();
    game.play(strike({ attackerMoved: 2 }), "d6:3,4 d6:1,3,3,6,5");
    const report = game.event("attack")!;
    expect([total(report.targetNumber), report.result, total(report.damage)]).toEqual([6, "strong", 5]);
    expect(report.hit).toMatchObject({ amount: 4, componentDamage: 1, heat: 1, critical: false });
    expect(game.state).toMatchObject({ casket: { sp: 3 }, foe: { hp: 44 } });
    game.play(damage(report.hit!, "foe"));
    expect(game.state.foe).toMatchObject({ hp: 40, heat: 1, damage: { legs: 1 } });
  });

  it.each([
    ["d6:2,2", "miss", 0],
    ["d6:5,6 d6:3,4", "hit", 2],
    ["d6:3,3 d6:2,3", "hit", 1],
    ["d6:4,4 d6:3,3,3", "strong", 3],
    ["d6:4,5 d6:3,3,3,3,3", "critical", 5],
    ["d6:5,5", "execution", 4],
  ])("%s against Defense 2 are a %s for %i", (dice, result, amount) => {
    const game = new Game({ foe: { defense: 2 } });
    game.play(strike(), dice);
    expect([game.event("attack")?.result, game.event("attack")?.hit?.amount ?? 0]).toEqual([result, amount]);
  });

  it("alone give the grade, and a Critical can miss", () => {
    const game = new Game();
    game.play(strike({ extraRoll: 5 }), "d6:2,3 d6:1,1,1,1");
    expect(game.event("attack")).toMatchObject({ total: 10, result: "hit" });
    game.play(strike({ extraTarget: 5 }), "d6:4,5");
    expect(game.event("attack")?.result).toBe("miss");
  });

  it("roll no defence where Defense stops it all", () => {
    const game = new Game({ foe: { defense: 9 } });
    game.play(strike(), "d6:3,3");
    expect(game.event("attack")?.hit?.amount).toBe(0);
  });

  it("always hit on an Execution, which destroys the component and snaps a thread", () => {
    const game = new Game();
    game.play({ ...strike({ extraTarget: 20 }), component: undefined }, "d6:5,5 d6:1");
    game.hit(game.event("attack")!.hit!, "d10:2");
    expect([game.casket.damage.head, game.severed]).toEqual([8, [2]]);
    expect(game.owed.slice(2)).toEqual(["grit neuralFeedback", "grit capsuleBreach"]);
  });

  it.each([
    ["none", false, false],
    ["execution", false, true],
    ["critical", true, true],
  ] as const)("snap outright as the setting %s says", (criticalSnaps, ...expected) => {
    const game = new Game({ options: { criticalSnaps } });
    const critical = ["d6:4,5 d6:1,1,1,1,1,1", "d6:5,5"].map((dice) => {
      game.play(strike(), dice);
      return game.event("attack")?.hit?.critical;
    });
    expect(critical).toEqual(expected);
  });

  it("always jam on two zeros, for 2 Heat and 2 damage off the next attack", () => {
    const game = new Game();
    game.play(strike({ extraRoll: 20 }), "d6:6,6");
    expect([game.event("attack")?.result, game.casket.heat]).toEqual(["jam", 2]);
    game.play(strike(), "d6:3,3 d6:3,3");
    expect(game.casket.next.jammed).toBe(false);
  });

  it.each([
    [1, "6,1,2", 3],
    [-1, "6,4,2", 2],
    [3, "1,1,2,6", 3],
    [-2, "5,5,1,2", 3],
  ])("at net Advantage %i keep from %s a total of %i", (extraAdvantage, faces, kept) => {
    const game = new Game();
    game.play(strike({ extraAdvantage }), `d6:${faces}`);
    expect(game.event("attack")?.total).toBe(kept);
  });

  it("cancel Advantage against Disadvantage", () => {
    const game = new Game({ foe: { threads: without(5) } });
    game.play(strike({ side: 2, extraAdvantage: -1 }), "d6:1,1");
    expect(game.event("attack")?.dice).toHaveLength(2);
  });

  it("serve a support unit, and an attack with no target", () => {
    const game = new Game({ others: [newSupport("unit", 10, { weapons: [newWeapon("right")] })] });
    game.play(
      { ...strike(), attacker: "unit", target: undefined, component: undefined },
      "d6:3,3 d6:3,3,3,1",
    );
    expect(game.event("attack")).toMatchObject({ target: "", hit: { amount: 3 } });
  });
});

it.each([
  ["scout", "36 6 0.5 3", "3/5/6", "4/6/8"],
  ["warden", "44 5 1 0", "4/6/8", "5/7/10"],
  ["vanguard", "52 4 1.5 -1", "5/8/10", "6/9/12"],
  ["colossus", "60 3 2 -2", "6/10/12", "7/11/14"],
] as const)("a %s has the codex's figures", (name, figures, limbs, chassis) => {
  const { hp, sp, moveCost, initiative, zones } = CLASSES[name];
  expect([hp, sp, moveCost, initiative].join(" ")).toBe(figures);
  expect(Object.values(zones).map((zone) => Object.values(zone).join("/"))).toEqual([
    limbs,
    limbs,
    limbs,
    chassis,
    "5//10",
  ]);
});
