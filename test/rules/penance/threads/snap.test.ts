import { describe, expect, it } from "vitest";
import { chance, toFraction } from "../../../../src/rules/core/chance";
import { chanceOf, walk } from "../../../../src/rules/core/odds";
import { Play } from "../../../../src/rules/core/play";
import type { PenancePlay } from "../../../../src/rules/penance/play";
import { snapRandom } from "../../../../src/rules/penance/threads/snap";
import { THREADS } from "../../../../src/rules/penance/threads/thread-tables";
import { statusOf } from "../../../../src/rules/penance/threads/threads";
import { damage, Game, newSupport, only, TEN, threads, without, wounds, type Start } from "../game";

function snapChance(amount: number, start: Start = {}) {
  const odds = new Game(start).walk(damage(amount));
  return toFraction(chanceOf(odds, (events) => events.some(({ type }) => type === "threadSnapped")));
}

describe("a heavy hit", () => {
  it.each([5, 6])("snaps the thread that the d10 names on a %i", (die) => {
    const game = new Game();
    expect(game.hit(12, `d6:${die} d10:3`)).toEqual([
      "hit",
      "snapRoll",
      "threadSnapped",
      "checkOwed",
      "checkOwed",
    ]);
    expect([game.casket.hp, game.severed, game.pilot.snaps]).toEqual([32, [3], 1]);
    expect(game.owed).toEqual(["nerveShock threadSnap", "grit threadSnap"]);
  });

  it("snaps one time in three at 10 damage, and never at 9", () => {
    expect([9, 10, 30].map((amount) => snapChance(amount))).toEqual(["0", "1/3", "1/3"]);
  });

  it("follows the dial and the threshold", () => {
    expect([4, 6].map((snapOn) => snapChance(10, { options: { snapOn } }))).toEqual(["1/2", "1/6"]);
    expect([6, 7].map((amount) => snapChance(amount, { options: { snapThreshold: 7 } }))).toEqual([
      "0",
      "1/3",
    ]);
  });

  it("is not two hits of 6", () => {
    const game = new Game();
    expect([...game.hit(6), ...game.hit(6)]).toEqual(["hit", "hit"]);
  });

  it("counts in full with 4 HP left, and still rolls as it destroys", () => {
    const game = new Game({ casket: { hp: 4 } });
    game.hit(12, "d6:5 d10:1 d6:2");
    expect(game.event("hit")).toMatchObject({ amount: 12, hp: 0 });
    expect(game.owed).toEqual(["nerveShock threadSnap", "grit threadSnap", "grit casketDestruction"]);
  });

  it("does nothing to a wreck", () => {
    const game = new Game({ casket: { hp: 0 } });
    expect(game.hit({ amount: 20, critical: true, breach: true, heat: 10 })).toEqual(["wreckHit"]);
    expect(game.latest.changes).toEqual([]);
  });

  it("is not healing, which stops at the maximum", () => {
    const game = new Game({ casket: { hp: 30 } });
    expect(game.play({ type: "heal", targets: ["casket"], amount: 20 })).toEqual(["healed"]);
    expect(game.event("healed")).toMatchObject({ amount: 14, hp: 44 });
  });

  it("snaps an empty casket's thread, with no checks", () => {
    expect(new Game({ pilot: null }).hit(10, "d6:6 d10:2")).toEqual(["hit", "snapRoll", "threadSnapped"]);
  });

  it("rolls for each target, and not for a support unit", () => {
    const game = new Game({ others: [newSupport("unit", 10)] });
    game.play({ type: "damage", targets: ["foe", "unit", "casket"], hit: { amount: 12 } }, "d6:4 d6:5 d10:9");
    expect(game.state).toMatchObject({ foe: { hp: 32 }, unit: { hp: 0 } });
    expect(game.severed).toEqual([9]);
  });

  it("is refused for a pilot or a piece that is gone", () => {
    expect(new Game().refusal(damage(3, "pilot")).reason).toBe("wrongType");
    expect(new Game().refusal(damage(3, "nobody")).reason).toBe("missing");
  });

  it("takes patches, a thread, a component, Heat and the casket, in that order", () => {
    const game = new Game({ pilot: null, casket: { hp: 10, threads: threads({ 4: "fragile" }) } });
    expect(game.hit({ amount: 10, componentDamage: 1, heat: 1 }, "d6:5 d10:1 d6:6")).toEqual([
      "hit",
      "threadSnapped",
      "snapRoll",
      "threadSnapped",
      "componentDamaged",
      "heatChanged",
      "destroyed",
    ]);
  });
});

