import { describe, expect, it } from "vitest";
import { recentSnaps } from "../../../../src/rules/penance/campaign/mission";
import type { WoundCard } from "../../../../src/rules/penance/pilot/wound-tables";
import { faceUpCards } from "../../../../src/rules/penance/pilot/wound-effects";
import { DECK, Game, harmed, threads, wounds } from "../game";

const START = { type: "startMission" as const, pilots: ["pilot"], name: "The abbey" };
const end = (game: Game, rescued = false) => ({
  type: "endMission" as const,
  mission: game.pilot.mission.id,
  crew: [{ pilot: "pilot", pay: 100, rescued }],
});
const give = (card: WoundCard) => ({ type: "giveWound", pilot: "pilot", card }) as const;
const rest = (days: number, restore = false) => ({
  type: "downtime" as const,
  caskets: ["casket"],
  days,
  restore,
});

describe("a mission's start", () => {
  it("fills SP and clears Heat, and restores nothing else", () => {
    const game = new Game({ casket: { sp: 1, heat: 7, hp: 20, taint: 15 } });
    game.play(START);
    expect(game.casket).toMatchObject({ sp: 5, heat: 0, hp: 20, taint: 15 });
    expect(game.refusal(START).reason).toBe("onMission");
  });

  it.each([
    [16, "d10:1", [1], undefined],
    [20, "d10:1", [1], undefined],
    [21, "d10:1 d6:1", [1], "whispers"],
    [21, "d10:1 d6:2", [1], "whispers"],
    [21, "d10:1 d6:3 d3:1 d10:2", [1, 2], "threadRebellion"],
    [21, "d10:1 d6:4 d3:3 d10:2 d10:3 d10:4", [1, 2, 3, 4], "threadRebellion"],
    [21, "d10:1 d6:5", [1], "soulFragmentation"],
    [21, "d10:1 d6:6", [1], "voidBreach"],
  ])("at Taint %i with %s snaps %j", (taint, dice, gone, event) => {
    const game = new Game({ casket: { taint } });
    game.play(START, dice);
    expect([game.severed, game.event("corruptionEvent")?.event]).toEqual([gone, event]);
  });

  it("is refused to the dead, to a wreck and to a casket in the workshop", () => {
    expect(new Game({ pilot: { wounds: wounds(...DECK) } }).refusal(START, true).reason).toBe("dead");
    expect(new Game({ casket: { hp: 0 } }).refusal(START).reason).toBe("wrecked");
    expect(new Game({ casket: { shopDays: 3 } }).refusal(START).reason).toBe("inWorkshop");
  });
});

