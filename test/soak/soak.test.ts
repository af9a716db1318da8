import assert from "node:assert/strict";
import { seededRandom } from "../../sandbox/common/random";
import { expect, test, type Server, type Tab } from "../actions/harness";
import { refereeTab } from "../support/actions";
import { uuidOf } from "../fixtures/worlds";
import { mapSeenBy } from "./board";
import { chooser, PLAYERS, randomCall, SOAK_WORLD } from "./commands";
import { comparable, piecesOf, replay } from "./replay";
import { Participant, type Entry } from "./participant";

// The seed fixes each user's choices, their dice, the latencies and the faults. On a simulated clock, that is the whole run.
const SEED = Number(process.env.SOAK_SEED ?? 1);
const COMMANDS = Number(process.env.SOAK_COMMANDS ?? 50);

const USERS = ["Gamemaster", "Gamemaster", "Assistant", ...PLAYERS.map((number) => `Player${number}`)];
const COMMANDS_A_FAULT = 8;
/** The answers which say that an action may have happened all the same. */
const OPEN_ENDED = ["noAnswer", "halfWritten"];
/** The events that a long run counts, to show that it met them. */
const NOTED = [
  "cardPlayed",
  "reacted",
  "qualityGained",
  "powerUsed",
  "pushed",
  "collided",
  "fell",
  "hitWall",
  "painted",
  "terrainActed",
  "intended",
  "ordered",
  "phaseBegan",
];

test.override({ world: SOAK_WORLD });

test(
  "random commands under latency, reloads, closed tabs and failed writes each happen once",
  { timeout: 60_000 + COMMANDS * 1000 },
  async ({ server }) => {
    // A write that was on its way as its tab went may arrive after the next referee has made it.
    server.allowErrors("on purpose", "already exists", "does not exist");
    const participants = USERS.map(
      (user, index) => new Participant(server, user, (SEED * 10 + index) * 1000),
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
    if (process.env.SOAK_COMMANDS)
      console.log({
        seed: SEED,
        messages: messages.length - 1,
        faults: counted(faults),
        events: counted(
          messages
            .flatMap(({ system }) => system.events.map(({ type }) => type))
            .filter((type) => NOTED.includes(type)),
        ),
        outcomes: counted(outcomes),
      });
  },
);

/** Every participant sends commands as fast as it is answered, while faults fall among them. */
async function play(server: Server, participants: Participant[]) {
  const entries: Entry[] = [];
  const recent = { actions: ["NoSuchActionYet0"], items: [], hands: handsIn(server) };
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
  await Promise.all(
    participants.map(async (participant) => {
      const random = seededRandom(participant.seed);
      while (sent < COMMANDS) {
        if (sent++ % COMMANDS_A_FAULT === 2) {
          // Each kind once, so that the shortest run meets them all. After that, mostly failed writes.
          const [kind, strike] = FAULTS[faults.length] ?? (upTo(2) === 1 ? FAULTS[0] : oneOf(FAULTS));
          faults.push(kind);
          void strike();
        }
        const entry = await participant.send(randomCall(participant.user, random, recent));
        const { id, events = [] } = entry.outcome;
        if (entries.push(entry) % 100 === 0) console.log(`${entries.length} of ${COMMANDS} commands`);
        if (id) recent.actions = [...recent.actions.slice(-7), id];
        if (events.some(({ type }) => type.startsWith("card"))) recent.hands = handsIn(server);
        if (events.some(({ type }) => type === "woundTaken" || type === "qualityGained"))
          recent.items = itemsIn(server);
      }
    }),
  );
  await Promise.all(participants.map((participant) => participant.ready()));
  return { entries, faults };
}

function handsIn(server: Server) {
  const holders = server.dump().actors.filter(({ system }) => system.deck?.cards.length);
  return Object.fromEntries(
    holders.map(({ _id, system }) => [
      `Actor.${_id}`,
      system.deck.cards.filter(({ pile }) => pile === "hand"),
    ]),
  );
}

function itemsIn(server: Server) {
  const pilots = server.dump().actors.filter(({ type }) => type === "pilot");
  return pilots.flatMap(({ _id, items }) => items.map((item) => [`Actor.${_id}`, item._id]));
}

/** Holds each asker's answer against the messages, and gives the request behind each message. */
function checkTally(entries: Entry[], messages) {
  const byId = new Map(messages.map((message) => [message._id, message]));
  const behind = new Map();
  for (const { user, call, requests, outcome } of entries) {
    const about = `${user}: ${JSON.stringify(call)}`;
    assert.notEqual(outcome.refused, "crashed", about);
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

async function worldSeenBy(tab: Tab) {
  return { ...piecesOf(await actorsSeenBy(tab)), ...(await mapSeenBy(tab)) };
}

function actorsSeenBy(tab: Tab) {
  return tab.evaluate(() =>
    [...game.actors, ...game.scenes.active.tokens.map(({ actor }) => actor)].map((actor) => ({
      ...actor.toObject(),
      uuid: actor.uuid,
      hasPlayerOwner: actor.hasPlayerOwner,
    })),
  );
}

function counted(words: string[]): Record<string, number> {
  const counts = {};
  for (const word of words) counts[word] = (counts[word] ?? 0) + 1;
  return counts;
}
