import assert from "node:assert/strict";
import { seededRandom } from "../../sandbox/common/random";
import { fits, makeChange, readField } from "../../src/rules/core/changes";
import { newScenario } from "../../src/rules/penance/scenarios/scenario";
import { expect, test, type Server } from "../actions/harness";
import { armedCrew, battlefield, encounter, weapon } from "../fixtures/battlefield";
import { BACK, onHex } from "../fixtures/terrain";
import { actor, casket, idOf, tenThreads, uuidOf } from "../fixtures/worlds";
import { refereeTab } from "../support/actions";
import { SCENE } from "./board";
import { chooser, type Call } from "./commands";
import { Participant } from "./participant";
import { FORCE } from "./plots";
import { comparable, worldSeenBy } from "./replay";
import { checkCoverage, COMMANDS, EXPECTED_ERRORS, IS_LONG, recordsIn, SEED } from "./run";
import { BEAST } from "./units";

const FIGHTS = Math.ceil(COMMANDS / 500);
const STEPS_A_FIGHT = 18;

const OBJECTIVES = [
  { kind: "sabotage", reactors: ["north", "south"], needed: 2, exit: "yard" },
  { kind: "hill", site: "yard", turns: 9 },
];
const hex = (q: number, r: number) => ({ q, r });
const HEXES = Array.from({ length: 12 * 14 }, (_, at) => hex(at % 12, Math.floor(at / 12) - 5));
const SITES = { north: [hex(1, 1)], south: [hex(1, 5)], yard: [hex(2, 1), hex(2, 4), hex(3, 2)] };
const [SENTRY, ZEALOT] = [uuidOf("Sentry"), uuidOf("Zealot")];
const CREW = [uuidOf("Casket1"), uuidOf("Casket2")];

/** Two players beside a reactor each, and three enemies too far off to sense them. */
function worldFor(objective: object) {
  const lastAct = {
    name: "Burst",
    others: { who: "enemies", within: 9 },
    steps: [{ do: "damage", to: "others", amount: 3 }],
  };
  const foes = [
    casket("Sentry", [], {}, [...tenThreads(), weapon("Blade")]),
    actor("support", "Zealot", [], { hp: { value: 6, max: 6 }, behaviour: { lastAct } }),
    BEAST,
  ];
  const tokens = [
    onHex("Casket1", 2, 1),
    onHex("Casket2", 2, 4),
    ...foes.map(({ name }, row) => onHex(name, 9, row - 1, BACK, { disposition: -1 })),
  ];
  const combat = encounter(Object.fromEntries(tokens.map(({ name }) => [name, null])));
  const world = battlefield([...armedCrew(1), ...armedCrew(2), ...foes], tokens, combat);
  world.scenes[0].flags = { penance: { briefing: { name: "Soak", objective, rounds: 20 } } };
  return world;
}

/** What a user does while `holder` has the turn. */
function callsOf(
  user: string,
  holder: string,
  latest: string,
  { oneOf, upTo }: ReturnType<typeof chooser>,
): Call[] {
  const own = CREW[Number(user.replace("Player", "")) - 1];
  const undo: Call = ["undo", latest];
  if (own === holder) {
    const blow: Call = ["attack", own, idOf("Blade"), { target: SENTRY }];
    return [["detonate", own], ["plant", own], oneOf([blow, ["move", own, 1], undo])];
  }
  if (own)
    return [
      oneOf<Call>([
        ["rollPending", own],
        ["plant", own],
        ["changeHeat", own, 1],
      ]),
    ];
  const meddling = oneOf<Call>([
    ["applyDamage", ZEALOT, upTo(6)],
    ["applyDamage", oneOf([...CREW, SENTRY, uuidOf("Beast")]), upTo(5)],
    [
      "board.paint",
      SCENE,
      [hex(3 + upTo(4), upTo(3))],
      { terrain: oneOf(["smoke", "fire"]), rounds: upTo(2) },
    ],
    ["applyAttack", latest],
    undo,
  ]);
  // Each GM tab asks for the enemy's turn, which must be played once.
  return CREW.includes(holder) ? [meddling] : [["activate", holder], meddling];
}

