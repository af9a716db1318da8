import { describe, expect, test } from "vitest";
import { chaptersOf } from "../../../../src/rules/penance/growth/chronicle";
import { choicesFor } from "../../../../src/rules/penance/growth/rolling";
import type { Pilot } from "../../../../src/rules/penance/state";
import { damage, DECK, Game, newCasket, newPilot, quality, strike, wounds } from "../game";
import { comeHome, growing, rows, setOut, tables } from "./support";

const owed = (game: Game) =>
  game.pilot.growth.pending.map(({ reason, table }) => `${reason} ${table}`.trim());
const names = (game: Game) => game.pilot.qualities.map(({ name }) => name);
const next = (game: Game) => ({ pilot: "pilot", roll: game.pilot.growth.pending[0].id });
const roll = (game: Game, dice: string) => game.play({ type: "rollGrowth", ...next(game) }, dice);
const offer = (game: Game, kind?) => game.play({ type: "offerScar", pilots: ["pilot"], kind });
const scars = (count: number) =>
  Array.from({ length: count }, (_, at) => quality("scar", { id: `scar${at}` }));
const ALLY = [newPilot("ally", { casket: "second" }), newCasket("second")];

test("a pilot with 150 XP wins a third mission, and rolls a skill and a scar", () => {
  const game = growing({ pilot: { xp: 150, missions: 2 } });
  setOut(game);
  comeHome(game, { outcome: "victory" });
  expect(game.pilot).toMatchObject({ xp: 275, credits: 100 });
  expect(owed(game)).toEqual(["xp basic-skills", "service"]);

  roll(game, "d6:5");
  roll(game, "d4:4 d20:11");
  expect(names(game)).toEqual(["Heat Sink Upgrade", "Quick Draw"]);

  game.play({ type: "rollInitiative", actors: ["casket"] }, "d6:3");
  expect(game.event("initiative")?.modifiers).toContainEqual({
    source: "scar",
    name: "Quick Draw",
    value: 1,
  });
  game.casket.heat = 5;
  expect(game.play({ type: "startTurn", actor: "casket" })).not.toContain("strain");
  game.casket.heat = 6;
  expect(game.play({ type: "startTurn", actor: "casket" }, "d6:1")).toContain("strain");
});

test("where pilots do not grow, a mission leaves nothing of it", () => {
  const game = new Game({ pilot: { missions: 2 }, casket: { taint: 9 } });
  setOut(game);
  game.hit(43, "d6:1");
  game.play({ type: "endTurn", actor: "casket" });
  expect(comeHome(game, { boss: true })).toEqual(["missionEnded"]);
  const fields = game.history.flatMap(({ changes }) => changes.map(({ field }) => field));
  expect(fields.filter((field) => /^(xp|growth|chronicle|energy|qualities)/.test(field))).toEqual([]);
});

describe("XP", () => {
  test.for([
    [{}, 125],
    [{ outcome: "partial", bonusObjective: true }, 100],
    [{ outcome: "withdrawal", boss: true }, 50],
    [{ outcome: "defeat" }, 25],
    [{ outcome: "victory", boss: true }, 175],
  ] as const)("%o with no casket lost gives %i", ([report, xp]) => {
    const game = growing();
    setOut(game);
    comeHome(game, report);
    expect(game.pilot.xp).toBe(xp);
  });

  test("an ally's casket that fell costs everyone the bonus, even once it is mended", () => {
    const game = growing({ others: ALLY });
    setOut(game, ["pilot", "ally"]);
    game.play(damage(44, "second"), "d6:1 d6:3");
    game.play({ type: "waiveCheck", pilot: "ally", check: (game.state.ally as Pilot).pending[0].id });
    game.play({ type: "heal", targets: ["second"], amount: 5 });
    comeHome(game, {}, ["pilot", "ally"]);
    expect(game.pilot.xp).toBe(100);
  });

  test("it can be turned off while scars stay", () => {
    const game = growing({ pilot: { missions: 2 }, options: { skills: false } });
    setOut(game);
    comeHome(game);
    expect([game.pilot.xp, owed(game)]).toEqual([0, ["service"]]);
  });

  test("each tier is owed once, and no longer if the XP is taken back", () => {
    const game = growing({ pilot: { faction: "dwarves", qualities: rows("basic-skills/steady-hands") } });
    const award = (amount: number) => game.play({ type: "awardXp", pilots: ["pilot"], amount });
    award(1000);
    award(10);
    expect(owed(game)).toEqual(["xp special-skills", "xp signature-skills"]);
    award(-11);
    expect(owed(game)).toEqual(["xp special-skills"]);
    award(1);
    roll(game, "d20:5");
    roll(game, "");
    expect(names(game)).toEqual(["Steady Hands", "SP Efficiency", "Fortress Stance"]);
  });
});