describe("a mission's end", () => {
  it("counts once, pays, and raises Grit at the fifth", () => {
    const game = new Game({ pilot: { missions: 4 } });
    game.play(START);
    const command = end(game);
    game.play(command);
    expect(game.event("gritRose")?.grit).toBe(1);
    expect(game.pilot).toMatchObject({
      missions: 5,
      credits: 100,
      record: [{ name: "The abbey", fate: "survived", grit: 1 }],
    });
    expect(game.refusal(command, true).reason).toBe("missionOver");
  });

  it("counts once for a pilot named twice", () => {
    const game = new Game({ casket: { taint: 16 } });
    game.play({ ...START, pilots: ["pilot", "pilot"] }, "d10:1");
    game.answer("d20:20 d6:6 d10:1");
    const command = end(game);
    game.play({ ...command, crew: [...command.crew, ...command.crew] });
    expect(game.pilot).toMatchObject({ missions: 1, credits: 100, record: [{ snaps: 1 }] });
  });

  it("heals Minors and toughed-out Severes, and keeps Trauma and a Severe's effect", () => {
    const toughed = { ...wounds("rupturedOrgan")[0], state: "toughed" as const };
    const game = new Game({ pilot: { wounds: [...wounds("concussion", "spinalTrauma", "ptsd"), toughed] } });
    game.play(START);
    game.play(end(game));
    expect(game.pilot.wounds).toMatchObject([
      { card: "spinalTrauma", state: "lasting" },
      { card: "ptsd", state: "open" },
    ]);
    expect(faceUpCards(game.pilot)).toEqual(["ptsd"]);
  });

  it("lets a Severe card count again without stacking, and surgery keeps the count", () => {
    const game = new Game();
    for (const dice of ["d2:2 d5:5 d4:1", ""]) {
      game.play(START);
      game.play(give("shatteredHand"), dice);
      expect(game.casket.sp).toBe(3);
      game.play(end(game));
    }
    expect(game.pilot.wounds).toMatchObject([{ state: "lasting", fingers: [6, 10] }]);
    game.play({ type: "removeWound", pilot: "pilot", wound: game.pilot.wounds[0].id });
    expect(game.pilot).toMatchObject({ wounds: [], severeInjuries: 2 });
  });

  it("clears Decay and next-attack bonuses, and lists the patches", () => {
    const game = new Game({
      pilot: { decay: 3 },
      casket: {
        threads: threads({ 1: "severed", 2: "fragile", 3: "failing" }),
        next: { precise: true, overcharged: true, jammed: true },
      },
    });
    game.play(START);
    game.play(end(game));
    expect(game.event("needsRepair")).toMatchObject({ severed: [1], fragile: [2], urgent: [3] });
    expect([game.pilot.decay, game.casket.next]).toEqual([
      0,
      { precise: false, overcharged: false, jammed: false },
    ]);
  });

  it.each([
    [true, "survived", 1, 2],
    [false, "leftBehind", 0, -1],
  ])("with a pilot in a wreck, rescued %s, is %s", (rescued, fate, missions, morale) => {
    const game = new Game({ casket: { hp: 1 } });
    game.play(START);
    game.hit(1, "d6:6");
    expect(game.refusal(end(game)).reason).toBe("checksWaiting");
    game.play(end(game, rescued), "d6:1 d10:1", true);
    expect(game.pilot).toMatchObject({ missions, morale, pending: [], record: [{ fate }] });
  });

  it("heals nothing for the dead, whose last Severe card was not survived", () => {
    const game = new Game({ pilot: { wounds: wounds(...DECK.filter((card) => card !== "spinalTrauma")) } });
    game.play(START);
    game.play(give("spinalTrauma"));
    game.play(end(game, true));
    expect(game.pilot).toMatchObject({
      missions: 0,
      severeInjuries: 0,
      credits: 0,
      wounds: { length: 10 },
      record: [{ fate: "died" }],
    });
  });

  it("counts the snaps of the last three missions", () => {
    const record = [5, 1, 0, 2].map((snaps) => ({ snaps })) as never;
    expect(recentSnaps({ record })).toEqual({ missions: 3, snaps: 3 });
  });
});

describe("downtime", () => {
  it("restores HP and components when the GM says so, but no thread", () => {
    const game = new Game({
      casket: {
        hp: 3,
        damage: harmed({ head: 2 }),
        shopDays: 10,
        taint: 4,
        threads: threads({ 1: "severed" }),
      },
    });
    game.play(rest(7));
    expect(game.casket).toMatchObject({ hp: 3, shopDays: 3 });
    game.play(rest(7, true));
    expect(game.casket).toMatchObject({ hp: 44, shopDays: 0, taint: 4, damage: harmed({}) });
    expect(game.severed).toEqual([1]);
  });

  it("regrows vine in a day", () => {
    const vine = { fibre: "vine" } as const;
    const game = new Game({
      casket: {
        threads: threads({
          1: { ...vine, state: "severed", unfixable: true },
          2: { ...vine, state: "failing" },
        }),
      },
    });
    expect(game.play(rest(0))).toEqual(["downtime"]);
    game.play(rest(1));
    expect(game.casket.threads).toEqual(threads({ 1: vine, 2: vine }));
  });
});