describe("which thread snaps", () => {
  it("runs from the right thumb to the left pinky", () => {
    const fingers = ["thumb", "index", "middle", "ring", "pinky"];
    expect(THREADS).toEqual(
      TEN.map((number) => ({
        number,
        arm: number <= 5 ? "right" : "left",
        finger: fingers[(number - 1) % 5],
      })),
    );
  });

  it("is rolled again over the working threads if the d10's is gone", () => {
    const game = new Game({ casket: { threads: without(1, 3) } });
    game.hit(10, "d6:5 d10:3 d8:2");
    expect(game.severed).toEqual([1, 3, 4]);
  });

  it("is never a broken finger's", () => {
    const game = new Game({ pilot: { wounds: [{ ...wounds("brokenFinger")[0], fingers: [1] }] } });
    game.hit(10, "d6:5 d10:1 d9:1");
    expect(game.severed).toEqual([2]);
  });

  it("needs no die with one left, and is none with none", () => {
    const game = new Game({ pilot: null, casket: { threads: only(7) } });
    expect(game.hit(10, "d6:5")).toContain("paralysed");
    expect(game.hit({ amount: 10, critical: true })).toEqual(["hit"]);
  });

  it("is equally likely to be each working thread, for all 1,023 sets of them", () => {
    const game = new Game({ pilot: null });
    for (let set = 1; set < 1024; set++) {
      const working = TEN.filter((number) => set & (1 << (number - 1)));
      const left = only(...working);
      const odds = walk(function* () {
        const casket = { ...game.casket, threads: left.map((thread) => ({ ...thread })) };
        const play: PenancePlay = new Play(
          { state: { casket }, options: game.options, actionId: "" },
          { casket },
        );
        yield* snapRandom(play, casket, "damage");
        return play.events.find((event) => event.type === "threadSnapped")?.thread;
      });
      const chances = working.map((number) => chanceOf(odds, (thread) => thread === number));
      expect(chances).toEqual(working.map(() => chance(1, working.length)));
    }
  });
});

describe("other snaps", () => {
  it.each([0, 3, 15])("a critical of %i takes one thread with no d6", (amount) => {
    const game = new Game();
    game.hit({ amount, critical: true }, "d10:8");
    expect(game.severed).toEqual([8]);
  });

  it.each([
    [0, []],
    [1, [2]],
    [4, [2]],
    [5, [1, 2]],
  ])("a hit of %i undoes the patches on %j", (amount, gone) => {
    const game = new Game({ casket: { threads: threads({ 1: "fragile", 2: "failing" }) } });
    game.hit(amount);
    expect([game.severed, game.pilot.snaps, game.owed.length]).toEqual([gone, gone.length, gone.length * 2]);
  });

  it("runic fibre holds on a 5, but not on a 6 or against a critical", () => {
    const casket = { threads: threads({ 1: { fibre: "runic" }, 2: { fibre: "runic" } }) };
    const game = new Game({ casket });
    expect(game.hit(10, "d6:5 d10:1")).toEqual(["hit", "snapRoll", "threadHeld"]);
    game.hit(10, "d6:6 d10:1");
    game.hit({ amount: 1, critical: true }, "d10:2");
    expect(game.severed).toEqual([1, 2]);
  });

  it("runic fibre needs one more than the dial, and at most 6", () => {
    const casket = {
      threads: threads(Object.fromEntries(TEN.map((number) => [number, { fibre: "runic" }]))),
    };
    expect([4, 5, 6].map((snapOn) => snapChance(10, { casket, options: { snapOn } }))).toEqual([
      "1/3",
      "1/6",
      "1/6",
    ]);
  });

  it("overheating rolls on reaching 10, and snaps on a 6", () => {
    const game = new Game({ casket: { heat: 8 } });
    const heat = (amount: number, dice = "") =>
      game.play({ type: "changeHeat", targets: ["casket"], amount }, dice);
    heat(1);
    heat(4, "d6:5");
    heat(1);
    expect([game.casket.heat, game.severed]).toEqual([10, []]);
    heat(-1);
    heat(1, "d6:6 d10:4");
    expect(game.event("threadSnapped")).toMatchObject({ thread: 4, cause: "overheating" });
    heat(-20);
    expect(game.casket.heat).toBe(0);
  });

  it("the GM can snap a random thread or a chosen one, or call a rebellion", () => {
    const game = new Game();
    game.play({ type: "snapThread", casket: "casket" }, "d10:1");
    game.play({ type: "snapThread", casket: "casket", thread: 5 });
    game.play({ type: "threadRebellion", casket: "casket" }, "d3:2 d10:9 d10:10");
    expect([game.severed, game.pilot.snaps]).toEqual([[1, 5, 9, 10], 4]);
    expect(game.refusal({ type: "snapThread", casket: "casket", thread: 5 }).reason).toBe("threadNotWorking");
    expect(
      new Game({ casket: { threads: only() } }).refusal({ type: "threadRebellion", casket: "casket" }).reason,
    ).toBe("noThreadsLeft");
  });

  it("the GM's correction of a thread is no snap", () => {
    const game = new Game();
    game.play({ type: "setThread", casket: "casket", thread: 2, state: "severed" });
    expect([game.severed, game.pilot.snaps, game.owed]).toEqual([[2], 0, []]);
  });
});

it("gives a casket its status by the threads not working", () => {
  const statuses = [0, ...TEN].map((gone) =>
    statusOf(new Game({ casket: { threads: without(...TEN.slice(0, gone)) } }).crew),
  );
  expect(statuses.join(" ")).toBe(
    "sound minor moderate moderate severe severe critical critical critical critical paralysed",
  );
});
