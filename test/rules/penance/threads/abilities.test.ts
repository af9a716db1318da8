import { describe, expect, it } from "vitest";
import { Game, harmed, strike, TEN, threads } from "../game";

const PRECISION = { type: "precisionControl", casket: "casket" } as const;
const OVERCHARGE = { type: "overcharge", casket: "casket" } as const;
const cut = (...numbers: number[]) => ({ type: "disconnect" as const, casket: "casket", threads: numbers });

describe("Precision Control", () => {
  it("costs 1 SP, and on 15 adds 2 to the next attack roll only", () => {
    const game = new Game({ pilot: { piloting: 2, snaps: 3 } });
    game.play(PRECISION, "d20:14");
    expect(game.casket.sp).toBe(4);
    expect(game.refusal(PRECISION).reason).toBe("alreadyPrimed");
    game.play(strike(), "d6:1,2 d6:1,1,1,1");
    expect(game.event("attack")).toMatchObject({ total: 5, result: "hit" });
    game.play(strike(), "d6:1,2");
    expect(game.event("attack")).toMatchObject({ total: 3, result: "miss" });
  });

  it("snaps a random thread on 14", () => {
    const game = new Game();
    game.play(PRECISION, "d20:14 d10:6");
    expect([game.severed, game.casket.next.precise, game.pilot.snaps]).toEqual([[6], false, 1]);
  });
});

describe("Overcharge", () => {
  it("costs 3 SP, 1d6 HP and 2 Heat, for Advantage and 3 damage", () => {
    const game = new Game({ casket: { defense: 3 } });
    game.play(OVERCHARGE, "d6:4");
    expect(game.casket).toMatchObject({ sp: 2, hp: 40, heat: 2 });
    expect(game.refusal(OVERCHARGE, true).reason).toBe("alreadyPrimed");
    game.play(strike(), "d6:1,3,2 d6:3,3,3,3,3,3,3");
    expect(game.event("attack")?.hit?.amount).toBe(7);
    expect(game.casket.next.overcharged).toBe(false);
  });

  it("is a hit like any other to a patched thread", () => {
    const game = new Game({ casket: { threads: threads({ 1: "fragile" }) } });
    game.play(OVERCHARGE, "d6:5");
    expect(game.severed).toEqual([1]);
  });

  it("needs the SP", () => {
    expect(new Game({ casket: { sp: 2.5 } }).refusal(OVERCHARGE)).toMatchObject({
      reason: "noSp",
      details: { cost: 3, sp: 2.5 },
    });
  });
});

describe("Emergency Disconnect", () => {
  function owingEverything() {
    const game = new Game({ casket: { damage: harmed({ legs: 4 }) } });
    game.play({ type: "changeTaint", targets: ["casket"], amount: 10 });
    game.hit({ amount: 44, component: "legs", componentDamage: 1, breach: true }, "d6:1 d6:3");
    return game;
  }

  it("is free and painless", () => {
    const game = new Game({ casket: { sp: 0 } });
    expect(game.play(cut(2, 7))).toEqual(["threadsCut"]);
    expect([game.severed, game.pilot.snaps, game.owed]).toEqual([[2, 7], 0, []]);
    expect(game.refusal(cut(2)).reason).toBe("threadNotWorking");
  });

  it("cancels a Taint Overload or a Neural Feedback a thread, and the rest with the last", () => {
    const game = owingEverything();
    game.play(cut(1));
    expect(game.owed).toEqual(["grit neuralFeedback", "grit capsuleBreach", "grit casketDestruction"]);
    game.play(cut(2, 3, 4, 5, 6, 7, 8, 9));
    expect(game.owed).toEqual(["grit capsuleBreach", "grit casketDestruction"]);
    game.play(cut(10));
    expect(game.owed).toEqual([]);
  });

  it("does not cancel a snap's checks", () => {
    const game = new Game();
    game.play({ type: "snapThread", casket: "casket", thread: 1 });
    game.play(cut(...TEN.slice(1)), "d6:3");
    expect(game.owed).toEqual(["nerveShock threadSnap", "grit threadSnap"]);
  });

  it("spares a pilot who has cut loose the casket's end", () => {
    const game = new Game();
    game.play(cut(...TEN), "d6:3");
    expect(game.hit({ amount: 50, breach: true })).toContain("destroyed");
    expect(game.owed).toEqual([]);
  });

  it("does not spare one whose last thread snapped", () => {
    const game = new Game({ pilot: { faction: "ossuarium" } });
    game.play(cut(...TEN.slice(1)));
    game.play({ type: "snapThread", casket: "casket" }, "d6:3");
    game.play(cut());
    game.hit(50);
    expect(game.pilot.decay).toBe(2);
  });
});

it.each([PRECISION, OVERCHARGE, cut(1)])("$type is refused where the abilities are off", (command) => {
  expect(new Game({ options: { threadAbilities: false } }).refusal(command, true).reason).toBe(
    "abilitiesOff",
  );
});
