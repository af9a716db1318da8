import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { distance, hexesWithin, hexOf, keyOf } from "../../../../src/rules/core/hex";
import { total } from "../../../../src/rules/core/modifiers";
import { groundAt } from "../../../../src/rules/penance/board/board";
import { placesIn } from "../../../../src/rules/penance/board/on-board";
import { owesLastAct } from "../../../../src/rules/penance/units/activation";
import { Luck } from "../../../../tools/simulate/luck";
import { listFiles, ROOT } from "../../../../tools/support/files";
import { damage, newCasket, newWeapon } from "../game";
import { ACTIVATE, battle, beast, eventsOf, hero, MISS, placeOf, shipped, stand } from "./battle";

const strike = (more = {}) => ({
  name: "Strike",
  move: "approach",
  steps: [{ do: "attack", damage: 4 }],
  ...more,
});
const guard = (name: string, more = {}) => ({
  name,
  steps: [{ do: "effect", traits: [{ modify: "defense", by: 1 }], until: "nextTurn" }],
  ...more,
});
const WHEN_HURT = { when: [{ count: "hp", atMost: 3 }] };

test("of two enemies equally near it picks the weaker, crosses the rubble, and needs 6", () => {
  const game = battle(
    [beast("0,0"), hero("a", "3,0", { hp: 20 }), hero("b", "0,3", { hp: 12 }, { facing: 4 })],
    {
      rubble: ["0,1"],
    },
  );
  game.play(ACTIVATE, MISS);
  expect(game.event("intended")).toMatchObject({ target: "b", motive: "lowerHp" });
  expect(game.event("moved").path).toEqual(["0,1", "0,2"]);
  expect(game.state.beast.turn.spent).toBe(3);
  expect(total(game.event("attack").targetNumber)).toBe(6);
  expect(placeOf(game)).toMatchObject({ at: "0,2", facing: 1 });

  game.undo(game.latest.id);
  expect(placeOf(game)).toMatchObject({ at: "0,0", facing: 0 });
});

describe("its target", () => {
  const taunting = { traits: [{ id: "loud", source: "effect", traits: [{ grant: "taunt" }] }] };
  const picked = (card, ...heroes) => {
    const game = battle([beast("0,0", { cards: [{ name: "Go", move: "approach", ...card }] }), ...heroes]);
    game.play(ACTIVATE);
    return game.event("intended")?.target;
  };

  test("is a taunter before all, and otherwise what the card says", () => {
    const [near, weak] = [hero("near", "2,0"), hero("weak", "5,0", { hp: 3 })];
    expect(picked({}, near, weak)).toBe("near");
    expect(picked({ target: "weakest" }, near, weak)).toBe("weak");
    expect(picked({ target: "weakest" }, near, weak, hero("loud", "0,7", taunting))).toBe("loud");
  });

  test("is never a wreck or a hidden unit, and a full tie goes by hex order", () => {
    const ignored = [hero("wreck", "1,0", { hp: 0 }), hero("unseen", "0,1", {}, { hidden: true })];
    expect(picked({}, ...ignored, hero("low", "0,4"), hero("high", "4,0"))).toBe("high");
  });
});

describe("its path", () => {
  test("goes round a hazard and a fall, and stops where least is left to pay", () => {
    const pit = { level: -2, hexes: ["1,-1"] };
    const game = battle([beast("0,0"), hero("a", "6,0")], { lava: ["1,0"], pit });
    game.play(ACTIVATE);
    expect(game.event("moved").path).toEqual(["0,1", "1,1", "2,0"]);
    expect(game.event("outOfReach")).toMatchObject({ target: "a" });
  });

  test("leads away from its target, where that is the way round a wall", () => {
    const wall = ["1,0", "1,-1", "0,1", "0,-1", "-1,1"];
    const game = battle([beast("0,0", {}, { move: 1 }), hero("a", "3,0")], { wall });
    game.play(ACTIVATE);
    expect(placeOf(game).at).toBe("-1,0");
  });

  test.for([
    [5, 4],
    [4, 3],
    [2, 1],
  ])("flanks with Move %i to side %i", ([move, side]) => {
    const game = battle([beast("0,0", { cards: [strike({ move: "flank" })] }, { move }), hero("a", "3,0")]);
    game.play(ACTIVATE, MISS);
    expect(game.event("attack").side).toBe(side);
  });

  test("retreats as far as it can, and a flyer crosses what it likes", () => {
    const runner = beast("0,0", { flying: true, cards: [{ name: "Run", move: "retreat" }] });
    const game = battle([runner, hero("a", "1,0")], { water: hexesWithin({ q: 0, r: 0 }, 3).map(keyOf) });
    game.play(ACTIVATE);
    expect(distance(hexOf(placeOf(game).at), { q: 1, r: 0 })).toBe(4);
  });
});

