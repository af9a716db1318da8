import { describe, expect, it } from "vitest";
import { objectionsIn } from "../../../src/rules/core/play";
import { weaponObstacle } from "../../../src/rules/penance/combat/attack-obstacles";
import { planAttack, shieldDefense } from "../../../src/rules/penance/combat/attack-plan";
import type { PenanceCommand } from "../../../src/rules/penance/commands";
import { damage, Game, harmed, newPilot, newWeapon, strike, TEN, threads, without, wounds } from "./game";

it("a hand that holds a weapon has no hold on a shield", () => {
  const shield = newWeapon("shield", { kind: "shield", grip: "left", defense: 2 });
  const armed = (grip) => new Game({ casket: { weapons: [newWeapon("Sword", { grip }), shield] } });
  const [apart, crowded] = [armed("right"), armed("left")];
  expect([apart, crowded].map(({ state, casket }) => shieldDefense(state, casket))).toEqual([2, 0]);
  expect(weaponObstacle(crowded.state, crowded.casket, shield)?.reason).toBe("gripTaken");
});

it("a compromised right arm weakens only what it holds", () => {
  const game = new Game({ casket: { damage: harmed({ rightArm: 4 }) } });
  const weakened = (grip) =>
    planAttack(game.aim({}, grip)).damage.some(({ source }) => source === "rightArm");
  expect(["right", "both", "left", "none"].filter(weakened)).toEqual(["right", "both"]);
});

it.each([{ hp: 0 }, { threads: without(...TEN) }])("a trapped pilot can help nobody", (fall) => {
  const others = [newPilot("ally", { casket: "foe" })];
  const game = new Game({ pilot: { repair: 1 }, casket: fall, foe: { hp: 0, threads: without(3) }, others });
  const trapped = { reason: "trapped", actor: "pilot", overridable: true };
  expect(game.refusal({ type: "extract", casket: "foe", rescuer: "pilot" })).toEqual(trapped);
  expect(game.refusal({ type: "fieldRepair", casket: "foe", repairer: "pilot", thread: 3 })).toEqual(trapped);

  game.play({ type: "extract", casket: "casket" });
  expect(game.play({ type: "extract", casket: "foe", rescuer: "pilot" })).toEqual(["extracted"]);
});

it("cutting a failing patch buys no second repair", () => {
  const game = new Game({ casket: { threads: threads({ 1: "failing", 2: "fragile" }) } });
  game.play({ type: "disconnect", casket: "casket", threads: [1, 2] });
  expect(game.event("threadsCut")?.unfixable).toEqual([1]);
  const repair = { type: "fieldRepair", repairer: "pilot", casket: "casket" } as const;
  expect(game.refusal({ ...repair, thread: 1 }).reason).toBe("unfixable");
  expect(game.play({ ...repair, thread: 2 }, "d20:12")).toEqual(["fieldRepair"]);
});

it.each<PenanceCommand>([
  { type: "downtime", caskets: ["casket"], days: 1, restore: true },
  { type: "replaceThreads", casket: "casket", shop: "standard", threads: [1] },
  { type: "fieldRepair", repairer: "pilot", casket: "casket", thread: 1 },
])("$type does not free a pilot who was left behind", (command) => {
  const mission = { id: "raid", name: "", snaps: 0, grit: 0 };
  const game = new Game({ pilot: { mission, credits: 50 }, casket: { threads: without(...TEN) } });
  game.play({ type: "endMission", mission: "raid", crew: [{ pilot: "pilot", pay: 0 }] });
  expect(game.refusal(command)).toEqual({ reason: "leftBehind", actor: "pilot", overridable: true });

  game.play({ type: "extract", casket: "casket" });
  expect(game.play(command, command.type === "fieldRepair" ? "d20:12" : "")).not.toEqual([]);
});

it("the workshop objects to each thread that has no finger to pull it", () => {
  const hurt = [{ id: "hand", card: "shatteredHand" as const, state: "lasting" as const, fingers: [1, 2] }];
  const game = new Game({ pilot: { credits: 300, wounds: hurt } });
  const order = { type: "replaceThreads", casket: "casket", shop: "standard" } as const;
  expect(objectionsIn(game.refusal({ ...order, threads: [1, 2, 3] }))).toMatchObject(
    [1, 2].map((thread) => ({ reason: "fingerLost", details: { thread } })),
  );
  expect(game.play({ ...order, threads: TEN })).toEqual(["threadsReplaced"]);
});

it("a hit with no target cannot be dealt to its attacker", () => {
  const game = new Game();
  game.play({ ...strike(), target: undefined }, "d6:5,5");
  const [{ id, hit }] = game.casket.pending;
  const answers = { holder: "casket", id };
  expect(game.refusal({ type: "damage", targets: ["casket"], hit, answers }).reason).toBe("selfTarget");
});

describe("an event claims no more than happened", () => {
  const unfelt = (game: Game) =>
    game.latest.events.filter((event) => "unfelt" in event).map(({ type }) => type);
  const blow = { amount: 1, breach: true, componentDamage: 5, component: "legs" } as const;

  it.each([
    ["no pilot", { pilot: null }],
    ["one cut loose", { casket: { cutLoose: true, threads: without(...TEN) } }],
  ])("with %s, nothing reaches the pilot", (_name, start) => {
    const game = new Game(start);
    game.hit(blow);
    expect(unfelt(game)).toEqual(["neuralFeedback", "capsuleBreach"]);
    game.play({ type: "changeTaint", targets: ["casket"], amount: 10 });
    expect(unfelt(game)).toEqual(["taintOverload"]);
  });

  it("with a pilot, it does", () => {
    const game = new Game();
    game.play(damage(blow));
    expect(unfelt(game)).toEqual([]);
  });

  it("Strain takes no SP that is not there", () => {
    const pilot = { decay: 1, wounds: wounds("shatteredHand", "concussion", "dissociation") };
    const game = new Game({ pilot, casket: { heat: 5 } });
    game.play({ type: "startTurn", actor: "casket" }, "d6:1 d6:1");
    expect(game.event("strain")).toMatchObject({ total: 7, spLost: 0 });
  });

  it("an attack on a wreck leaves no hit to apply", () => {
    const game = new Game({ foe: { hp: 0 } });
    game.play(strike(), "d6:5,5");
    expect(game.event("attack")?.wreck).toBe(true);
    expect(game.state.foe.pending).toEqual([]);
  });

  it("with no thread left, neither an Execution nor Heat threatens one", () => {
    const game = new Game({ foe: { threads: without(...TEN) } });
    game.play(strike(), "d6:5,5");
    expect(game.event("attack")?.hit?.critical).toBe(false);
    expect(game.play({ type: "changeHeat", targets: ["foe"], amount: 10 })).toEqual(["heatChanged"]);
  });
});
