import { deepStrictEqual, ok } from "node:assert";
import fc from "fast-check";
import { expect, it } from "vitest";
import {
  changed,
  changesBetween,
  fits,
  placeOf,
  readField,
  writeField,
  type Change,
} from "../../../src/rules/core/changes";
import { undo } from "../../../src/rules/core/undo";
import { maxHp } from "../../../src/rules/penance/combat/hit";
import { spCeiling } from "../../../src/rules/penance/combat/sp";
import { PENANCE_COMMANDS, type PenanceCommand } from "../../../src/rules/penance/commands";
import { crewOf, isDead } from "../../../src/rules/penance/crew";
import type { PenanceEvent } from "../../../src/rules/penance/events";
import type { PenanceOptions } from "../../../src/rules/penance/options";
import { grit } from "../../../src/rules/penance/pilot/grit";
import { faceDownCards } from "../../../src/rules/penance/pilot/wound-effects";
import type { PenanceState } from "../../../src/rules/penance/state";
import { Luck } from "../../../tools/simulate/luck";
import { penanceRules, Session } from "../session";
import { games, randomCommand } from "./arbitraries";
import { growingGames, growthCommand } from "./growth/arbitraries";
import { TEN } from "./game";
import { COMMANDS_OF, expectCarriedOut } from "./properties";

const LONGEST_CHAIN = 200;
const within = (value: number, min: number, max: number, what: string) =>
  ok(value >= min && value <= max, `${what} is ${value}`);

function checkInvariants(state: PenanceState, options: PenanceOptions) {
  const linked = [];
  for (const piece of Object.values(state)) {
    if (piece.kind === "pilot") {
      within(grit(piece, options), 0, 3, "Grit");
      within(
        Math.min(piece.credits, piece.decay, piece.snaps, piece.severeInjuries),
        0,
        Infinity,
        "the least count",
      );
      deepStrictEqual(
        piece.wounds.filter(({ state }) => state !== "lasting").length + faceDownCards(piece).length,
        10,
      );
      for (const list of [piece.wounds, piece.pending, piece.record])
        deepStrictEqual(new Set(list.map(({ id }) => id)).size, list.length);
      ok(!isDead(piece) || piece.pending.length === 0, "the dead owe a check");
      if (piece.casket) linked.push(piece.casket);
      continue;
    }
    within(piece.hp, 0, maxHp(piece), "HP");
    if (piece.kind === "support") continue;
    deepStrictEqual(
      piece.threads.map(({ number }) => number),
      TEN,
    );
    within(piece.sp, 0, spCeiling(crewOf(state, piece)), "SP");
    within(piece.heat, 0, 10, "Heat");
    within(piece.taint, 0, Infinity, "Taint");
    within(piece.extraction.turns, 0, 6, "the clock");
    for (const [part, zones] of Object.entries(piece.frame.zones))
      within(readField(piece, `damage.${part}`) as number, 0, zones.destroyed, part);
  }
  deepStrictEqual(new Set(linked).size, linked.length, "two pilots share a casket");
}

