import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { describe, expect, it } from "vitest";
import { costOf } from "../../../../src/rules/penance/cards/resources";
import { CLASSES } from "../../../../src/rules/penance/combat/casket-tables";
import { gearFor } from "../../../../src/rules/penance/settlement/gear-in-use";
import { totalHp } from "../../../../src/rules/penance/settlement/missions";
import { moodOf, rosterPlaces, slotsOf } from "../../../../src/rules/penance/settlement/town";
import { ROOT } from "../../../../tools/support/files";
import { DECK, quality, wounds } from "../game";
import { built, errand, NO_KILLS, PILOTS, shelved, TABLES, TownGame } from "./town";

const holding = (...purses: number[]) => purses.map((credits) => ({ credits }));
const reasonFor = (game: TownGame, command, forced = false) => game.refusal(command, forced).reason;

function playMission(game: TownGame, objectives) {
  game.play({ type: "startMission", pilots: PILOTS, name: "Sortie" });
  game.play({
    type: "endMission",
    mission: game.pilot.mission.id,
    crew: PILOTS.map((pilot) => ({ pilot, pay: 0, objectives })),
  });
}

describe("the worked examples", () => {
  it("shares an upkeep that income does not cover, and makes Debt of what a pilot cannot pay", () => {
    const buildings = built("forge", "market", "machineShop", "infirmary");
    const game = new TownGame({ population: 40, buildings }, holding(100, 60, 5));
    game.step("income");
    expect(game.event("reckoned")).toMatchObject({ income: 30, balance: -35 });
    expect(game.purses).toEqual([88, 48, 0]);
    expect(game.town).toMatchObject({ debt: 6, scrap: 1 });
  });

  it("shares salvage, and climbs the loot tables on their last rows", () => {
    const game = new TownGame();
    playMission(game, ["main"]);
    game.step("return", "d6:3 d6:4 d20:20 d20:20 d12:4");
    expect(game.purses).toEqual([114, 113, 113]);
    expect(game.town).toMatchObject({
      scrap: 2,
      morale: 6,
      population: 11,
      stores: [{ key: "casket-core-upgrade" }],
    });
    game.play(errand("takeItem", { item: game.town.stores[0].id }));
    game.play({ type: "startMission", pilots: ["pilot"], name: "" });
    expect(game.casket.sp).toBe(6);
  });

  it("fills a mission's budget from the swarm", () => {
    const game = new TownGame();
    game.step("nextMission", "d6:3 d12:5 d6:5 d6:2 d6:1 d12:9 d6:1 d6:1 d6:6 d12:12 d6:1 d6:6 d6:4");
    const [nomads, bandits, anomaly] = game.town.phase.offers;
    expect(nomads.enemies).toMatchObject([
      { name: "Nomad Outrider", count: 3 },
      { name: "Tainted Wolf Pack", count: 1 },
    ]);
    expect([totalHp(nomads.enemies), nomads.modifier]).toEqual([50, ""]);
    // Ten raiders of 15 HP are thinned to fit 40.
    expect(bandits.enemies).toMatchObject([{ count: 2 }]);
    expect(anomaly).toMatchObject({ enemies: [], modifier: "ambush" });
  });
});

