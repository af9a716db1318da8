import { describe, expect, it } from "vitest";
import { CLASSES } from "../../../../src/rules/penance/combat/casket-tables";
import { Game, newSupport, strike, without, wounds } from "../game";

const start = (round = 1, combat = "duel") =>
  ({ type: "startTurn", actor: "casket", mark: { combat, round } }) as const;
const end = (round = 1) => ({ ...start(round), type: "endTurn" }) as const;
const move = (hexes: number, actor = "casket") => ({ type: "move", actor, hexes }) as const;
const VENT = { type: "vent", casket: "casket" } as const;

describe("a turn's start", () => {
  it("follows initiative of 1d6 by class", () => {
    const game = new Game({ casket: { frame: CLASSES.scout }, foe: { frame: CLASSES.colossus } });
    game.play({ type: "rollInitiative", actors: ["casket", "foe", "pilot"] }, "d6:4 d6:1 d6:2");
    expect(game.latest.events).toMatchObject([{ total: 7 }, { total: -1 }, { total: 2 }]);
  });

  it.each([
    [4, "", 5, 44, 0],
    [5, "d6:1", 4, 43, 0],
    [5, "d6:3", 4, 43, 0],
    [5, "d6:4", 4, 41, 0],
    [9, "d6:2", 4, 41, 0],
    [9, "d6:3 d6:6", 5, 40, 1],
    [10, "d6:6", 5, 40, 1],
  ])("at Heat %i with '%s' leaves %i SP and %i HP", (heat, dice, sp, hp, legs) => {
    const game = new Game({ casket: { heat, sp: 0, defense: 5 } });
    game.play(start(), dice);
    expect(game.casket).toMatchObject({ sp, hp, heat, damage: { legs } });
  });

  it("spends one Decay for 1 SP and 1 Heat", () => {
    const game = new Game({ pilot: { faction: "ossuarium", decay: 2 } });
    game.play(start());
    expect([game.pilot.decay, game.casket.sp, game.casket.heat]).toEqual([1, 4, 1]);
  });

  it("passes over a pilot in nerve shock, once", () => {
    const game = new Game({
      pilot: { lostTurn: true, wounds: wounds("internalBleeding") },
      casket: { heat: 7 },
    });
    expect(game.play(start())).toEqual(["turnLost"]);
    expect(game.refusal(move(1)).reason).toBe("noSp");
    game.play(start(2), "d6:1");
    expect(game.casket).toMatchObject({ sp: 4, hp: 42 });
  });

  it("loses a pilot's turn with their casket's, if both are in the order", () => {
    const turnOf = (inCombat: boolean) =>
      new Game({ pilot: { lostTurn: true }, casket: { inCombat } }).play({
        type: "startTurn",
        actor: "pilot",
      });
    expect([turnOf(true), turnOf(false)]).toEqual([[], ["turnLost"]]);
  });
});

describe("in a turn", () => {
  it("moving costs SP by the hex, halves kept", () => {
    const game = new Game({ casket: { frame: CLASSES.scout } });
    game.play(move(3));
    expect(game.casket).toMatchObject({ sp: 4.5, turn: { moved: 3 } });
    expect(game.refusal(move(10))).toMatchObject({ reason: "noSp", details: { cost: 5 } });
  });

  it("a full turn's SP always buys one hex, and part of one does not", () => {
    const crippled = () => new Game({ casket: { frame: CLASSES.colossus, threads: without(3, 8), heat: 1 } });
    const game = crippled();
    game.play(move(1));
    expect(game.casket.sp).toBe(0);
    expect(game.refusal(move(1)).reason).toBe("noSp");
    const vented = crippled();
    vented.play(VENT);
    expect(vented.refusal(move(1)).reason).toBe("noSp");
  });

  it("turning is free for one side, and then 1 SP each", () => {
    const game = new Game();
    const left = [2, -1].map((sides) => {
      game.play({ type: "pivot", casket: "casket", sides });
      return game.casket.sp;
    });
    expect(left).toEqual([4, 3]);
  });

  it("venting is 2 SP for 3 Heat", () => {
    const game = new Game({ casket: { heat: 4 } });
    game.play(VENT);
    expect(game.casket).toMatchObject({ sp: 3, heat: 1 });
    game.play(VENT);
    expect(game.refusal(VENT).reason).toBe("noHeat");
  });

  it("a support unit has its move, afresh each turn", () => {
    const game = new Game({ others: [newSupport("unit", 10, { move: 3 })] });
    game.play(move(2, "unit"));
    expect(game.refusal(move(2, "unit"))).toMatchObject({ reason: "noMovement", details: { left: 1 } });
    game.play({ ...start(), actor: "unit" });
    expect(game.play(move(3, "unit"))).toEqual(["moved"]);
  });

  it("spending no SP sheds 1 Heat", () => {
    const game = new Game({ casket: { heat: 3 } });
    for (const command of [start(1), end(1), start(2), move(1), end(2)]) game.play(command);
    expect(game.casket).toMatchObject({ heat: 2, turn: { moved: 1 } });
  });
});