function frozen<Value>(value: Value): Value {
  if (typeof value === "object" && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function applied(before: PenanceState, changes: readonly Change[]) {
  const state = structuredClone(before);
  for (const change of changes) {
    const current = readField(state[change.actor], change.field);
    ok(fits(current, change));
    writeField(state[change.actor], change.field, changed(current, change));
  }
  return state;
}

/** A game in which every table is frozen, so a rule that changes its input, even on its way to a refusal, throws. */
class RandomGame extends Session<PenanceState, PenanceEvent> {
  constructor(
    state: PenanceState,
    readonly options: PenanceOptions,
    readonly luck: Luck,
  ) {
    super(state, penanceRules(options));
  }

  play(command: PenanceCommand) {
    let rolls = 0;
    const roll = (request) => {
      within(++rolls, 1, LONGEST_CHAIN, "the count of rolls");
      return this.luck.roll(request);
    };
    frozen(this.state);
    return this.send(frozen(command), roll, { forced: this.luck.between(1, 4) === 1 }).ok
      ? this.latest
      : null;
  }
}

function forRandomGames(
  seed: number,
  step: (session: RandomGame) => void,
  finish?: (session: RandomGame) => void,
) {
  const property = fc.property(
    games,
    fc.nat(),
    fc.integer({ min: 20, max: 80 }),
    ({ state, options }, dice, steps) => {
      const session = new RandomGame(state, options, new Luck(dice));
      for (let count = 0; count < steps; count++) step(session);
      finish?.(session);
    },
  );
  fc.assert(property, { seed, numRuns: 80 });
}

/** Says whether the command was allowed. */
function playChecked(session: RandomGame, command: PenanceCommand): boolean {
  const before = session.state;
  const action = session.play(command);
  if (!action) return false;
  checkInvariants(session.state, session.options);
  deepStrictEqual(applied(before, JSON.parse(JSON.stringify(action.changes))), session.state);
  deepStrictEqual(undo(session.state, [action], session.rules), { ok: true, state: before });
  return true;
}

it("every command belongs to one property test", () => {
  expect(Object.values(COMMANDS_OF).flat().sort()).toEqual(Object.keys(PENANCE_COMMANDS).sort());
});

it("any commands keep the invariants, and their changes replay and undo exactly", () => {
  const allowed = new Set<string>();
  forRandomGames(1, (session) => {
    const command = randomCommand(session.state, session.luck);
    if (playChecked(session, command)) allowed.add(command.type);
  });
  expectCarriedOut("invariants", allowed);
});

it("so do the commands of pilots who grow, whatever scars and skills they have", () => {
  const allowed = new Set<string>();
  const property = fc.property(growingGames, fc.nat(), ({ state, options }, dice) => {
    const session = new RandomGame(state, options, new Luck(dice));
    for (let step = 0; step < 40; step++) {
      const command = (step % 2 ? randomCommand : growthCommand)(session.state, session.luck);
      if (playChecked(session, command)) allowed.add(command.type);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
  expectCarriedOut("invariants, of growth", allowed);
});

it("every chain of waiting checks ends", () => {
  forRandomGames(
    2,
    (session) => session.play(randomCommand(session.state, session.luck)),
    (session) => {
      for (let answered = 0; ; answered++) {
        const pilot = Object.values(session.state)
          .filter((piece) => piece.kind === "pilot")
          .find(({ pending }) => pending.length > 0);
        if (!pilot) return;
        within(answered, 0, LONGEST_CHAIN, "the count of answers");
        ok(session.play({ type: "rollPending", pilot: pilot.id, cause: pilot.pending[0].cause }));
      }
    },
  );
});

/** Something typed on a sheet. */
function randomCorrection(luck: Luck) {
  const [id, field, value] = luck.oneOf([
    ["casket", "hp", luck.between(1, 36)],
    ["foe", "hp", luck.between(1, 36)],
    ["casket", "sp", luck.between(0, 2)],
    ["casket", "damage.head", luck.between(0, 3)],
    ["pilot", "credits", luck.between(0, 400)],
    ["pilot", "snaps", luck.between(0, 5)],
  ] as const);
  return (state: PenanceState) => {
    const edited = structuredClone(state);
    writeField(edited[id], field, value);
    return edited;
  };
}

it("an undo leaves the world as if the action had never happened, through corrections and turns, or is refused", () => {
  const counts = { exact: 0, underLaterActions: 0, blocked: 0, edited: 0 };
  const property = fc.property(games, fc.nat(), ({ state: start, options }, seed) => {
    const luck = new Luck(seed);
    const session = new RandomGame(start, options, luck);
    const timeline = [];
    const typedOver = new Set<string>();
    for (let step = 0; step < 40; step++) {
      const kind = luck.oneOf(["play", "play", "play", "play", "turn", "correct", "undo", "undo"]);
      if (kind === "correct") {
        const correct = randomCorrection(luck);
        const edited = correct(session.state);
        const [change] = changesBetween(session.state, edited);
        // Foundry saves no edit that changes nothing, and two that cancel out leave no trace either.
        const valueIn = (state) => `${placeOf(change)} ${readField(state[change.actor], change.field)}`;
        if (!change || typedOver.has(valueIn(edited))) continue;
        typedOver.add(valueIn(session.state));
        timeline.push(correct);
        session.state = edited;
      } else if (kind !== "undo") {
        const turn = { type: luck.oneOf(["startTurn", "endTurn"]), actor: luck.oneOf(["casket", "foe"]) };
        if (session.play(kind === "turn" ? turn : randomCommand(session.state, luck)))
          timeline.push(session.latest);
      } else {
        const standing = session.history.filter(({ stands }) => stands).slice(-6);
        if (standing.length === 0) continue;
        const { id } = luck.oneOf(standing);
        const undoing = session.undo(id);
        counts[
          undoing.ok
            ? id === standing.at(-1).id
              ? "exact"
              : "underLaterActions"
            : undoing.blockedBy
              ? "blocked"
              : "edited"
        ]++;
        if (undoing.ok)
          deepStrictEqual(woundsSorted(session.state), woundsSorted(livedAgain(start, options, timeline)));
        else if (undoing.blockedBy)
          ok(
            standing.findIndex((later) => later.id === undoing.blockedBy) >
              standing.findIndex((own) => own.id === id),
          );
      }
    }
  });
  fc.assert(property, { seed: 3, numRuns: 175 });
  for (const count of Object.values(counts)) expect(count).toBeGreaterThan(40);
});

/** Wounds are stored as Items, which keep no order. */
function woundsSorted(state: PenanceState) {
  return Object.values(state).map((piece) =>
    piece.kind === "pilot"
      ? { ...piece, wounds: piece.wounds.toSorted((a, b) => a.id.localeCompare(b.id)) }
      : piece,
  );
}

/** The world from its start, with every correction and only the actions that stand, each on its own dice. */
function livedAgain(start: PenanceState, options: PenanceOptions, timeline) {
  const session = new Session(start, penanceRules(options));
  for (const step of timeline) {
    if (typeof step === "function") session.state = step(session.state);
    if (!step.stands) continue;
    const { command, forced, throws } = step.played;
    const left = [...throws];
    ok(
      session.send(command, () => left.shift().faces, { id: step.id, forced }).ok,
      `${command.type} is refused`,
    );
    deepStrictEqual(left, []);
  }
  return session.state;
}
