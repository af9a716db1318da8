import assert from "node:assert/strict";
import { seededRandom } from "../../sandbox/common/random";
import { expect, test, type Server } from "../actions/harness";
import { refereeTab } from "../support/actions";
import { uuidOf } from "../fixtures/worlds";
import { chooser, PLAYERS, randomCall, SOAK_WORLD, type Call } from "./commands";
import { BOARD_PLOTS, CREW_PLOTS } from "./fight-plots";
import { comparable, replay, worldSeenBy } from "./replay";
import { Participant, type Entry } from "./participant";
import { nextPlot, unmetIn } from "./plots";
import {
  checkCoverage,
  COMMANDS,
  counted,
  EXPECTED_ERRORS,
  IS_LONG,
  MUST_MEET_ALL,
  recordsIn,
  SEED,
} from "./run";

const USERS = ["Gamemaster", "Gamemaster", "Assistant", ...PLAYERS.map((number) => `Player${number}`)];
/** By their place among the users: who plays out plots in a long run, and on what share of their turns. */
const PLOTTERS = { 1: { plots: BOARD_PLOTS, share: 0.25 }, 2: { plots: CREW_PLOTS, share: 0.8 } };
/** Those whose tabs draw each change, so that an error in drawing fails the run too. */
const WATCHERS = IS_LONG ? ["Assistant", "Player1"] : ["Gamemaster", "Assistant", "Player1", "Player3"];
/** How many more plots each may play out once the commands are used up, for what is still to be met. */
const ENCORES = 40;
const COMMANDS_A_FAULT = 8;
/** The answers which say that an action may have happened all the same. */
const OPEN_ENDED = ["noAnswer", "halfWritten"];

test.override({ world: SOAK_WORLD });

test(
  "random commands under latency, reloads, closed tabs and failed writes each happen once",
  { timeout: 60_000 + COMMANDS * 1000 },
  async ({ server }) => {
    server.allowErrors(...EXPECTED_ERRORS);
    const participants = USERS.map(
      (user, index) =>
        new Participant(server, user, (SEED * 10 + index) * 1000, { drawsNothing: !WATCHERS.includes(user) }),
    );
    await Promise.all(participants.map((participant) => participant.ready()));
    const start = await worldSeenBy(participants[0].tab);

    server.setLatency([0, 200], SEED);
    const { entries, faults } = await play(server, participants);
    server.setLatency(0);
    // One more action, which no referee takes before the last is whole.
    entries.push(await participants[0].send(["pilotCheck", uuidOf("Pilot3"), 10]));
    expect(entries.at(-1).outcome.refused).toBeUndefined();

    const messages = server.dump().messages.sort((a, b) => a.system.sequence - b.system.sequence);
    expect(messages.map(({ system }) => system.sequence)).toEqual(messages.map((_, index) => index + 1));
    const requests = checkTally(entries, messages);

    const { state: expected, standing } = replay(start, messages, requests);
    const witness = await server.join("Player5");
    expect(comparable(await worldSeenBy(witness))).toEqual(comparable(expected));
    const unmarked = messages.filter(({ system }) => !system.undone && system.command !== "undo");
    expect(unmarked.map(({ _id }) => _id)).toEqual(standing);

    const outcomes = entries
      .slice(0, -1)
      .map(({ outcome }) => outcome.refused ?? (outcome.lost ? "tab gone" : "done"));
    expect(counted(outcomes).done).toBeGreaterThan(COMMANDS / 4);
    checkCoverage("fight", recordsIn(server), { faults: counted(faults), outcomes: counted(outcomes) });
  },
);

