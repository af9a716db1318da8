import { describe, expect, it } from "vitest";
import { Game, newCasket, newPilot, only } from "../game";

const END_TURN = { type: "endTurn", actor: "casket" } as const;
const RESCUE = { type: "extract", casket: "casket", rescuer: "ally", distance: 1 } as const;

function wrecked(turns: number) {
  const game = new Game({
    casket: { hp: 1 },
    others: [newPilot("ally", { casket: "rig" }), newCasket("rig", { inCombat: true })],
  });
  game.hit(1, `d6:${turns}`);
  return game;
}

function paralysed(turns: number) {
  const game = new Game({ casket: { threads: only(4) } });
  expect(game.hit(10, `d6:5 d6:${turns}`)).toContain("paralysed");
  return game;
}

describe("the extraction clock", () => {
  it("starts with destruction, which is one pilot damage", () => {
    const game = wrecked(4);
    expect([game.casket.extraction, game.owed]).toEqual([
      { state: "running", turns: 4 },
      ["grit casketDestruction"],
    ]);
  });

  it("starts with paralysis, and not again with destruction", () => {
    const game = paralysed(2);
    expect(game.refusal({ type: "move", actor: "casket", hexes: 1 }).reason).toBe("paralysed");
    game.hit(50);
    expect(game.casket.extraction).toEqual({ state: "running", turns: 2 });
  });

  it("does not start for an empty casket", () => {
    expect(new Game({ pilot: null, casket: { hp: 1 } }).hit(1)).toEqual(["hit", "destroyed"]);
  });

  it("costs 3 Morale once as it runs out, and the pilot can still be brought out", () => {
    const game = wrecked(2);
    game.play(END_TURN);
    expect(game.pilot.morale).toBe(2);
    game.play({ type: "tickExtraction", casket: "casket" });
    game.play(END_TURN);
    expect(game.refusal({ type: "tickExtraction", casket: "casket" }).reason).toBe("noClock");
    game.play({ type: "extract", casket: "casket" });
    expect([game.pilot.morale, game.event("extracted")?.inTime]).toEqual([-1, false]);
  });

  it("is stopped by an adjacent ally's whole turn", () => {
    const game = wrecked(1);
    expect(game.refusal({ ...RESCUE, distance: 2 }).reason).toBe("tooFar");
    expect(game.refusal({ ...RESCUE, rescuer: "pilot" }).reason).toBe("selfRescue");
    game.play(RESCUE);
    expect(game.event("extracted")?.inTime).toBe(true);
    game.play(END_TURN);
    expect(game.state).toMatchObject({ pilot: { morale: 2 }, rig: { sp: 0 } });
    expect(game.refusal(RESCUE).reason).toBe("noClock");
  });

  it("is stopped by a repair that ends paralysis", () => {
    const game = paralysed(1);
    expect(
      game.play({ type: "fieldRepair", repairer: "pilot", casket: "casket", thread: 1 }, "d20:12"),
    ).toContain("paralysisEnded");
    game.play(END_TURN);
    expect([game.casket.extraction.state, game.pilot.morale]).toEqual(["none", 2]);
  });

  it("starts when a broken finger takes the last thread", () => {
    const game = new Game({ casket: { threads: only(4) } });
    game.play({ type: "giveWound", pilot: "pilot", card: "brokenFinger" }, "d6:5");
    expect(game.casket.extraction).toEqual({ state: "running", turns: 5 });
  });

  it("leaves an extracted pilot out of harm's way", () => {
    const game = paralysed(3);
    game.play({ type: "extract", casket: "casket" });
    expect(game.hit({ amount: 50, breach: true })).not.toContain("checkOwed");
  });
});

describe("a pilot who is trapped", () => {
  it("cannot leave by unlinking, or be moved to another casket, unless the GM lets it through", () => {
    const game = wrecked(3);
    const unlink = { type: "unlink", pilot: "pilot" } as const;
    expect(game.refusal(unlink)).toMatchObject({ reason: "trapped", overridable: true });
    expect(game.refusal({ type: "link", pilot: "pilot", casket: "foe" }).reason).toBe("trapped");
    expect(game.play(unlink, "", true)).toEqual(["unlinked"]);
  });

  it("is brought out only on the rescuer's own turn", () => {
    const game = wrecked(3);
    game.state.ally = { ...game.state.ally, offTurn: true };
    expect(game.refusal(RESCUE)).toMatchObject({ reason: "offTurn", overridable: true });
  });

  it("feels the next snap after being brought out, if the casket is then mended by hand", () => {
    const game = wrecked(3);
    game.answer("d6:6 d10:1");
    game.play(RESCUE);
    game.casket.hp = 44;
    game.hit(12, "d6:5 d10:3");
    expect([game.pilot.snaps, game.owed]).toEqual([1, ["nerveShock threadSnap", "grit threadSnap"]]);
  });
});
