import { describe, expect, test } from "vitest";
import { toFraction } from "../../../../src/rules/core/chance";
import { cardAttack } from "../../../../src/rules/penance/cards/card-play";
import { rollOdds } from "../../../../src/rules/penance/combat/attack-odds";
import { PLAIN_SITUATION, planAttack } from "../../../../src/rules/penance/combat/attack-plan";
import { newCasket, newPilot, newSupport, newWeapon, without } from "../game";
import { Duel, HITS, holding, MISSES, wounds, written } from "./duel";

const SLASH = "longsword/slash";
const foe = (fields = {}) => newCasket("b", fields);
const duel = (hand: Parameters<typeof holding>[1], fields = {}, other: object = foe()) =>
  new Duel([holding("a", hand, fields), other as never]);

describe("playing a card", () => {
  test("pays its SP, attacks, and discards it with no HP lost", () => {
    const game = duel([SLASH]);
    game.play(SLASH, `${HITS} ${wounds(4)}`);
    expect([game.piles("a"), game.a.hp, game.a.sp]).toEqual(["29/0/1/0", 30, 3]);
    game.apply();
    expect(game.b.hp).toBe(40);
    expect(game.try(game.order(SLASH))).toBe("notInHand");
  });

  test.for([
    ["noSp", SLASH, { sp: 1 }, {}],
    ["lockedArm", SLASH, { threads: without(2) }, {}],
    ["outOfRange", SLASH, {}, { situation: { range: 2 } }],
    ["outOfArc", SLASH, {}, { situation: { bearing: 4 } }],
    ["needsTarget", SLASH, {}, { target: undefined }],
    ["selfTarget", SLASH, {}, { target: "a" }],
    ["notItsTurn", SLASH, { offTurn: true }, {}],
    ["tooClose", "rifle/snipe", {}, { situation: { range: 3 } }],
    ["termsUnmet", "greatsword/execute", {}, {}],
    ["cannotPay", "ossuarium/salvage-protocol", {}, {}],
    ["lastHp", "church/blood-offering", { lost: 29 }, {}],
    ["notAWreck", "ossuarium/scavenge-wreckage", {}, {}],
    ["passiveCard", "church/righteous-fury", {}, {}],
    ["reactionCard", "universal/second-skin", {}, {}],
  ] as const)("is refused as %s", ([reason, key, fields, choices]) => {
    const game = duel([key], fields);
    expect(game.try(game.order(key, choices))).toBe(reason);
  });

  test("on a miss, what it does to its player happens, and what it does to its target does not", () => {
    const game = duel(["church/chains-of-penance"]);
    game.play("church/chains-of-penance", MISSES);
    expect([game.a.hp, game.b.effects, game.b.pending]).toEqual([29, [], []]);
  });

  test("a jam discards the Primary cards in hand", () => {
    const game = duel([SLASH, SLASH, "universal/second-skin"]);
    game.play(SLASH, "d6:6,6");
    expect([game.piles("a"), game.a.heat]).toEqual(["27/1/2/0", 2]);
  });

  test("each strike is a hit of its own, with its own rider", () => {
    const game = duel(["elves/leaf-blade-flurry"]);
    game.play("elves/leaf-blade-flurry", `${HITS} ${wounds(2)} ${HITS} ${wounds(2)}`);
    expect(game.b.counters.bleed).toBe(0);
    game.apply();
    game.apply();
    expect([game.b.hp, game.b.counters.bleed]).toEqual([40, 2]);
  });

  test("a hit that is all blocked still brings its rider, and waits for nobody", () => {
    const game = duel(["chain-whip/lash"]);
    game.play("chain-whip/lash", `${HITS} d6:1,2,1`);
    expect([game.b.hp, game.b.counters.bleed, game.b.pending]).toEqual([44, 1, []]);
  });

  test("movement before an attack adds to its reach, counts as hexes moved, and costs no SP", () => {
    const game = duel(["kite-shield/shield-charge"]);
    expect(game.try(game.order("kite-shield/shield-charge", { situation: { range: 4 } }))).toBe("outOfRange");
    game.play("kite-shield/shield-charge", "d6:2,3", { situation: { range: 3 } });
    expect(game.events("attack")[0].result).toBe("miss");
    game.do({ type: "move", actor: "a", hexes: 3 });
    expect([game.a.sp, game.a.turn.moved]).toEqual([2, 3]);
  });

  test("a further target is attacked from its own side", () => {
    const game = new Duel([holding("a", ["greatsword/cleave"]), foe(), newSupport("c", 10)]);
    const others = [{ target: "c", situation: { ...PLAIN_SITUATION, side: 4, bearing: 4 } }];
    game.play("greatsword/cleave", `${MISSES} ${HITS} ${wounds(5)}`, { others });
    expect(game.unit("c").pending[0].hit.amount).toBe(5);
  });

  test("a single-use card ends in the graveyard, and is never recovered", () => {
    const once = written("once", { singleUse: true, steps: [{ do: "turn", sides: 1 }] });
    const game = duel([once, "church/absolution"]);
    game.play("once");
    game.play("church/absolution");
    expect(game.piles("a")).toBe("28/0/1/1");
  });

  test("SP that it gives may pass the maximum, until the next turn", () => {
    const game = duel(["church/flagellants-zeal", "church/flagellants-zeal"]);
    game.play("church/flagellants-zeal");
    expect(game.a.sp).toBe(10);
    game.turn("start", "a");
    expect([game.a.sp, game.try(game.order("1"))]).toEqual([5, "onceAMission"]);
  });

  test("a turn ended by hand in a tracked fight keeps its SP for reactions, but plays no more", () => {
    const game = duel([SLASH], { trackerTurn: { combat: "fight", round: 1, combatant: "a" } });
    game.turn("start", "a");
    game.turn("end", "a");
    expect([game.a.sp, game.try(game.order(SLASH))]).toEqual([5, "turnOver"]);
  });

  test("a casket with a deck has no use of a weapon that is an Item", () => {
    const game = duel([], { weapons: [newWeapon("axe")] });
    const attack = { type: "attack", attacker: "a", weapon: "axe", target: "b", situation: PLAIN_SITUATION };
    expect(game.try(attack)).toBe("needsCard");
  });
});