describe("the phase", () => {
  it("takes a step once, again after an undo, and anew after a mission", () => {
    const game = new TownGame({}, holding(100, 100, 100));
    game.step("income");
    expect(() => game.step("income")).toThrow("stepDone");
    game.undo(game.latest.id);
    expect(game.purses).toEqual([100, 100, 100]);
    game.step("income");
    playMission(game, ["main", "secondary", "hidden"]);
    game.step("income");
    expect([game.town.phase.number, game.pilot.credits]).toEqual([2, 100 - 15 + 225 - 15]);
  });

  it.each([
    [1, { morale: 2, population: 9, stores: [{ holder: "" }] }, 0],
    [3, { morale: 2, population: 10, stores: [] }, 1],
    [5, { morale: 3, population: 10 }, 1],
  ])("mourns a death after a failure, on a %i", (die, town, morale) => {
    const stores = [{ ...shelved("equipment", "dagger")[0], holder: "third" }];
    const game = new TownGame({ stores }, [{ credits: 50 }, {}, { wounds: wounds(...DECK) }]);
    game.step("return", `d6:${die} d6:1`, { success: false });
    expect(game.town).toMatchObject({ ...town, memorial: [{ id: "third" }], roster: [{}, {}] });
    expect(game.pilot.morale).toBe(morale);
    game.play(errand("holdMemorial", { fallen: "third" }));
    expect(game.pilot).toMatchObject({ credits: 0, morale: morale + 1 });
    expect(reasonFor(game, errand("holdMemorial", { fallen: "third" }))).toBe("nobodyToHonour");
  });

  it("rolls loot for one swarm kill in ten, half of the elites, and twice for a boss", () => {
    const game = new TownGame();
    const kills = { swarm: 2, elite: 2, boss: 1 };
    game.step("return", "d6:1 d10:9,10 d20:6 d10:5,6 d20:11 d12:5 d12:6", { kills });
    expect(game.town.stores.map(({ key }) => key)).toEqual([
      "coolant-canister",
      "jump-jets",
      "phoenix-down",
      "fae-bargain-token",
    ]);
  });

  it("holds back the next mission above 200 Debt, until a measure is taken", () => {
    const game = new TownGame({ debt: 201, buildings: built("forge") }).open();
    const next = { type: "settlementStep", settlement: "town", step: "nextMission", kills: NO_KILLS };
    expect(reasonFor(game, next)).toBe("measureDue");
    game.play({ type: "takeMeasure", settlement: "town", measure: "sell", building: "forge" });
    expect(game.town).toMatchObject({ debt: 151, buildings: [] });
  });

  it("rolls Arrival in place of its own events, where the world says so", () => {
    const game = new TownGame({}, [], { options: { journeyEvents: true } });
    const events = game.send({ type: "settlementStep", settlement: "town", step: "event" }, ({ count }) =>
      Array(count).fill(1),
    );
    expect(events).toMatchObject({ state: { town: { phase: { events: [{ id: "arrival-events" }] } } } });
  });

  it("sets off what scars do in a settlement", () => {
    const traits = [
      { on: "settlementPhase", steps: [{ do: "gain", what: "taint", amount: 1 }] },
      { modify: "settlementMorale", by: -1 },
    ];
    const game = new TownGame({}, [{ qualities: [quality("scar", { traits })] }]).open();
    expect(game.casket.taint).toBe(1);
    expect(moodOf(game.state, game.town)).toMatchObject([{ value: -1 }]);
  });
});