describe("its deck", () => {
  test("gives way to its best card whose condition holds, and else to approaching", () => {
    const cards = [
      guard("Cower", WHEN_HURT),
      guard("Low", { priority: "low" }),
      guard("First"),
      guard("Second"),
    ];
    const game = battle([beast("0,0", { cards }), hero("a", "6,0")]);
    game.play(ACTIVATE);
    expect(game.event("intended")).toMatchObject({ card: "First", inPlaceOf: "Cower" });
    expect(game.state.beast.conduct.played).toEqual(["Cower"]);

    const stuck = battle([beast("0,0", { cards: cards.slice(0, 1) }), hero("a", "6,0")]);
    stuck.play(ACTIVATE);
    expect([stuck.event("intended").card, placeOf(stuck).at]).toEqual(["", "3,0"]);
  });

  test("is played through before it is reshuffled, and a card for once never returns", () => {
    const game = battle([beast("0,0", { cards: [guard("Once", { once: true }), guard("A"), guard("B")] })]);
    const played = Array.from({ length: 5 }, () => game.play(ACTIVATE) && game.event("intended").card);
    expect(played).toEqual(["Once", "A", "B", "A", "B"]);
  });

  test("is drawn as the tracker starts its turn, which it plays once", () => {
    const game = battle([beast("0,0", { cards: [guard("A"), guard("B")] })]);
    game.picks = ["B"];
    game.play({ type: "startTurn", actor: "beast", mark: { combat: "fight", round: 1 } });
    expect(game.state.beast.conduct.drawn).toEqual(["B"]);
    game.play({ ...ACTIVATE, tracked: true });
    expect(game.event("intended").card).toBe("B");
    expect(game.refusal({ ...ACTIVATE, tracked: true }).reason).toBe("hasActed");
  });

  test("yields to the GM's choice of card and target", () => {
    const game = battle([
      beast("0,0", { cards: [guard("A"), strike(WHEN_HURT)] }),
      hero("a", "1,0"),
      hero("b", "0,3"),
    ]);
    game.play({ ...ACTIVATE, card: "Strike", target: "b" }, MISS);
    expect(game.event("attack").target).toBe("b");
    expect(game.refusal({ ...ACTIVATE, card: "Dance" }).reason).toBe("noBehaviour");
  });
});

test("a hit waits for a player, and lands at once on a unit that has none", () => {
  for (const unattended of [false, true]) {
    const game = battle([beast("0,0"), hero("a", "1,0", { unattended })]);
    game.play(ACTIVATE, "d6:3,3 d6:4 d6:3,3,3");
    expect([game.state.a.hp, game.state.a.pending.length]).toEqual(unattended ? [41, 0] : [44, 1]);
  }
});

test("an Ogre's 5d6 counts as 10, or is rolled", () => {
  const weapon = (game) => game.event("attack").damage.find(({ source }) => source === "weapon").value;
  const units = [shipped("bestiary/tainted-ogre", "0,0"), hero("a", "1,0", { defense: 30 })];
  const [fixed, rolled] = [false, true].map((rollUnitDamage) =>
    battle(units, {}, { options: { rollUnitDamage } }),
  );
  fixed.play(ACTIVATE, "d6:3,3 d6:4");
  rolled.play(ACTIVATE, "d6:6,5,4,3,1 d6:3,3 d6:4");
  expect([weapon(fixed), weapon(rolled)]).toEqual([10, 19]);
});

test("a save spares one casket and not another, and a wall hides a third", () => {
  const heroes = [hero("a", "2,0"), hero("b", "0,2"), hero("c", "-2,0")];
  const game = battle([shipped("bestiary/corrupted-villager", "0,0"), ...heroes], { wall: ["-1,0"] });
  game.picks = ["Tainted Scream"];
  game.play(ACTIVATE, "d6:4 d6:3");
  expect(["a", "b", "c"].map((id) => game.state[id].effects.length)).toEqual([0, 1, 0]);
});

test("a villager bursts over all beside it, once", () => {
  const game = battle([shipped("bestiary/corrupted-villager", "0,0"), hero("a", "1,0"), hero("b", "2,0")]);
  game.play(damage(5, "beast"));
  game.play({ type: "lastAct", unit: "beast" });
  expect([game.state.a.hp, game.state.b.hp, owesLastAct(game.state.beast)]).toEqual([42, 44, false]);
});