describe("a scar is earned", () => {
  test.for([
    [3, ["brink physical-scars"]],
    [2, []],
  ] as const)("by three turns ended at 2 HP: %i", ([turns, expected]) => {
    const game = growing({ casket: { hp: 2 } });
    setOut(game);
    for (let turn = 0; turn < turns; turn++) game.play({ type: "endTurn", actor: "casket" });
    comeHome(game);
    expect(owed(game)).toEqual(expected);
  });

  test("by 8 Taint, the first time only", () => {
    const game = growing({ casket: { taint: 8 }, options: { skills: false } });
    for (let mission = 0; mission < 2; mission++) {
      setOut(game);
      comeHome(game);
    }
    expect(owed(game)).toEqual(["taint corruption-scars"]);
  });

  test("by an ally's death, and the dead earn nothing", () => {
    const game = growing({
      others: [newPilot("ally", { wounds: wounds(...DECK.slice(0, 9)), missions: 2 })],
    });
    setOut(game, ["pilot", "ally"]);
    game.play({ type: "giveWound", pilot: "ally", card: "dissociation" });
    comeHome(game, {}, ["pilot", "ally"]);
    expect(owed(game)).toEqual(["grief trauma-scars"]);
    expect(game.state.ally).toMatchObject({ xp: 0, growth: { pending: [] } });
  });

  test("by five kills, three of which were caskets and so give XP", () => {
    const game = growing({ options: { hitsAtOnce: true } });
    setOut(game);
    for (let kill = 0; kill < 5; kill++) {
      game.state.foe = newCasket("foe", { hp: 1 });
      game.play({ ...strike({ extraDamage: -3 }), component: "legs" }, "d6:3,3 d6:3", true);
    }
    comeHome(game);
    expect([game.pilot.xp, owed(game)]).toEqual([150, ["slaughter combat-scars"]]);
  });

  test("up to five, counting those still to be rolled", () => {
    const game = growing({ pilot: { qualities: scars(4), missions: 2 }, casket: { taint: 8 } });
    setOut(game);
    comeHome(game);
    expect(owed(game)).toEqual(["service"]);
    expect(game.refusal({ type: "offerScar", pilots: ["pilot"] }).reason).toBe("scarsFull");
  });
});

describe("a scar's roll", () => {
  test("is made again over the other rows if the pilot has it", () => {
    const game = growing({ pilot: { qualities: rows("physical-scars/shattered-leg") } });
    offer(game, "physical");
    roll(game, "d20:1 d19:1");
    expect(names(game)).toEqual(["Shattered Leg", "Blinded Eye"]);
  });

  test("of 20 chooses any row but the 19th and those held, and is not rolled again", () => {
    const game = growing({ pilot: { qualities: rows("combat-scars/bloodlust") } });
    offer(game);
    roll(game, "d4:4 d20:20");
    // Seventeen rows, of which one has two variants.
    expect(choicesFor(tables, game.pilot, game.pilot.growth.pending[0])).toHaveLength(18);
    expect(game.refusal({ type: "rollGrowth", ...next(game) }).reason).toBe("choiceWaits");
    for (const key of ["combat-scars/living-legend", "combat-scars/bloodlust", "physical-scars/iron-jaw"])
      expect(game.refusal({ type: "chooseGrowth", ...next(game), key }).reason).toBe("notOnOffer");
    game.play({ type: "chooseGrowth", ...next(game), key: "combat-scars/one-track-mind/2" });
    expect([names(game), owed(game)]).toEqual([["Bloodlust", "One-Track Mind (Ranged)"], []]);
  });

  test("leaves no Trauma on an Indomitable Will", () => {
    const game = growing({ pilot: { qualities: rows("trauma-scars/indomitable-will") } });
    offer(game);
    expect(roll(game, "d4:3")).toEqual(["growthDropped"]);
    expect([names(game), owed(game)]).toEqual([["Indomitable Will"], []]);
  });

  test("is undone with the mission that earned it", () => {
    const game = growing({ pilot: { missions: 2 } });
    setOut(game);
    const before = structuredClone(game.state);
    comeHome(game);
    const { id } = game.latest;
    game.send({ type: "rollGrowth", ...next(game) }, () => [2], { cause: id });
    expect(game.undo(id).ok).toBe(true);
    expect(game.state).toEqual(before);
  });
});

