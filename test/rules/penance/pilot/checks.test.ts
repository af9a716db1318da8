import { describe, expect, it } from "vitest";
import { toFraction } from "../../../../src/rules/core/chance";
import { chanceOf, walk } from "../../../../src/rules/core/odds";
import { PENANCE_COMMANDS } from "../../../../src/rules/penance/commands";
import { playPenance } from "../../../../src/rules/penance/game";
import { nerveDamage, shouldRetire } from "../../../../src/rules/penance/pilot/nerves";
import type { Pilot } from "../../../../src/rules/penance/state";
import { DECK, Game, harmed, newPilot, threads, wounds } from "../game";

const snap = (thread: number) => ({ type: "snapThread", casket: "casket", thread }) as const;
const taint = (amount: number) => ({ type: "changeTaint" as const, targets: ["casket"], amount });

describe("nerve shock", () => {
  it.each<[string, Partial<Pilot>, number]>([
    ["a rookie", {}, 15],
    ["Grit 3", { missions: 20 }, 12],
    ["an Elf of Grit 3", { missions: 20, faction: "elves" }, 13],
    ["a rookie with Trauma and nerve damage", { wounds: wounds("ptsd"), snaps: 9 }, 15],
    ["the Ossuarium", { faction: "ossuarium" }, 15],
  ])("costs %s the next turn below the d20 that makes 15", (_, pilot, needed) => {
    const lost = [needed - 1, needed].map((die) => {
      const game = new Game({ pilot });
      game.play({ type: "callCheck", pilots: ["pilot"], kind: "nerveShock", trigger: "threadSnap" });
      game.answer(`d20:${die}`);
      return game.pilot.lostTurn;
    });
    expect(lost).toEqual([true, false]);
  });

  it("is rolled no more once the turn is lost", () => {
    const game = new Game();
    game.play(snap(1));
    game.play(snap(2));
    game.answer("d20:1 d6:6 d10:1");
    expect(game.answer("d6:6 d10:1")).not.toContain("nerveShock");
    game.play(snap(3));
    expect(game.owed).toEqual(["grit threadSnap"]);
  });

  it("comes with Decay in place of a Grit check for the Ossuarium", () => {
    const game = new Game({ pilot: { faction: "ossuarium" } });
    game.play(snap(1));
    expect([game.owed, game.pilot.decay, game.pilot.snaps]).toEqual([["nerveShock threadSnap"], 1, 1]);
  });
});

describe("waiting checks", () => {
  it("are each rolled with the pilot as the last left them", () => {
    const game = new Game();
    game.play({ type: "threadRebellion", casket: "casket" }, "d3:2 d10:1 d10:2");
    game.answer("d20:15 d6:1 d10:7 d20:14 d6:5 d9:1");
    expect(game.pilot).toMatchObject({ lostTurn: false, pending: [], wounds: [{ card: "spinalTrauma" }] });
    expect(game.casket.heat).toBe(1);
  });

  it("can be answered in any order, and only once", () => {
    const game = new Game();
    game.hit({ amount: 1, breach: true });
    game.play(snap(1));
    const roll = { type: "rollPending", pilot: "pilot", cause: game.latest.id } as const;
    game.play(roll, "d20:20 d6:6 d10:1");
    expect(game.owed).toEqual(["grit capsuleBreach"]);
    expect(game.refusal(roll).reason).toBe("noCheck");
  });

  it("are dropped by death, after which nothing is owed", () => {
    const game = new Game({ pilot: { wounds: wounds(...DECK.slice(1)) } });
    game.play({ type: "threadRebellion", casket: "casket" }, "d3:2 d10:1 d10:2");
    expect(game.answer("d20:20 d6:1")).toEqual(["nerveShock", "gritCheck", "woundTaken", "died"]);
    game.hit(44, "d6:6 d10:3");
    expect(game.pilot).toMatchObject({ pending: [], snaps: 2 });
  });

  it("chain from Shrug It Off through overheating to another snap", () => {
    const game = new Game({ pilot: { rollsAtOnce: true }, casket: { heat: 9 } });
    game.hit(12, "d6:5 d10:1 d20:20 d6:6 d10:1 d6:6 d10:2 d20:20 d6:6 d10:1");
    expect([game.severed, game.casket.heat, game.owed]).toEqual([[1, 2], 10, []]);
  });

  it("can be waived", () => {
    const game = new Game();
    game.play(snap(1));
    game.play({ type: "waiveCheck", pilot: "pilot", check: game.pilot.pending[0].id });
    expect(game.owed).toEqual(["grit threadSnap"]);
  });

  it("stay with the pilot who was hit when another takes the seat", () => {
    const game = new Game({ others: [newPilot("relief")] });
    game.play(snap(1));
    game.play({ type: "link", pilot: "relief", casket: "casket" });
    expect(game.pilot).toMatchObject({ casket: "", snaps: 1, pending: { length: 2 } });
    expect(game.crew.pilot).toMatchObject({ id: "relief", snaps: 0, pending: [] });
    expect(game.severed).toEqual([1]);
    expect(game.refusal({ type: "unlink", pilot: "pilot" }).reason).toBe("notLinked");
  });
});

