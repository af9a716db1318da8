import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { seededRandom } from "../../sandbox/common/random";
import { expect, test, type Table } from "../browser/harness";
import { refereeTab } from "../support/actions";
import { uuidOf } from "../fixtures/worlds";
import { chooser, PLAYERS, randomCall, SOAK_WORLD } from "./commands";
import { comparable, piecesOf, replay } from "./replay";
import { Seat, type Entry } from "./seats";

// The seed fixes each user's choices, their dice, the latencies and the faults. It cannot fix how they interleave.
const SEED = Number(process.env.SOAK_SEED ?? 1);
const COMMANDS = Number(process.env.SOAK_COMMANDS ?? 50);

const USERS = ["Gamemaster", "Gamemaster", "Assistant", ...PLAYERS.map((number) => `Player${number}`)];
const COMMANDS_A_FAULT = 10;
/** The answers which say that an action may have happened all the same. */
const OPEN_ENDED = ["noAnswer", "halfWritten"];

test.use({ world: SOAK_WORLD });

test("random commands under latency, reloads, closed tabs and failed writes each happen once", async ({
  table,
}) => {
  test.setTimeout(120_000 + COMMANDS * 2000);
  // A write that was on its way as its tab went may arrive after the next referee has made it.
  table.allowErrors("on purpose", "already exists", "does not exist");
  const seats = USERS.map((user, index) => new Seat(table, user, (SEED * 10 + index) * 1000));
  await Promise.all(seats.map((seat) => seat.ready()));
  const start = piecesOf(await actorsSeenBy(seats[0].page));

  table.setLatency([0, 200], SEED);
  const { entries, faults } = await play(table, seats);
  table.setLatency(0);
  // One more action, which no referee takes before the last is whole.
  entries.push(await seats[0].send(["pilotCheck", uuidOf("Pilot3"), 10]));
  expect(entries.at(-1).outcome.refused).toBeUndefined();

  // A run cannot be repeated exactly, so it leaves what is needed to study a failure.
  const evidence = {
    start,
    world: table.dump(),
    entries: entries.map((entry) => ({ ...entry, requests: [...entry.requests.values()] })),
  };
  writeFileSync(test.info().outputPath("run.json"), JSON.stringify(evidence));

  const cards = table.dump().messages.sort((a, b) => a.system.sequence - b.system.sequence);
  expect(cards.map(({ system }) => system.sequence)).toEqual(cards.map((_, index) => index + 1));
  const requests = checkTally(entries, cards);

  const { table: expected, standing } = replay(start, cards, requests);
  const witness = await table.join("Player5", { canvas: false });
  expect(comparable(piecesOf(await actorsSeenBy(witness)))).toEqual(comparable(expected));
  const unmarked = cards.filter(({ system }) => !system.undone && system.command !== "undo");
  expect(unmarked.map(({ _id }) => _id)).toEqual(standing);

  const outcomes = entries
    .slice(0, -1)
    .map(({ outcome }) => outcome.refused ?? (outcome.lost ? "tab gone" : "done"));
  expect(counted(outcomes).done).toBeGreaterThan(COMMANDS / 4);
  if (process.env.SOAK_COMMANDS)
    console.log({
      seed: SEED,
      cards: cards.length - 1,
      faults: counted(faults),
      outcomes: counted(outcomes),
    });
});

/** Every seat sends commands as fast as it is answered, while faults fall among them. */
async function play(table: Table, seats: Seat[]) {
  const entries: Entry[] = [];
  const recent = { actions: ["NoSuchActionYet0"], wounds: [] };
  const faults: string[] = [];
  const { upTo, oneOf } = chooser(seededRandom(SEED));
  const referee = () => seats.find(({ page }) => table.tabId(page) === refereeTab(table)) ?? seats[0];
  const FAULTS = Object.entries({
    "failed writes": () => table.failWrite(upTo(4), upTo(2)),
    "referee closed": () => referee().closeAndReturn(),
    "tab reloaded": () => oneOf(seats).reload(),
    "referee reloaded": () => referee().reload(),
    "tab closed": () => oneOf(seats).closeAndReturn(),
  });

  let sent = 0;
  await Promise.all(
    seats.map(async (seat) => {
      const random = seededRandom(seat.seed);
      while (sent < COMMANDS) {
        if (sent++ % COMMANDS_A_FAULT === 2) {
          // Each kind once, so that the shortest run meets them all. After that, mostly failed writes.
          const [kind, strike] = FAULTS[faults.length] ?? (upTo(2) === 1 ? FAULTS[0] : oneOf(FAULTS));
          faults.push(kind);
          void strike();
        }
        const entry = await seat.send(randomCall(seat.user, random, recent));
        const { id, events = [] } = entry.outcome;
        if (entries.push(entry) % 100 === 0) console.log(`${entries.length} of ${COMMANDS} commands`);
        if (id) recent.actions = [...recent.actions.slice(-7), id];
        if (events.some(({ type }) => type === "woundTaken")) recent.wounds = woundsIn(table);
      }
    }),
  );
  await Promise.all(seats.map((seat) => seat.ready()));
  return { entries, faults };
}

function woundsIn(table: Table) {
  const pilots = table.dump().actors.filter(({ type }) => type === "pilot");
  return pilots.flatMap(({ _id, items }) => items.map((wound) => [`Actor.${_id}`, wound._id]));
}

/** Holds each asker's answer against the cards, and gives the request behind each card. */
function checkTally(entries: Entry[], cards) {
  const byId = new Map(cards.map((card) => [card._id, card]));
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
    "cards that nobody was told of",
  ).toEqual([]);
  return behind;
}

function actorsSeenBy(page: Page) {
  return page.evaluate(() =>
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