describe("a Flesh Bargain", () => {
  const bargain = (key: string) => ({ type: "grantBargain", pilot: "pilot", bargain: key }) as const;

  test("flips its Wounds with no check, gives its Taint, and raises Grit", () => {
    const game = growing({ pilot: { faction: "dwarves" } });
    game.play(bargain("forge-heart"), "d10:1 d9:4");
    expect(game.event("gritRose")?.grit).toBe(1);
    expect(game.pilot.wounds.map(({ card }) => card)).toEqual(["concussion", "crackedRib"]);
    expect([game.casket.taint, game.owed]).toEqual([1, []]);
  });

  test("costs the dead Decay in place of Wounds", () => {
    const game = growing({ pilot: { faction: "ossuarium" } });
    game.play(bargain("carapace-grafting"));
    expect([game.pilot.wounds, game.pilot.decay, game.casket.taint]).toEqual([[], 2, 3]);
  });

  test.for([
    ["another faction's", {}, "martyrs-stigmata", "notOnOffer"],
    ["the same again", { qualities: rows("flesh-bargains/stoneblood") }, "stoneblood", "notOnOffer"],
    ["a fourth", { qualities: [1, 2, 3].map(() => quality("fleshBargain")) }, "stoneblood", "bargainsFull"],
    ["the tenth Wound", { wounds: wounds(...DECK.slice(0, 8)) }, "ironclad-plating", "tooWounded"],
    ["Taint with no casket", { casket: "" }, "forge-heart", "notLinked"],
  ] as const)("is refused: %s", ([, pilot, key, reason]) => {
    expect(growing({ pilot: { faction: "dwarves", ...pilot } }).refusal(bargain(key)).reason).toBe(reason);
  });
});

describe("Soulstone Energy", () => {
  test("a boss, two overheatings and a fall to 10 HP cost 16", () => {
    const game = new Game({ casket: { needsEnergy: true, hp: 12 } });
    setOut(game);
    for (const amount of [10, 2, -3, 3])
      game.play({ type: "changeHeat", targets: ["casket"], amount }, [10, 3].includes(amount) ? "d6:1" : "");
    game.hit(2);
    game.play({ type: "heal", targets: ["casket"], amount: 20 });
    comeHome(game, { boss: true });
    expect(game.casket.energy).toBe(64);
    setOut(game);
    comeHome(game);
    expect(game.casket.energy).toBe(62);
  });

  test.for([
    [60, 0],
    [59, 1],
    [20, 1],
    [19, 2],
  ])("at %i it takes %i off Pilot checks and adds as much Heat a turn", ([energy, penalty]) => {
    const game = new Game({ casket: { needsEnergy: true, energy } });
    game.play({ type: "pilotCheck", pilot: "pilot", dc: 10 }, "d20:10");
    expect(game.event("pilotCheck")?.total).toBe(10 - penalty);
    game.play({ type: "startTurn", actor: "casket" });
    expect(game.casket.heat).toBe(penalty);
  });

  test("an empty core cannot set out until a shard is refined, and matters only under the rule", () => {
    const game = new Game({ casket: { needsEnergy: true, energy: 0 } });
    expect(game.refusal({ type: "startMission", pilots: ["pilot"], name: "" }).reason).toBe("noEnergy");
    game.play({ type: "feedCore", casket: "casket", tier: 3 });
    expect(game.casket).toMatchObject({ energy: 40, taint: 5 });
    game.play({ type: "feedCore", casket: "casket", tier: 4 });
    expect([game.casket.energy, game.owed]).toEqual([100, ["corruption taintOverload"]]);
    expect(game.refusal({ type: "feedCore", casket: "casket", tier: 1 }).reason).toBe("coreFull");
    expect(setOut(new Game({ casket: { energy: 0 } }))).toEqual(["missionStarted"]);
  });
});

test("a pilot with five scars may retire, gives up the casket, and stays home until recalled", () => {
  const retire = { type: "retire", pilot: "pilot" } as const;
  expect(growing({ pilot: { qualities: scars(4) } }).refusal(retire)).toMatchObject({ overridable: true });
  const game = growing({ pilot: { qualities: scars(5) } });
  expect(game.play(retire)).toEqual(["retired", "unlinked"]);
  expect(game.refusal({ type: "startMission", pilots: ["pilot"], name: "" }, true).reason).toBe("retired");
  game.play({ type: "recall", pilot: "pilot" });
  expect(setOut(game)).toEqual(["missionStarted"]);
});

test("the chronicle puts missions in order across pilots, with what befell each", () => {
  const game = growing({ others: ALLY, options: { skills: false } });
  const mission = (name: string, pilots: string[], during = () => {}) => {
    game.play({ type: "startMission", pilots, name });
    const { id } = game.latest;
    during();
    game.play({ type: "endMission", mission: id, crew: pilots.map((pilot) => ({ pilot, pay: 0 })) });
  };
  mission("First", ["ally"]);
  mission("Second", ["pilot", "ally"], () => {
    game.hit(12, "d6:6 d10:3");
    game.answer("d20:20 d6:6 d10:1");
  });
  offer(game, "combat");
  roll(game, "d20:1");

  const chapters = chaptersOf([game.pilot, game.state.ally as Pilot]);
  expect(chapters.map(({ name, crew }) => [name, crew.length])).toEqual([
    ["First", 1],
    ["Second", 2],
  ]);
  expect(chapters[1].crew[0].entries.map(({ kind, what }) => `${kind} ${what}`)).toEqual([
    "snap 3",
    "outcome victory",
    "scar Bloodlust",
  ]);
});
