import { PENANCE_COMMANDS } from "../../src/rules/penance/commands";
import * as settlement from "../../src/rules/penance/settlement/commands";
import { expect, type Server } from "../actions/harness";

// The seed fixes each user's choices, their dice, the latencies and the faults. On a simulated clock, that is the whole run.
export const SEED = Number(process.env.SOAK_SEED ?? 1);
export const COMMANDS = Number(process.env.SOAK_COMMANDS ?? 50);
/** Anything but the run that is part of `npm test`. It also plays out what chance would seldom bring about. */
export const IS_LONG = "SOAK_COMMANDS" in process.env;
export const MUST_MEET_ALL = COMMANDS >= 1000;

/** A write that was on its way as its tab went may arrive after the next referee has made it. */
export const EXPECTED_ERRORS = ["on purpose", "already exists", "does not exist"];

const names = (list: string) => list.split(" ");
const ELSEWHERE = {
  settlement: Object.keys(settlement),
  scenario: names("ageTerrain detonate drawBehaviour endRound judge lastAct plant scan scenarioTurn"),
};
const FIGHT_EVENTS = names("cardsForeseen collided fell hitWall phaseBegan pushed reacted terrainActed");

/** The commands and events that each part must meet. The fight answers for every command that no other does. */
export const DUE = {
  ...ELSEWHERE,
  fight: [
    ...Object.keys(PENANCE_COMMANDS).filter((type) => !Object.values(ELSEWHERE).flat().includes(type)),
    ...FIGHT_EVENTS,
  ],
};

/** The records, in order, each with its id. */
export function recordsIn(server: Server) {
  const records = server.dump().messages.filter(({ type }) => type === "action");
  return records.map(({ _id, system }) => ({ ...system, id: _id })).sort((a, b) => a.sequence - b.sequence);
}

export function counted(words: string[]): Record<string, number> {
  const counts = {};
  for (const word of words) counts[word] = (counts[word] ?? 0) + 1;
  return counts;
}

/** Prints a long run's figures, and fails one that has left out anything that was due. */
export function checkCoverage(part: keyof typeof DUE, records, figures = {}) {
  if (!IS_LONG) return;
  const met = counted(records.flatMap(({ command, events }) => [command, ...events.map(({ type }) => type)]));
  const due = DUE[part].map((name) => `${name} ${met[name] ?? 0}`).join(", ");
  console.log({ part, seed: SEED, actions: records.length, ...figures, due });
  if (MUST_MEET_ALL)
    expect(
      DUE[part].filter((name) => !met[name]),
      "never carried out",
    ).toEqual([]);
}