describe("a turn's end", () => {
  it("takes nothing off a clock that started in that turn", () => {
    const game = new Game({ casket: { hp: 1 }, pilot: { wounds: wounds("internalBleeding") } });
    game.play(start(1), "d6:4");
    game.play(end(1));
    expect(game.casket.extraction.turns).toBe(4);
    for (const command of [start(2), end(2)]) game.play(command);
    expect(game.casket.extraction.turns).toBe(3);
  });

  it("leaves a record even when it does nothing, by the tracker or by hand", () => {
    const game = new Game({ casket: { heat: 3 } });
    game.play(move(1));
    expect(game.play({ type: "endTurn", actor: "casket" })).toEqual(["turnEnded"]);
    game.play(end());
    expect(game.latest.changes).toMatchObject([{ field: "turn.ended" }]);
  });
});

describe("in a tracked fight", () => {
  const mark = { combat: "duel", round: 1, combatant: "first" };

  it.each([
    move(1),
    VENT,
    strike(),
    { type: "pivot", casket: "casket", sides: 1 },
    { type: "overcharge", casket: "casket" },
    { type: "precisionControl", casket: "casket" },
  ] as const)("$type is questioned out of turn", (command) => {
    const game = new Game({ casket: { heat: 1, offTurn: true }, options: { threadAbilities: true } });
    expect(game.refusal(command)).toMatchObject({ reason: "notItsTurn", overridable: true });
  });

  it("a turn lasts until its end is handled, though the tracker has moved on", () => {
    const game = new Game({ casket: { offTurn: true } });
    for (const command of [{ ...start(), mark }, move(1), { ...end(), mark }]) game.play(command);
    expect(game.refusal(move(1)).reason).toBe("notItsTurn");
  });

  it("a turn that is ended by hand cools once, and leaves nothing to spend", () => {
    const game = new Game({ casket: { heat: 3, inCombat: true, trackerTurn: mark } });
    const byHand = { type: "endTurn", actor: "casket" } as const;
    for (const command of [byHand, { ...byHand, mark }]) game.play(command);
    expect(game.casket).toMatchObject({ heat: 2, sp: 0 });
    expect(game.refusal(byHand)).toMatchObject({ reason: "trackerKeepsTurns", overridable: true });
  });

  it("the tracker waits for a nerve shock, which a start by hand rolls", () => {
    const game = new Game();
    game.play({ type: "snapThread", casket: "casket", thread: 1 });
    expect(game.refusal(start())).toMatchObject({ reason: "shockUnrolled", overridable: true });
    expect(game.play({ type: "startTurn", actor: "casket" }, "d20:1")).toContain("turnLost");
    expect(game.owed).toEqual(["grit threadSnap"]);
  });
});

describe("a tracker that is wound back", () => {
  it("starts no turn twice, but starts a new combat's first", () => {
    const game = new Game({ pilot: { wounds: wounds("internalBleeding") } });
    for (const command of [start(1), start(2), move(2), start(1), start(2)]) game.play(command);
    expect(game.casket).toMatchObject({ hp: 42, sp: 3 });
    game.play(start(1, "rematch"));
    expect(game.casket).toMatchObject({ hp: 41, sp: 5 });
  });

  it("ticks a clock once", () => {
    const game = new Game({ casket: { hp: 1 } });
    game.hit(1, "d6:4");
    for (const command of [start(), end(), start(), end()]) game.play(command);
    expect(game.casket.extraction.turns).toBe(3);
  });

  it("sheds no Heat for an earlier turn in which SP was spent", () => {
    const game = new Game({ casket: { heat: 3 } });
    for (const command of [start(1), move(1), end(1), start(2), end(1)]) game.play(command);
    expect(game.casket.heat).toBe(3);
  });

  it("loses the next turn to a snap in the pilot's own", () => {
    const game = new Game();
    game.play(start(1));
    game.play({ type: "snapThread", casket: "casket", thread: 1 });
    game.answer("d20:1 d6:6 d10:1");
    const lost = [end(1), start(1), start(2), start(2), start(3)].map((command) =>
      game.play(command).includes("turnLost"),
    );
    expect(lost).toEqual([false, false, true, false, false]);
  });
});

it("a combat's end leaves nothing stuck", () => {
  const game = new Game({ pilot: { lostTurn: true, vulnerable: true } });
  game.play(move(2));
  game.play({ type: "endCombat", actors: ["casket"] });
  expect(game.state).toMatchObject({
    pilot: { lostTurn: false, vulnerable: false },
    casket: { sp: 5, turn: { moved: 0, spent: 0 } },
  });
});