describe("a card's odds", () => {
  const odds = (game: Duel) =>
    toFraction(
      rollOdds(
        planAttack(
          cardAttack({ state: game.state, casket: game.a, card: game.a.deck.cards[0], target: game.b })!,
        ),
      ).hit,
    );

  test("are an attack's, with what its traits add", () => {
    expect(odds(duel([SLASH]))).toBe("7/12");
    expect(odds(duel(["church/righteous-wrath"]))).toBe("29/36");
    expect(odds(duel(["church/point-blank-execution"]))).toBe("1");
  });

  test("count a reroll of the lower die", () => {
    const game = duel([SLASH, "tactics/zealots-focus"]);
    game.play("tactics/zealots-focus");
    // Of the 15 misses, the higher die is worth 0, 1, 2, 3 and 4 in 1, 3, 5, 4 and 2; 1 to 5 faces then reach 5.
    // That is 48 in 216, on top of 7 in 12.
    expect(odds(game)).toBe("29/36");
  });
});

describe("traits", () => {
  test("each modifier names its source, and a bonus for the next attack ends with it", () => {
    const game = duel(["church/blood-offering", SLASH, SLASH], {}, foe({ defense: 2 }));
    game.play("church/blood-offering");
    game.play(SLASH, `d6:2,2 ${wounds(5)}`);
    const [{ damage, targetNumber }] = game.events("attack");
    expect(damage).toContainEqual({ source: "effect", name: "Blood Offering", value: 2 });
    expect(targetNumber).toContainEqual({ source: "effect", name: "Blood Offering", value: -1 });
    game.play("2", `${HITS} ${wounds(2)}`);
    expect([game.a.hp, game.a.effects]).toEqual([29, []]);
  });

  test("a weapon's hold for its attacks, with no deck on either side", () => {
    const onHit = { on: "hit", steps: [{ do: "gain", to: "target", what: "bleed", amount: 2 }] };
    const weapons = [newWeapon("pick", { traits: [{ grant: "armourPiercing" }, onHit as never] })];
    const game = new Duel([newSupport("a", 10, { weapons }), newSupport("b", 10, { defense: 3 })]);
    game.do(
      { type: "attack", attacker: "a", weapon: "pick", target: "b", situation: PLAIN_SITUATION },
      `${HITS} ${wounds(4)}`,
    );
    game.apply();
    game.turn("start", "b");
    expect([game.b.hp, game.b.counters.bleed]).toEqual([4, 2]);
  });

  test("a pilot's hold for their casket", () => {
    const traits = [
      { id: "scar", kind: "scar", name: "Stiff", traits: [{ modify: "moveCost", by: 1 } as const] },
    ];
    const game = new Duel([newCasket("a"), newPilot("pilot", { casket: "a", qualities: traits as never })]);
    game.do({ type: "move", actor: "a", hexes: 2 });
    expect(game.a.sp).toBe(1);
  });

  test("a passive works once however many copies there are, and not from the graveyard", () => {
    const pendant = "elves/photosynthesis-pendant";
    const game = duel([pendant, pendant], { lost: 5 });
    game.turn("start", "a");
    expect(game.a.hp).toBe(26);
    game.do({
      type: "moveCards",
      casket: "a",
      cards: [pendant, "1"],
      pile: "graveyard",
    });
    game.turn("start", "a");
    expect(game.a.hp).toBe(24);
  });

  test("what acts at 0 HP does so before defeat, once a mission", () => {
    const game = duel(["ossuarium/phylactery"], {
      lost: 25,
      counters: { ...foe().counters, soulShards: 10 },
    });
    const blow = { type: "damage", targets: ["a"], hit: { amount: 9 } };
    game.do(blow);
    expect([game.a.hp, game.a.taint, game.events("destroyed")]).toEqual([3, 5, []]);
    game.do(blow);
    expect([game.a.hp, game.events("destroyed").length]).toEqual([0, 1]);
  });

  test("a bonus that scales with what set it off keeps that figure", () => {
    const game = duel(["dwarves/clan-vengeance", SLASH]);
    game.do({ type: "damage", targets: ["a"], hit: { amount: 0, componentDamage: 2, component: "head" } });
    game.play(SLASH, `${HITS} ${wounds(8)}`);
    expect(game.b.pending[0].hit.amount).toBe(8);
  });

  test("triggers that set each other off come to an end", () => {
    const echo = written("echo", {
      kind: "passive",
      traits: [{ on: "heatGained", steps: [{ do: "gain", what: "heat", amount: 1 }] }],
    });
    const game = duel([echo]);
    game.do({ type: "changeHeat", targets: ["a"], amount: 1 });
    expect([game.a.heat, game.events("triggersStopped").length]).toEqual([6, 1]);
  });
});