describe("Component Damage", () => {
  const dent = (component: "head" | "legs" | "chassis", componentDamage: number) => ({
    amount: 1,
    component,
    componentDamage,
  });

  it("is Neural Feedback once, as the total reaches 5", () => {
    const game = new Game({ casket: { damage: harmed({ head: 3 }) } });
    game.hit(dent("legs", 1));
    expect(game.owed).toEqual([]);
    game.hit(dent("legs", 1));
    game.hit(dent("legs", 5));
    expect(game.owed).toEqual(["grit neuralFeedback"]);
  });

  it("is one Capsule Breach a hit from exposed on, until the component is gone", () => {
    const game = new Game({ casket: { damage: harmed({ head: 4, legs: 5 }) } });
    const breaches = [
      dent("head", 1),
      dent("head", 1),
      { ...dent("head", 9), breach: true },
      dent("head", 1),
      dent("legs", 9),
    ].map((hit) => game.hit(hit).filter((type) => type === "capsuleBreach").length);
    expect(breaches).toEqual([0, 1, 1, 0, 0]);
    expect(game.casket.damage).toEqual(harmed({ head: 8, legs: 10 }));
  });

  it.each(
    ["head", "leftArm", "rightArm", "chassis", "chassis", "legs"].map((part, index) => [index + 1, part]),
  )("lands by a d6 of %i on the %s", (face, part) => {
    const game = new Game();
    game.hit({ amount: 1, componentDamage: 2 }, `d6:${face}`);
    expect(game.casket.damage).toEqual(harmed({ [part]: 2 }));
  });

  it("skips a destroyed component", () => {
    const game = new Game({ casket: { damage: harmed({ chassis: 10 }) } });
    game.hit({ amount: 1, componentDamage: 1 }, "d6:5 d4:4");
    expect(game.casket.damage.legs).toBe(1);
  });
});

describe("Taint", () => {
  it("overloads once, as it reaches 10", () => {
    const game = new Game();
    game.play(taint(9));
    expect(game.owed).toEqual([]);
    game.play(taint(1));
    game.play(taint(30));
    expect([game.owed, game.casket.taint]).toEqual([["corruption taintOverload"], 40]);
    game.play(taint(-50));
    expect(game.casket.taint).toBe(0);
  });

  it.each([
    [3, ["grit taintOverload"]],
    [4, []],
  ])("leaves a save of %i owing %j", (die, owed) => {
    const game = new Game();
    game.play(taint(10));
    game.answer(`d6:${die}`);
    expect(game.owed).toEqual(owed);
  });

  it.each([
    [false, "1/2"],
    [true, "5/6"],
  ])("with Grit added %s, is resisted at Grit 3 with chance %s", (gritOnCorruption, odds) => {
    const game = new Game({ pilot: { missions: 20 }, options: { gritOnCorruption } });
    game.play(taint(10));
    const setup = { state: game.state, options: game.options, actionId: "saving" };
    const saves = walk(() =>
      playPenance(PENANCE_COMMANDS, setup, { type: "rollPending", pilot: "pilot", cause: game.latest.id }),
    );
    expect(toFraction(chanceOf(saves, (save) => save.ok && save.events.length === 1))).toBe(odds);
  });

  it.each([
    [false, 0],
    [true, 2],
  ])("from damage set to %s, is %i after a hit of 8", (taintFromDamage, expected) => {
    const game = new Game({ options: { taintFromDamage } });
    game.hit(8);
    expect(game.casket.taint).toBe(expected);
  });
});

describe("nerve damage", () => {
  it("is 1 for every 3 snaps with no cap, and warns from 9", () => {
    expect([2, 3, 6, 8, 9, 15].map((snaps) => nerveDamage({ snaps }))).toEqual([0, 1, 2, 2, 3, 5]);
    expect([8, 9].map((snaps) => shouldRetire({ snaps }))).toEqual([false, true]);
  });

  it("is announced as it grows", () => {
    const game = new Game({ pilot: { snaps: 7 } });
    expect(game.play(snap(1))).not.toContain("nerveDamage");
    game.play(snap(2));
    expect(game.event("nerveDamage")).toMatchObject({ penalty: 3, retire: true });
  });

  it("comes off a Pilot check, with the penalty of a patched thread", () => {
    const game = new Game({
      pilot: { snaps: 3, piloting: 4 },
      casket: { threads: threads({ 2: "failing", 3: "severed" }) },
    });
    const check = { type: "pilotCheck", pilot: "pilot", dc: 13 } as const;
    game.play(check, "d20:10");
    expect(game.event("pilotCheck")).toMatchObject({ total: 13, passed: true });
    game.play({ ...check, thread: 2 }, "d20:10");
    expect(game.event("pilotCheck")).toMatchObject({ total: 11, passed: false });
    expect(game.refusal({ ...check, thread: 3 }).reason).toBe("threadNotWorking");
  });
});
