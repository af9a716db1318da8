import { describe, expect, it } from "vitest";
import { Game, newPilot, only, wounds } from "./game";

const REPLACE = {
  type: "replaceThreads" as const,
  casket: "casket",
  shop: "standard" as const,
  threads: [3],
};
const idOf = (game: Game, index: number) => game.history[index].id;

describe("undo", () => {
  it("takes back a third snap with its lost turn and its wound", () => {
    const game = new Game({ pilot: { snaps: 2 } });
    const before = game.state;
    expect(game.hit(12, "d6:5 d10:3")).toContain("nerveDamage");
    game.answer("d20:1 d6:1 d10:6 d2:1 d5:1 d4:1");
    expect(game.pilot).toMatchObject({ snaps: 3, lostTurn: true, severeInjuries: 1, wounds: { length: 1 } });
    expect(game.undo(idOf(game, 0))).toEqual({ ok: true, state: before });
  });

  it("follows a chain of checks to its end, and drops those still waiting", () => {
    const game = new Game({ casket: { heat: 9 } });
    const before = game.state;
    game.hit(12, "d6:5 d10:3");
    game.answer("d20:20 d6:6 d10:1 d6:6 d10:4");
    expect(game.owed).toHaveLength(2);
    expect(game.undo(idOf(game, 0))).toEqual({ ok: true, state: before });
  });

  it("leaves a later hit whole", () => {
    const game = new Game();
    game.hit(12, "d6:5 d10:3");
    game.hit(11, "d6:5 d10:7");
    game.undo(idOf(game, 0));
    expect([game.casket.hp, game.severed, game.pilot.snaps]).toEqual([33, [7], 1]);
    expect(game.pilot.pending.map(({ cause }) => cause)).toEqual([idOf(game, 1), idOf(game, 1)]);
  });

  it("names the paid repair of the thread that it would restore", () => {
    const game = new Game({ pilot: { credits: 50 } });
    game.hit(12, "d6:5 d10:3");
    game.hit(11, "d6:5 d10:7");
    game.play(REPLACE);
    expect(game.undo(idOf(game, 0))).toEqual({ ok: false, actor: "casket", blockedBy: idOf(game, 2) });
  });

  it("puts a rolled check back in its turn", () => {
    const game = new Game();
    game.hit(12, "d6:5 d10:3");
    game.hit({ amount: 1, breach: true });
    game.answer("d20:1 d6:1 d10:1");
    game.undo(idOf(game, 2));
    expect(game.owed).toEqual(["nerveShock threadSnap", "grit threadSnap", "grit capsuleBreach"]);
  });

  it("names the wreck or the paralysis that a hit helped to bring", () => {
    const wreck = new Game({ pilot: null, casket: { hp: 8 } });
    wreck.hit(5);
    wreck.hit(5);
    expect(wreck.undo(idOf(wreck, 0))).toMatchObject({ blockedBy: idOf(wreck, 1) });
    const numb = new Game({ casket: { threads: only(1, 2) } });
    for (const thread of [1, 2])
      numb.play({ type: "snapThread", casket: "casket", thread }, thread === 2 ? "d6:3" : "");
    expect(numb.undo(idOf(numb, 0))).toMatchObject({ blockedBy: idOf(numb, 1) });
  });

  it("names the spending of pay that it would take back", () => {
    const game = new Game();
    game.play({ type: "startMission", pilots: ["pilot"], name: "" });
    game.play({ type: "endMission", mission: idOf(game, 0), crew: [{ pilot: "pilot", pay: 60 }] });
    game.play(REPLACE);
    expect(game.undo(idOf(game, 1))).toEqual({ ok: false, actor: "pilot", blockedBy: idOf(game, 2) });
  });

  it("names the link that has since filled a pilot's seat", () => {
    const game = new Game({ others: [newPilot("relief")] });
    game.play({ type: "unlink", pilot: "pilot" });
    game.play({ type: "link", pilot: "relief", casket: "casket" });
    expect(game.undo(idOf(game, 0))).toMatchObject({ ok: false, blockedBy: idOf(game, 1) });
  });

  it("names a wound drawn since the surgery that it would take back", () => {
    const game = new Game({ pilot: { wounds: wounds("ptsd") } });
    game.play({ type: "removeWound", pilot: "pilot", wound: "ptsd" });
    game.play({ type: "giveWound", pilot: "pilot", card: "ptsd" });
    expect(game.undo(idOf(game, 0))).toEqual({ ok: false, actor: "pilot", blockedBy: idOf(game, 1) });
  });

  it("names the turn whose SP a restored wound would have lowered", () => {
    const game = new Game({ pilot: { wounds: wounds("concussion") }, casket: { sp: 4 } });
    game.play({ type: "removeWound", pilot: "pilot", wound: "concussion" });
    game.play({ type: "startTurn", actor: "casket" });
    expect(game.undo(idOf(game, 0))).toMatchObject({ ok: false, blockedBy: idOf(game, 1) });
  });

  it("never pays an old turn's SP into a new one", () => {
    const game = new Game();
    game.play({ type: "move", actor: "casket", hexes: 3 });
    game.play({ type: "startTurn", actor: "casket" });
    game.play({ type: "move", actor: "casket", hexes: 3 });
    expect(game.undo(idOf(game, 0))).toMatchObject({ ok: false, blockedBy: idOf(game, 1) });
    expect(game.casket.sp).toBe(2);
  });

  it("takes back last round's hit, which the turns since owe nothing to", () => {
    const game = new Game();
    game.hit(4);
    game.play({ type: "move", actor: "casket", hexes: 3 });
    game.play({ type: "startTurn", actor: "casket" });
    expect(game.undo(idOf(game, 0))).toMatchObject({ ok: true, state: { casket: { hp: 44, sp: 5 } } });
  });

  it("does not reach back past HP that was typed in", () => {
    const game = new Game({ pilot: null });
    game.hit(12, "d6:1");
    game.casket.hp = 44;
    game.hit(12, "d6:1");
    expect(game.undo(idOf(game, 0))).toEqual({ ok: false, actor: "casket", blockedBy: null });
    expect(game.undo(idOf(game, 1))).toMatchObject({ ok: true, state: { casket: { hp: 44 } } });
  });

  it("names the checks that skipped a nerve shock because of the one that it would take back", () => {
    const game = new Game();
    game.hit(12, "d6:5 d10:3");
    game.hit(11, "d6:5 d10:7");
    game.answer("d20:1 d6:6 d10:1");
    game.answer("d6:6 d10:1");
    expect(game.undo(idOf(game, 0))).toMatchObject({ ok: false, blockedBy: idOf(game, 3) });
  });

  it("does not give back HP beyond a maximum that has since been lowered", () => {
    const game = new Game();
    game.hit(8);
    game.state.casket = { ...game.casket, frame: { ...game.casket.frame, hp: 40 } };
    expect(game.undo(idOf(game, 0))).toEqual({ ok: false, actor: "casket", blockedBy: null });
  });

  it("blames nobody for a thread edited by hand", () => {
    const game = new Game();
    game.hit(12, "d6:5 d10:3");
    game.casket.threads[2] = { ...game.casket.threads[2], state: "fragile" };
    expect(game.undo(idOf(game, 0))).toEqual({ ok: false, actor: "casket", blockedBy: null });
  });

  it("restores the casket of a deleted pilot", () => {
    const game = new Game();
    game.hit(12, "d6:5 d10:3");
    delete game.state.pilot;
    game.undo(idOf(game, 0));
    expect([game.casket.hp, game.severed]).toEqual([44, []]);
  });
});
