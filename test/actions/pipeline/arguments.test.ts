import { armedCrew, battlefield } from "../../fixtures/battlefield";
import { roxy, hero } from "../../fixtures/heroes";
import { idOf, uuidOf } from "../../fixtures/worlds";
import { expect, test } from "../harness";
import { call, CASKET, PILOT } from "../support";

test.override({ world: battlefield([...armedCrew(1), roxy(), hero("Umbra", [], [1, 1, 1, 1])], []) });

const [HERO, VILLAIN] = [uuidOf("Roxy"), uuidOf("Umbra")];
const POOL = { attribute: "agility", ability: idOf("Guns") };

/** Calls to spoil, one part at a time. Any other function is tried with a casket and a pilot. */
const CALLS = {
  applyDamage: [CASKET, 0, { critical: false, component: "legs", heat: 0 }],
  heal: [CASKET, 1],
  attack: [CASKET, idOf("Blade"), { target: CASKET, situation: { range: 1 }, force: false }],
  link: [PILOT, CASKET, {}],
  rollPending: [PILOT, { cause: "", modifier: 0 }],
  endMission: [[{ pilot: PILOT, pay: 1 }], {}],
  giveWound: [PILOT, "ptsd", { custom: { name: "A", img: "", description: "" } }],
  replaceThreads: [CASKET, "standard", [1], {}],
  endSession: [[{ hero: HERO, points: 0 }], {}],
  act: [HERO, POOL, 0, { description: "" }],
  challenge: [HERO, POOL, HERO, { attack: true }],
  oppose: [VILLAIN, POOL, { cause: "" }],
  rollGuts: [HERO, {}],
  dismissDemand: [HERO, {}],
  "open.attack": [PILOT, idOf("Blade")],
  "open.repair": [{ repairer: HERO, casket: CASKET }],
};

test("no argument of any shape gets a raw error, or a refusal with a gap in it", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const { tried, faults } = await gm.evaluate(
    async ([calls, usual]) => {
      const junk = [undefined, null, NaN, 1e21, 1n, "x", Symbol(), [], [null], Object.create(null), () => 0];
      const spoilt = (value) =>
        Object.keys(value).flatMap((key) =>
          [...junk, ...(typeof value[key] === "object" ? spoilt(value[key]) : [])].map((part) =>
            Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part }),
          ),
        );
      const functions = (holder, prefix = "") =>
        Object.entries(holder).flatMap(([name, value]) =>
          typeof value === "function" ? [[prefix + name, value]] : functions(value, `${prefix}${name}.`),
        );
      const outcome = { tried: 0, faults: new Set() };
      for (const [name, run] of functions(game.penance)) {
        if (name.startsWith("open.") && run.length === 0 && name !== "open.damage") continue;
        for (const args of spoilt(calls[name] ?? usual)) {
          outcome.tried++;
          try {
            await run(...args);
          } catch ({ refusal, message }) {
            const isClear = refusal && refusal.reason !== "crashed" && !/PENANCE|\{\w+\}/.test(message);
            if (!isClear) outcome.faults.add(`${name}: ${message}`);
          }
        }
      }
      return { tried: outcome.tried, faults: [...outcome.faults] };
    },
    [CALLS, [CASKET, PILOT, {}]],
  );
  expect(faults).toEqual([]);
  expect(tried).toBeGreaterThan(1500);
});

test("a refusal says what was wanted, and names the limit", async ({ server }) => {
  const gm = await server.join("Gamemaster");
  const crowd = Array(1001).fill(CASKET);
  for (const [name, args, words] of [
    ["vent", [CASKET, null], "options must be an object"],
    ["applyDamage", [CASKET, 1, null], "options must be an object"],
    ["vent", [CASKET, { force: "no" }], "force must be true or false"],
    ["endMission", [{ pilot: PILOT }], "crew must be a list"],
    ["endMission", [[{ pilot: PILOT, pay: 1e7 }]], "pay must be a whole number from 0 to 1,000,000"],
    ["downtime", [CASKET, 99_999], "days must be a whole number from 0 to 9,999"],
    ["move", [CASKET, 0], "hexes must be a whole number from 1 to 9,999"],
    ["rollGrit", [PILOT, { modifier: 31 }], "the modifier must be a whole number from -30 to 30"],
    ["startMission", [PILOT, { name: "x".repeat(201) }], "name must be text of at most 200 characters"],
    ["setThread", [CASKET, 1, "frayed"], "state must be one of intact, fragile, failing, severed"],
    ["heal", [crowd, 1], "targets must be a list of 1 to 1,000"],
  ] as const) {
    expect(await call(gm, name, [...args])).toEqual({
      refused: "malformed",
      message: expect.stringContaining(words),
    });
  }
});
