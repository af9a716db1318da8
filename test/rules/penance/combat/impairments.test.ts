import { describe, expect, it } from "vitest";
import { total } from "../../../../src/rules/core/modifiers";
import { attackObstacle } from "../../../../src/rules/penance/combat/attack-obstacles";
import { planAttack } from "../../../../src/rules/penance/combat/attack-plan";
import { moveCostParts } from "../../../../src/rules/penance/combat/movement";
import { maxSp } from "../../../../src/rules/penance/combat/sp";
import { SIDES } from "../../../../src/rules/penance/combat/attack-tables";
import { CLASSES } from "../../../../src/rules/penance/combat/casket-tables";
import type { WoundCard } from "../../../../src/rules/penance/pilot/wound-tables";
import { DECK, Game, harmed, strike, threads, without, wounds } from "../game";

const TURN = { type: "startTurn", actor: "casket" } as const;
const MOVE = { type: "move", actor: "casket", hexes: 2 } as const;
const pivot = (sides: number) => ({ type: "pivot", casket: "casket", sides }) as const;

describe.each([
  { hand: "right", other: "left", first: 1, way: 1, blind: [2, 3] },
  { hand: "left", other: "right", first: 6, way: -1, blind: [5, 6] },
])("without the $hand hand's", ({ hand, other, first, way, blind }) => {
  const lacking = (finger: number) => new Game({ casket: { threads: without(first + finger) } });
  const obstacles = (game: Game, bearing: 1 | 2 | 6) =>
    [hand, "both", other, "none"].map(
      (weapon) => attackObstacle(game.aim({ bearing }, weapon))?.reason ?? null,
    );

  it("thumb, nothing can be used in it", () => {
    expect(obstacles(lacking(0), 1)).toEqual(["limpHand", "limpHand", null, null]);
    expect(lacking(0).refusal(strike({}, hand))).toMatchObject({
      details: { thread: first },
      overridable: true,
    });
  });

  it("index, that arm can't attack", () => {
    expect(obstacles(lacking(1), 1)).toEqual(["lockedArm", "lockedArm", null, null]);
  });

  it("middle, moving costs double", () => {
    const left = [new Game(), lacking(2)].map((game) => {
      game.play(MOVE);
      return game.casket.sp;
    });
    expect(left).toEqual([3, 1]);
  });

  it("ring, that arm reaches only the front", () => {
    expect(obstacles(lacking(3), 1)).toEqual([null, null, null, null]);
    for (const bearing of [2, 6] as const)
      expect(obstacles(lacking(3), bearing)).toEqual(["lockedShoulder", "lockedShoulder", null, null]);
  });

  it("pinky, it can't turn that way, and attacks from there have Advantage", () => {
    const game = lacking(4);
    expect(game.refusal(pivot(way)).reason).toBe("cannotPivot");
    expect(game.play(pivot(-way))).toEqual(["pivoted"]);
    expect(game.play(pivot(3 * way))).toContain("pivoted");
    expect(
      SIDES.filter((side) => total(planAttack(game.aim({ side }, "right", "foe")).advantage) === 1),
    ).toEqual(blind);
  });
});

it("a patched thread works", () => {
  const game = new Game({ casket: { threads: threads({ 1: "failing", 3: "failing", 5: "fragile" }) } });
  game.play(MOVE);
  game.play(pivot(1));
  game.play(strike(), "d6:3,3");
  expect([game.casket.sp, game.event("attack")?.total]).toEqual([1, 4]);
});