describe("effects", () => {
  test.for([
    ["thisTurn", undefined, 1],
    ["nextTurn", undefined, 2],
    ["endOfNextTurn", undefined, 3],
    ["endOfNextTurn", 2, 5],
  ] as const)("one until %s (turns: %s) ends at step %i of end, start, end…", ([until, turns, last]) => {
    const game = new Duel([newSupport("a", 10)]);
    game.do({ type: "giveEffect", targets: ["a"], name: "", condition: "rooted", until, turns });
    for (let step = 1; step <= last; step++) {
      expect(game.try({ type: "move", actor: "a", hexes: 1 })).toBe("cannotMove");
      game.turn(step % 2 ? "end" : "start", "a");
    }
    expect(game.a.effects).toEqual([]);
  });

  test("a condition does not stack, and lowers the SP of the turn that it covers", () => {
    const game = new Duel([newCasket("a")]);
    const stagger = {
      type: "giveEffect",
      targets: ["a"],
      name: "",
      condition: "staggered",
      until: "endOfNextTurn",
    };
    game.do(stagger);
    game.do(stagger);
    game.turn("start", "a");
    expect(game.a.sp).toBe(4);
    game.do({ type: "endEffect", unit: "a", effect: "staggered" });
    expect(game.try({ type: "endEffect", unit: "a", effect: "staggered" })).toBe("noEffect");
  });

  test("a counter stays within its limit, and a change of nothing is refused", () => {
    const game = new Duel([newCasket("a")]);
    const bleed = { type: "changeCounter", targets: ["a"], counter: "bleed", amount: 20 };
    game.do(bleed);
    expect([game.a.counters.bleed, game.try(bleed)]).toEqual([8, "counterAtLimit"]);
  });
});
