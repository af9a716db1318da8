import { deepStrictEqual, ok } from "node:assert";
import fc from "fast-check";
import { expect, it } from "vitest";
import { sum } from "../../../../src/rules/core/dice";
import { undo } from "../../../../src/rules/core/undo";
import * as commands from "../../../../src/rules/penance/settlement/commands";
import {
  BUILDINGS,
  LOOT_TABLES,
  MEASURES,
  MONEY_RULES,
  STEPS,
} from "../../../../src/rules/penance/settlement/settlement-tables";
import { Luck } from "../../../../tools/simulate/luck";
import { casketWith } from "../cards/decks";
import { DECK, wounds } from "../game";
import { expectCarriedOut } from "../properties";
import { built, errand, PILOTS, shelved, TABLES, TownGame } from "./town";

const NONE = { id: "none" };

function randomCommand({ town, pilot: { boons } }: TownGame, luck: Luck) {
  const item = luck.oneOf([...town.stores, NONE]).id;
  const building = luck.oneOf(BUILDINGS);
  const kills = { swarm: luck.between(0, 3), elite: luck.between(0, 1), boss: 0 };
  const step = { step: luck.oneOf(STEPS), kills, reward: luck.between(0, 100), restore: true };
  const fields = {
    settlementStep: step,
    takeMeasure: { measure: luck.oneOf(MEASURES), building },
    chooseMission: { offer: luck.oneOf([...town.phase.offers, { id: "" }]).id },
    setBuilding: { building, stands: luck.oneOf([true, false]) },
    rollLoot: { table: luck.oneOf(LOOT_TABLES) },
    stockItem: { kind: "equipment", key: "longsword" },
    enlist: { pilots: [luck.oneOf(PILOTS)] },
    discharge: { member: luck.oneOf(PILOTS) },
    dropBoon: { pilot: "pilot", boon: luck.oneOf([...boons, NONE]).id },
    nameExpertise: { pilot: "pilot", kind: luck.oneOf(["defense", "utility"]) },
    giveCredits: { to: luck.oneOf(PILOTS), credits: luck.between(1, 80) },
    holdMemorial: { fallen: "third" },
    build: { building },
    train: { skill: "piloting" },
    surgery: { wound: "ptsd" },
    bargain: {
      key: luck.oneOf(TABLES["flesh-bargains"].rows.filter(({ faction }) => faction === "church")).key,
    },
    upgrade: { item: "dagger" },
    craft: { key: "dagger" },
    buy: { key: "dagger" },
    sellScrap: { scrap: luck.between(1, 3) },
  };
  const type = luck.between(1, 4) === 1 ? "settlementStep" : luck.oneOf(Object.keys(commands));
  return errand(type, fields[type] ?? { item }, luck.oneOf(PILOTS));
}

const towns = fc.record({
  population: fc.nat(45),
  scrap: fc.nat(12),
  debt: fc.oneof(fc.constant(0), fc.nat(400)),
  buildings: fc.subarray([...BUILDINGS]).map((ids) => built(...ids)),
  stores: fc.constant([
    ...shelved("loot", "soulstone-shard", "soulstone-fragment", "reinforced-plating"),
    ...shelved("equipment", "dagger"),
  ]),
});
const pilots = fc.record({
  faction: fc.constant("church"),
  credits: fc.nat(400),
  boons: fc.constant([
    { id: "boon", name: "", lasts: "gritCheck", traits: [], morale: 0, bar: "", expertise: "attack" },
  ]),
  wounds: fc.constant([{ ...wounds("ptsd")[0], state: "lasting" }]),
});

const MAKERS = ["reward", "salvage", "loot", "scavenge", "sale", "favour"];
const EITHER_WAY = ["income", "event", "trade"];

/** What the party is worth moves only as the rule says. */
function checkBooking({ rule, shares, scrap, debt }, events) {
  const worth = sum(shares.map(({ credits }) => credits)) - debt;
  const reckoned = events.find(({ type }) => type === "reckoned");
  if (rule === "gift") deepStrictEqual([worth, scrap], [0, 0]);
  else if (rule === "income") deepStrictEqual(worth, reckoned.balance + reckoned.debt);
  else if (MAKERS.includes(rule)) ok(worth >= 0 && scrap >= 0, `${rule} lost something`);
  else if (!EITHER_WAY.includes(rule)) ok(worth <= 0 && scrap <= 0, `${rule} made something`);
}

it("Credits, Scrap and Debt change only by a named rule, and an undo puts them back", () => {
  const [allowed, rules] = [new Set<string>(), new Set()];
  const property = fc.property(
    towns,
    pilots,
    pilots,
    fc.boolean(),
    fc.nat(),
    (town, first, second, flag, seed) => {
      const luck = new Luck(seed);
      const third = { wounds: flag ? wounds(...DECK) : [] };
      const start = {
        casket: casketWith({ graveyard: 6 }, { needsEnergy: true }),
        options: { journeyEvents: seed % 2 === 0 },
      };
      const game = new TownGame(town, [first, second, third], start);
      for (let count = 0; count < 40; count++) {
        const [before, command] = [game.state, randomCommand(game, luck)];
        const expected = { purses: game.purses, scrap: game.town.scrap, debt: game.town.debt };
        if (!game.send(command, luck.roll, { forced: luck.oneOf([true, false]) }).ok) continue;
        allowed.add(command.type);
        for (const booking of game.latest.events.filter((event) => event.type === "booked")) {
          rules.add(booking.rule);
          checkBooking(booking, game.latest.events);
          for (const { pilot, credits } of booking.shares) expected.purses[PILOTS.indexOf(pilot)] += credits;
          expected.scrap += booking.scrap;
          expected.debt += booking.debt;
        }
        const { scrap, debt } = game.town;
        deepStrictEqual({ purses: game.purses, scrap, debt }, expected);
        ok([...game.purses, scrap, debt].every((figure) => Number.isInteger(figure) && figure >= 0));
        deepStrictEqual(undo(game.state, [game.latest], game.rules), { ok: true, state: before });
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60, endOnFailure: true });
  expectCarriedOut("settlement/money", allowed);
  expect(MONEY_RULES.filter((rule) => !rules.has(rule))).toEqual(["rest", "pray", "refine"]);
});