describe("a pilot with", () => {
  function suffering(card: WoundCard, dice = "") {
    const game = new Game();
    game.play({ type: "giveWound", pilot: "pilot", card }, dice);
    return game;
  }

  it("no wound starts a turn with 5 SP and nothing to roll", () => {
    const game = new Game({ casket: { sp: 0 } });
    expect(game.play(TURN)).toEqual(["turnStarted"]);
    expect(game.casket).toMatchObject({ sp: 5, hp: 44, heat: 0 });
  });

  it("Concussion has 1 SP fewer", () => {
    const game = suffering("concussion");
    game.play(TURN);
    expect(game.casket.sp).toBe(4);
  });

  it("a Broken Finger loses a thread's use, with no snap", () => {
    const game = suffering("brokenFinger", "d10:2");
    expect(game.refusal(strike()).reason).toBe("lockedArm");
    expect([game.severed, game.pilot.snaps, game.owed]).toEqual([[], 0, []]);
  });

  it("Internal Bleeding takes a hit of 1 each turn", () => {
    const game = suffering("internalBleeding");
    game.play({ type: "setThread", casket: "casket", thread: 4, state: "failing" });
    game.play(TURN);
    expect([game.casket.hp, game.severed]).toEqual([43, [4]]);
  });

  it("a Dislocated Shoulder deals 2 less", () => {
    const game = suffering("dislocatedShoulder");
    game.play(strike(), "d6:3,3 d6:3,3");
    expect(game.event("attack")?.hit?.amount).toBe(2);
  });

  it("a Cracked Rib gains 1 more Heat, once a gain", () => {
    const game = suffering("crackedRib");
    game.hit({ amount: 3, heat: 3 });
    game.hit(3);
    expect(game.casket.heat).toBe(4);
    game.play({ type: "changeHeat", targets: ["casket"], amount: 2, exact: true });
    game.play({ type: "vent", casket: "casket" });
    expect(game.casket.heat).toBe(3);
  });

  it("a Shattered Arm loses 2 SP and two fingers, in any casket", () => {
    const game = suffering("shatteredHand", "d2:1 d5:1 d4:2");
    expect([game.pilot.wounds[0].fingers, game.casket.sp]).toEqual([[1, 3], 3]);
    game.play({ type: "link", pilot: "pilot", casket: "foe" });
    expect(attackObstacle(game.aim({}, "right", "foe"))?.reason).toBe("limpHand");
    expect(attackObstacle(game.aim())).toBeNull();
  });

  it("Spinal Trauma pays 1 more a hex", () => {
    const game = suffering("spinalTrauma");
    game.play(MOVE);
    expect(game.casket.sp).toBe(1);
  });

  it("a Ruptured Organ starts a mission 5 HP down", () => {
    const game = suffering("rupturedOrgan");
    expect(game.play({ type: "startMission", pilots: ["pilot"], name: "" })).toEqual(["missionStarted"]);
    expect(game.casket.hp).toBe(39);
  });

  it("PTSD can't strike the flanks or the rear", () => {
    const game = suffering("ptsd");
    expect(SIDES.filter((side) => attackObstacle(game.aim({ side }))?.reason === "flashback")).toEqual([
      3, 4, 5,
    ]);
  });

  it.each([
    [2, 4],
    [3, 5],
  ])("Dissociation and a %i has %i SP", (die, sp) => {
    const game = suffering("dissociation");
    game.play(TURN, `d6:${die}`);
    expect(game.casket.sp).toBe(sp);
  });

  it("a toughed-out Severe card deals 2 less, in place of its effect", () => {
    const game = new Game();
    game.play({ type: "rollGrit", pilot: "pilot" }, "d6:4 d10:6");
    expect([total(planAttack(game.aim()).damage), maxSp(game.crew), game.pilot.wounds[0].fingers]).toEqual([
      2,
      5,
      [],
    ]);
  });

  it("all ten cards is dead, and the casket inert", () => {
    const game = new Game({ pilot: { wounds: wounds(...DECK) }, casket: { heat: 6 } });
    expect(game.refusal(MOVE).reason).toBe("dead");
    expect(game.refusal({ type: "rollGrit", pilot: "pilot" }).reason).toBe("dead");
    expect(game.play(TURN)).toEqual([]);
  });
});

it("SP maximum loses 1 to the chassis, and never falls below 2", () => {
  expect(
    [4, 5, 10].map((chassis) => maxSp(new Game({ casket: { damage: harmed({ chassis }) } }).crew)),
  ).toEqual([5, 4, 4]);
  expect(
    maxSp(
      new Game({
        pilot: { wounds: wounds("concussion", "shatteredHand") },
        casket: { frame: CLASSES.colossus },
      }).crew,
    ),
  ).toBe(2);
});

it("each locked leg doubles a hex's cost after the additions", () => {
  const cost = (legs: number, ...gone: number[]) =>
    total(
      moveCostParts(
        new Game({
          pilot: { wounds: wounds("spinalTrauma") },
          casket: { damage: harmed({ legs }), threads: without(...gone) },
        }).crew,
      ),
    );
  expect([cost(4), cost(5), cost(10), cost(5, 3), cost(5, 3, 8)]).toEqual([2, 3, 4, 6, 12]);
});