describe("actions", () => {
  it("are two a pilot, and end with the days of care", () => {
    const game = new TownGame().open();
    game.play(errand("rest"));
    game.play(errand("scavenge"), "d6:6 d6:3");
    expect([game.pilot.morale, game.pilot.credits, game.town.scrap]).toEqual([3, 30, 1]);
    expect(reasonFor(game, errand("rest"))).toBe("noActionsLeft");
    game.step("care");
    expect(reasonFor(game, errand("rest", {}, "second"))).toBe("actionsClosed");
  });

  it("never spend the same Scrap twice, even by force", () => {
    const game = new TownGame({ scrap: 3 }, holding(100, 100)).open();
    game.play(errand("build", { building: "forge" }));
    expect([game.pilot.credits, game.town.scrap]).toEqual([0, 0]);
    expect(reasonFor(game, errand("build", { building: "mine" }, "second"), true)).toBe("shortOfScrap");
    expect(reasonFor(game, errand("build", { building: "forge" }, "second"), true)).toBe("alreadyBuilt");
  });

  it("build as Population allows, and a large building opens a phase later", () => {
    const { town } = new TownGame({ buildings: built("barracks") });
    expect([19, 20, 34, 35].map((population) => slotsOf({ ...town, population }))).toEqual([3, 5, 5, 7]);
    expect(rosterPlaces(town)).toBe(6);
    const library = errand("build", { building: "library" });
    expect(reasonFor(new TownGame({ scrap: 3 }, holding(100)).open(), library)).toBe("tooFewPeople");
    const game = new TownGame({ scrap: 3, population: 20 }, holding(100)).open();
    game.play(library);
    expect(reasonFor(game, errand("consult"))).toBe("notOpenYet");
  });

  it("train up to 3, drill once, pray, and try surgery once", () => {
    const injured = { credits: 200, wounds: [{ ...wounds("ptsd")[0], state: "lasting" as const }] };
    const pilots = [{ credits: 100, repair: 2 }, injured, { credits: 150 }];
    const game = new TownGame({ buildings: built("chapel", "infirmary") }, pilots, {
      casket: { taint: 5 },
    }).open();
    game.play(errand("train", { skill: "repair" }));
    expect(reasonFor(game, errand("train", { skill: "repair" }))).toBe("fullyTrained");
    game.play(errand("pray"));
    game.play(errand("surgery", { wound: "ptsd" }, "second"), "d6:3");
    expect(reasonFor(game, errand("surgery", { wound: "ptsd" }, "second"))).toBe("inoperable");
    game.play(errand("drill", {}, "third"));
    expect(reasonFor(game, errand("drill", {}, "third"))).toBe("oncePerPhase");
    expect(game.purses).toEqual([50, 100, 75]);
    expect(game.state).toMatchObject({ casket: { taint: 3 }, pilot: { repair: 3 }, third: { xp: 100 } });
  });

  it("craft and buy equipment that only its holder's deck is offered", () => {
    const game = new TownGame({ scrap: 5, buildings: built("forge", "market") }, holding(100, 60)).open();
    // A Dagger takes 2 Scrap.
    game.play(errand("craft", { key: "dagger" }));
    game.play(errand("upgrade", { item: game.town.stores[0].id }));
    game.play(errand("buy", { key: "dagger" }, "second"));
    game.play(errand("sellScrap", { scrap: 1 }, "second"));
    expect([game.purses, game.town.scrap, game.town.phase.deeds.length]).toEqual([[7, 7, 6], 0, 3]);
    expect(PILOTS.map((pilot) => gearFor(game.state, game.town, pilot))).toEqual([
      ["dagger"],
      ["dagger"],
      [],
    ]);
    const [own, other] = ["casket", "foe"].map((id) => game.state[id].weapons.at(-1));
    expect([own.name, own.damage - other.damage]).toEqual(["Dagger", 1]);
  });

  it("take a slow crafter both", () => {
    const slow = { qualities: [quality("trait", { traits: [{ grant: "slowCrafting" }] })] };
    const game = new TownGame({ scrap: 4, buildings: built("forge") }, [slow, slow]).open();
    game.play(errand("craft", { key: "dagger" }));
    expect(reasonFor(game, errand("rest"))).toBe("noActionsLeft");
    game.play(errand("rest", {}, "second"));
    expect(reasonFor(game, errand("craft", { key: "dagger" }, "second"))).toBe("craftsSlowly");
  });
});

it("makes one kind of card cheaper for a mission after a Training Montage, and never free", () => {
  const game = new TownGame({}, [], { options: { journeyEvents: true } });
  const costs = (kind) =>
    [0, 1, 2, 3].map(
      (cost) =>
        costOf({ key: "card", kind, cost } as never, { unit: game.state.casket, pilot: game.pilot } as never)
          .sp,
    );
  const naming = (kind) => ({ type: "nameExpertise", pilot: "pilot", kind });
  expect(reasonFor(game, naming("utility"))).toBe("noBoon");
  game.step("nextMission", "d6:1 d12:1 d6:1 d6:1 ".repeat(3).trim());
  game.play({ type: "chooseMission", settlement: "town", offer: "" }, "d6:3,5");
  expect([costs("attack"), costs("utility")]).toEqual([
    [0, 1, 1, 2],
    [0, 1, 2, 3],
  ]);

  game.play(naming("utility"));
  game.play({ type: "startMission", pilots: PILOTS, name: "Sortie" });
  expect([costs("attack"), costs("utility")]).toEqual([
    [0, 1, 2, 3],
    [0, 1, 1, 2],
  ]);
  expect(reasonFor(game, naming("attack"))).toBe("onMission");
  game.play({
    type: "endMission",
    mission: game.pilot.mission.id,
    crew: PILOTS.map((pilot) => ({ pilot, pay: 0 })),
  });
  expect(costs("utility")).toEqual([0, 1, 2, 3]);
});

it("has every enemy that a mission can roll in the bestiary, at the HP that its budget counts", () => {
  const enemies = TABLES["enemy-factions"].rows.flatMap(({ pool }) => Object.values(pool ?? {}));
  expect(enemies).toHaveLength(33);
  for (const { name, hp } of enemies) {
    const file = `${ROOT}/packs/bestiary/${name.toLowerCase().replaceAll(" ", "-")}.yaml`;
    const { name: printed, system } = load(readFileSync(file, "utf8"));
    expect([printed, system.hp?.max ?? CLASSES[system.class].hp]).toEqual([name, hp]);
  }
});