async function fight(server: Server, seed: number) {
  const users = ["Gamemaster", "Gamemaster", "Assistant", "Player1", "Player2"];
  const everyone = users.map(
    (user, at) =>
      new Participant(server, user, (seed * 10 + at) * 1000, {
        canvas: user === "Assistant",
        drawsNothing: !["Assistant", "Player1"].includes(user),
      }),
  );
  const [gm, , assistant] = everyone;
  const luck = chooser(seededRandom(seed));
  await Promise.all(everyone.map((participant) => participant.ready()));
  const start = await fightSeenBy(gm);
  for (const [site, hexes] of Object.entries(SITES)) await gm.send(["board.paint", SCENE, hexes, { site }]);
  await assistant.send(["showPlan", idOf("Beast")]);

  server.setLatency([0, 200], seed);
  await gm.send(["tracker", "startCombat"]);
  await server.wait(5000);
  const referee = () => everyone.find(({ tab }) => server.tabId(tab) === refereeTab(server)) ?? gm;
  const faults = [
    () => server.failWrite(luck.upTo(8), luck.upTo(2)),
    () => referee().reload(),
    () => referee().closeAndReturn(),
    () => luck.oneOf(everyone).reload(),
  ];
  for (let step = 0; step < STEPS_A_FIGHT; step++) {
    if (step === 0) await gm.send(["scan", SENTRY, FORCE]);
    if (step % 2) void server.wait(luck.upTo(3000)).then(luck.oneOf(faults));
    const [holder, latest] = await gm.look(() => [
      game.combat.combatant.actor.uuid,
      game.messages.contents.at(-1).id,
    ]);
    await Promise.all(
      everyone.map(async (participant) => {
        for (const call of callsOf(participant.user, holder, latest, luck))
          expect(["crashed", "malformed"], JSON.stringify(call)).not.toContain(
            (await participant.send(call)).outcome.refused,
          );
      }),
    );
    await server.wait(luck.upTo(3000));
    if ((await gm.look(() => game.combat.combatant.actor.uuid)) === holder)
      await luck.oneOf([gm, assistant]).send(["tracker", "nextTurn"]);
    await server.wait(luck.upTo(3000));
  }

  await server.wait(30_000);
  server.setLatency(0);
  await gm.send(["pilotCheck", uuidOf("Pilot1"), 10]);
  await server.wait(30_000);
  const records = recordsIn(server);
  checkOnce(records);
  expect(comparable(await fightSeenBy(gm))).toEqual(comparable(afterAll(start, records)));
  return records;
}

async function fightSeenBy({ tab }: Participant) {
  const [id, briefing, progress] = await tab.evaluate(() => {
    const [combat] = game.combats.contents;
    return [combat.uuid, game.scenes.active.flags.penance.briefing, combat.flags.penance?.scenario];
  });
  return { ...(await worldSeenBy(tab, HEXES)), [id]: newScenario(id, briefing, progress) };
}

/** No turn starts, is played or ends twice, and no round ends twice. */
function checkOnce(records) {
  expect(records.map(({ sequence }) => sequence)).toEqual(records.map((_, index) => index + 1));
  const keys = records
    .filter(
      ({ undone, command }) =>
        !undone && ["startTurn", "endTurn", "endRound", "scenarioTurn"].includes(command),
    )
    .map(({ played }) => JSON.stringify(played.command));
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
}

/** Makes every record's changes in order. Each must find what it says that it found. */
function afterAll(start, records) {
  const state = structuredClone(start);
  for (const { sequence, command, changes } of records) {
    for (const change of changes) {
      const found = readField(state[change.actor], change.field);
      const about = `action ${sequence}, ${command}: ${JSON.stringify({ change, found })}`;
      assert(fits(found, change) && (change.from ?? found) === found, about);
      makeChange(state[change.actor], change);
    }
  }
  return state;
}

test.runIf(IS_LONG)(
  "a scenario's tracker, deeds and enemies get through reloads and failed writes, and nothing happens twice",
  { timeout: 600_000 * FIGHTS },
  async ({ startServer }) => {
    const records = [];
    for (let count = 0; count < FIGHTS; count++) {
      const world = worldFor(OBJECTIVES[count % 2]);
      const server = await startServer({ world });
      server.allowErrors(...EXPECTED_ERRORS);
      records.push(...(await fight(server, SEED * 100 + count)));
      await server.close();
    }
    checkCoverage("scenario", records, { fights: FIGHTS });
  },
);