describe("an order", () => {
  const squad = (behaviour = { cards: [guard("Idle"), strike()] }) => {
    const [unit, place] = beast("0,0", behaviour, { commander: "pilot" });
    const commander = stand(newCasket("casket"), "-6,0", { team: "foes" });
    return battle([[unit, place], commander, hero("near", "1,0"), hero("far", "0,3")], {}, { pilot: {} });
  };
  const order = (what, more = {}) => ({
    type: "giveOrder",
    casket: "casket",
    unit: "beast",
    order: what,
    ...more,
  });

  test.for([
    ["rally", 4, "-3,0", 0],
    ["defend", 4, "0,0", 1],
    ["hold", 5, "0,0", 0],
  ])("to %s leaves %i SP, and replaces the draw", ([what, sp, at, effects]) => {
    const game = squad();
    game.play(order(what));
    game.play(ACTIVATE);
    const unit = game.state.beast;
    expect([game.casket.sp, placeOf(game).at, unit.effects.length, unit.conduct.played]).toEqual([
      sp,
      at,
      effects,
      [],
    ]);
  });

  test("to attack sends it at the chosen target with its first attack", () => {
    const game = squad();
    expect(game.refusal(order("attack")).reason).toBe("orderNeedsTarget");
    game.play(order("attack", { target: "far" }));
    game.play(ACTIVATE, MISS);
    expect([game.casket.sp, game.event("attack").target, game.event("attack").weapon]).toEqual([
      3,
      "far",
      "Strike",
    ]);
  });

  test("is given once a round, within 6 hexes, and a unit may have its own answer", () => {
    const game = squad({ cards: [guard("Idle")], orders: { defend: "refuses" } });
    expect(game.refusal(order("hold", { distance: 7 })).reason).toBe("tooFar");
    game.play(order("defend", { distance: 6 }));
    expect(game.refusal(order("hold")).reason).toBe("orderGiven");
    game.play(ACTIVATE);
    expect(game.event("intended")).toMatchObject({ card: "Idle", order: "" });
  });
});

describe("an enemy casket", () => {
  const raider = (fields = {}) =>
    stand(newCasket("beast", { weapons: [newWeapon("blade")], unattended: true, ...fields }), "0,0");

  test("closes, and spends what is left on attacks", () => {
    const game = battle([raider({ weapons: [newWeapon("maul", { damage: 6 })] }), hero("a", "2,0")]);
    game.play(ACTIVATE, `${MISS} ${MISS}`);
    expect([placeOf(game).at, game.state.beast.sp, eventsOf(game, "attack").length]).toEqual(["1,0", 0, 2]);
  });

  test("goes round what it cannot hurt from the front", () => {
    const scout = { frame: { ...newCasket("").frame, sp: 6, moveCost: 0.5 } };
    const game = battle([raider(scout), hero("a", "2,0", { defense: 4 })]);
    game.play(ACTIVATE, `${MISS} ${MISS}`);
    expect(eventsOf(game, "attack").map(({ side }) => side)).toEqual([3, 3]);
  });
});

describe("every shipped unit", () => {
  const keys = listFiles(`${ROOT}/packs`)
    .filter((file) => /^(bestiary|support-units)\//.test(file) && !/\/rogue-casket|caravan\.yaml/.test(file))
    .map((file) => file.replace(".yaml", ""));
  const spots = hexesWithin({ q: 0, r: 0 }, 5).map(keyOf);

  test("plans the same from the same state and dice, keeps out of hazards, and shares no hex", () => {
    const scenes = fc.record({
      hexes: fc.shuffledSubarray(spots, { minLength: 24, maxLength: 24 }),
      seed: fc.nat(),
    });
    for (const [index, key] of keys.entries()) {
      fc.assert(
        fc.property(
          scenes,
          fc.integer({ min: 1, max: 50 }),
          ({ hexes: [own, ally, a, b, ...rest], seed }, left) => {
            const terrain = { wall: rest.slice(0, 6), lava: rest.slice(6, 12), rubble: rest.slice(12) };
            const [unit, place] = shipped(key, own);
            const units = [
              [{ ...unit, hp: Math.min(left, unit.hp) }, place],
              stand(newCasket("friend", { hp: 9 }), ally),
              hero("a", a),
              hero("b", b),
            ];
            // The order in which the pieces are read must not matter.
            const [first, second] = [units, units.toReversed()].map((order) => {
              const [game, luck] = [battle(order, terrain), new Luck(seed)];
              for (let turn = 0; turn < 2 && game.state.beast.hp > 0; turn++)
                expect(game.send(ACTIVATE, luck.roll).ok).toBe(true);
              return game;
            });
            expect(second.history.map(({ events }) => events)).toEqual(
              first.history.map(({ events }) => events),
            );
            expect(new Set(placesIn(first.state).map(({ at }) => at)).size).toBe(4);
            const trodden = first.history.flatMap(({ events }) =>
              events.flatMap((event) => (event.type === "moved" ? event.path : [])),
            );
            const hazards = trodden.filter((hex) => groundAt(first.state.board, hexOf(hex)).hazard);
            expect(place.flies ? [] : hazards).toEqual([]);
          },
        ),
        { numRuns: 1, seed: index },
      );
    }
  });
});