/** Every participant sends commands as fast as it is answered, while faults fall among them. */
async function play(server: Server, participants: Participant[]) {
  const entries: Entry[] = [];
  const recent = { actions: ["NoSuchActionYet0"], items: [], hands: await participants[0].look(hands) };
  const faults: string[] = [];
  const { upTo, oneOf } = chooser(seededRandom(SEED));
  const referee = () =>
    participants.find(({ tab }) => server.tabId(tab) === refereeTab(server)) ?? participants[0];
  const defender = () => {
    const struck = server
      .dump()
      .actors.find(({ type, system }) => type === "casket" && system.pending?.length);
    return (
      participants.find(({ user }) => user === struck?.name.replace("Casket", "Player")) ?? participants[3]
    );
  };
  const FAULTS = Object.entries({
    "failed writes": () => server.failWrite(upTo(4), upTo(2)),
    "defender closed": () => defender().closeAndReturn(),
    "referee closed": () => referee().closeAndReturn(),
    "tab reloaded": () => oneOf(participants).reload(),
    "referee reloaded": () => referee().reload(),
    "tab closed": () => oneOf(participants).closeAndReturn(),
  });

  let sent = 0;
  async function send(participant: Participant, call: Call) {
    if (sent++ % COMMANDS_A_FAULT === 2) {
      // Each kind once, so that the shortest run meets them all. After that, mostly failed writes.
      const [kind, strike] = FAULTS[faults.length] ?? (upTo(2) === 1 ? FAULTS[0] : oneOf(FAULTS));
      faults.push(kind);
      void strike();
    }
    const entry = await participant.send(call);
    const { id, events = [] } = entry.outcome;
    if (entries.push(entry) % 100 === 0) console.log(`${entries.length} of ${COMMANDS} commands`);
    if (id) recent.actions = [...recent.actions.slice(-7), id];
    if (events.some(({ type }) => type.startsWith("card"))) recent.hands = await participant.look(hands);
    if (events.some(({ type }) => type === "woundTaken" || type === "qualityGained"))
      recent.items = await participant.look(pilotsItems);
    return entry.outcome;
  }

  await Promise.all(
    participants.map(async (participant, index) => {
      const { plots, share = 0 } = (IS_LONG && PLOTTERS[index]) || {};
      const random = seededRandom(participant.seed);
      const stage = {
        ...chooser(random),
        send: (...call: Call) => send(participant, call),
        actor: participant.actor,
        places: () => participant.look(places),
      };
      while (sent < COMMANDS) {
        if (plots && random() < share) await (await nextPlot(plots, participant, stage))(stage);
        else await send(participant, randomCall(participant.user, random, recent));
      }
      for (let encore = 0; plots && MUST_MEET_ALL && encore < ENCORES; encore++) {
        const unmet = await unmetIn(plots, participant);
        if (unmet.length > 0) await plots[stage.oneOf(unmet)](stage);
      }
    }),
  );
  await Promise.all(participants.map((participant) => participant.ready()));
  return { entries, faults };
}

// These three run in a tab.

function hands() {
  const holders = game.actors.filter(({ system }) => system.deck?.cards.length);
  return Object.fromEntries(
    holders.map(({ uuid, system }) => [
      uuid,
      system.toObject().deck.cards.filter(({ pile }) => pile === "hand"),
    ]),
  );
}

function pilotsItems() {
  const pilots = game.actors.filter(({ type }) => type === "pilot");
  return pilots.flatMap(({ uuid, items }) => items.map(({ id }) => [uuid, id]));
}

function places() {
  const { grid, tokens } = game.scenes.active;
  return tokens.map((token) => {
    const { q, r } = grid.getCube(token.getCenterPoint());
    return { unit: token.actor.uuid, at: `${q},${r}` };
  });
}

/** Holds each asker's answer against the messages, and gives the request behind each message. */
function checkTally(entries: Entry[], messages) {
  const byId = new Map(messages.map((message) => [message._id, message]));
  const behind = new Map();
  for (const { user, call, requests, outcome } of entries) {
    const about = `${user}: ${JSON.stringify(call)}`;
    assert.notEqual(outcome.refused, "crashed", about);
    if (outcome.refused === "malformed") console.log("MALFORMED", about);
    if (outcome.events?.length) assert(byId.has(outcome.id), about);

    // Rolling what is owed is one request for each cause, so some may succeed before one is refused.
    const wasRefused = outcome.refused && !OPEN_ENDED.includes(outcome.refused);
    const mayHaveHappened = [...requests.values()].slice(
      0,
      wasRefused && call[0] !== "rollPending" ? -1 : undefined,
    );
    for (const request of mayHaveHappened) behind.set(request.id, request);
  }
  expect(
    [...byId.keys()].filter((id) => !behind.has(id)),
    "messages that nobody was told of",
  ).toEqual([]);
  return behind;
}
