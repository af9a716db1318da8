import { describe, expect, it } from "vitest";
import { repairOdds } from "../../../../src/rules/penance/threads/repair";
import type { Casket, Pilot } from "../../../../src/rules/penance/state";
import { quote, quotes } from "../../../../src/rules/penance/campaign/workshop";
import { fractions, Game, newCasket, newPilot, TEN, threads, without, wounds, type Start } from "../game";

describe("field repair", () => {
  const REPAIR = { type: "fieldRepair", repairer: "ally", casket: "casket", thread: 3, distance: 1 } as const;
  const withAlly = (ally: Partial<Pilot> = {}, rig: Partial<Casket> = {}, start: Start = {}) =>
    new Game({
      casket: { threads: without(3, 4), inCombat: true },
      others: [
        newPilot("ally", { repair: 2, casket: "rig", ...ally }),
        newCasket("rig", { inCombat: true, ...rig }),
      ],
      ...start,
    });

  it.each([
    [10, "fragile", false],
    [9, "failing", false],
    [6, "failing", false],
    [5, "severed", true],
  ])("with Repair 2 and a %i leaves the thread %s", (die, state, unfixable) => {
    const game = withAlly({ snaps: 9, missions: 20 });
    game.play(REPAIR, `d20:${die}`);
    expect(game.casket.threads).toEqual(threads({ 3: { state, unfixable } as never, 4: "severed" }));
  });

  it("shows its odds", () => {
    expect(fractions(repairOdds(newPilot("ally", { repair: 2 })))).toEqual({
      fragile: "11/20",
      failing: "1/5",
      unfixable: "1/4",
    });
  });

  it("takes the ally's whole turn, and leaves them vulnerable until their next", () => {
    const game = withAlly();
    game.play(REPAIR, "d20:20");
    expect(game.state).toMatchObject({ ally: { vulnerable: true }, rig: { sp: 0 } });
    expect(game.refusal({ ...REPAIR, thread: 4 }).reason).toBe("turnUsed");
    game.play({ type: "startTurn", actor: "rig" });
    expect(game.state).toMatchObject({ ally: { vulnerable: false }, rig: { sp: 5 } });
  });

  it("needs an ally who is skilled, beside the casket, able and has not yet acted", () => {
    expect(withAlly({ repair: 0 }).refusal(REPAIR).reason).toBe("noRepairSkill");
    expect(withAlly().refusal({ ...REPAIR, distance: 2 })).toMatchObject({
      reason: "tooFar",
      overridable: true,
    });
    expect(withAlly({}, { hp: 0 }).refusal(REPAIR).reason).toBe("wrecked");
    const game = withAlly();
    game.play({ type: "move", actor: "rig", hexes: 1 });
    expect(game.refusal(REPAIR).reason).toBe("turnUsed");
  });

  it("is the pilot's own to make, unskilled, only outside combat", () => {
    const own = { ...REPAIR, repairer: "pilot" };
    expect(withAlly().refusal(own).reason).toBe("selfRepairInCombat");
    expect(new Game({ pilot: { inCombat: true }, casket: { threads: without(3) } }).refusal(own).reason).toBe(
      "selfRepairInCombat",
    );
    const game = new Game({ casket: { threads: without(3) } });
    game.play(own, "d20:12");
    expect([game.severed, game.casket.sp, game.pilot.vulnerable]).toEqual([[], 5, false]);
  });

  it("can be tried again after a new snap, but not on a patch or after a failure", () => {
    const game = withAlly({}, { inCombat: false });
    game.play(REPAIR, "d20:6");
    expect(game.refusal(REPAIR).reason).toBe("nothingToRepair");
    game.hit(1);
    game.play(REPAIR, "d20:1");
    expect(game.refusal(REPAIR, true).reason).toBe("unfixable");
  });

  it("mends no finger", () => {
    const pilot = { wounds: [{ ...wounds("brokenFinger")[0], fingers: [3] }] };
    expect(withAlly({}, {}, { pilot }).refusal(REPAIR).reason).toBe("fingerLost");
  });
});

describe("the workshop", () => {
  const order = (shop: Parameters<typeof quote>[0], ...numbers: number[]) => ({
    type: "replaceThreads" as const,
    casket: "casket",
    shop,
    threads: numbers,
  });

  it.each([
    ["standard", 1, 50, 7, "standard"],
    ["standard", 2, 80, 10, "standard"],
    ["standard", 3, 120, 10, "standard"],
    ["standard", 4, 160, 14, "standard"],
    ["standard", 9, 360, 14, "standard"],
    ["standard", 10, 300, 14, "standard"],
    ["overhaul", 8, 300, 14, "standard"],
    ["church", 2, 60, 7, "blessed"],
    ["dwarves", 2, 120, 10, "runic"],
    ["ossuarium", 2, 100, 3, "bone"],
    ["elves", 2, 80, 14, "vine"],
  ] as const)("%s replaces %i for %i Credits in %i days", (shop, count, cost, days, fibre) => {
    expect(quote(shop, TEN.slice(0, count))).toMatchObject({ cost, days, fibre });
  });

  it("offers the overhaul once, from 8 threads", () => {
    const offers = [7, 8, 9, 10].map(
      (count) => quotes(TEN.slice(0, count)).filter(({ shop }) => shop === "overhaul").length,
    );
    expect(offers).toEqual([0, 1, 1, 1]);
  });

  it("is paid from the pilot's Credits, and replaces any thread", () => {
    const casket = { threads: threads({ 1: { state: "severed", unfixable: true } }) };
    const game = new Game({ pilot: { faction: "dwarves", credits: 120 }, casket });
    game.play(order("dwarves", 1, 2));
    expect(game.casket.threads).toEqual(threads({ 1: { fibre: "runic" }, 2: { fibre: "runic" } }));
    expect([game.pilot.credits, game.casket.shopDays]).toEqual([0, 10]);
  });

  it("replaces all ten in an overhaul", () => {
    const game = new Game({ pilot: { credits: 300 }, casket: { threads: without(1, 2) } });
    game.play(order("overhaul", 1));
    expect(game.severed).toEqual([]);
  });

  it("charges once for a thread named twice, and takes no order for none", () => {
    const game = new Game({ pilot: { credits: 100 } });
    expect(game.refusal(order("standard")).reason).toBe("noThreadsChosen");
    game.play(order("standard", 1, 1));
    expect(game.pilot.credits).toBe(50);
  });

  it("names the shortfall, which not even the GM can waive", () => {
    expect(new Game({ pilot: { credits: 35 } }).refusal(order("standard", 1), true)).toMatchObject({
      reason: "tooFewCredits",
      details: { shortfall: 15 },
    });
  });

  it("serves another faction only if the GM opens it", () => {
    const game = new Game({ pilot: { faction: "elves", credits: 30 } });
    expect(game.refusal(order("church", 1)).reason).toBe("foreignShop");
    expect(game.play(order("church", 1), "", true)).toEqual(["threadsReplaced"]);
  });
});
