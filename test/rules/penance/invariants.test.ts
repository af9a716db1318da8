import { deepStrictEqual, ok } from "node:assert";
import fc from "fast-check";
import { expect, it } from "vitest";
import {
  changed,
  changesBetween,
  fits,
  readField,
  writeField,
  type Change,
} from "../../../src/rules/core/changes";
import { drive } from "../../../src/rules/core/dice";
import { undo, withConsequences, type PastAction } from "../../../src/rules/core/undo";
import { PENANCE_COMMANDS, type PenanceCommand } from "../../../src/rules/penance/commands";
import { crewOf, isDead } from "../../../src/rules/penance/crew";
import type { PenanceEvent } from "../../../src/rules/penance/events";
import { playPenance } from "../../../src/rules/penance/game";
import { grit } from "../../../src/rules/penance/pilot/grit";
import { maxHp } from "../../../src/rules/penance/combat/hit";
import type { PenanceOptions } from "../../../src/rules/penance/options";
import { maxSp } from "../../../src/rules/penance/combat/sp";
import type { PenanceState } from "../../../src/rules/penance/state";
import { PENANCE_UNDO } from "../../../src/rules/penance/undo-rules";
import { faceDownCards } from "../../../src/rules/penance/pilot/wound-effects";
import { Luck } from "../../../tools/simulate/luck";
import { games, randomCommand } from "./arbitraries";
import { TEN } from "./game";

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
    within(piece.sp, 0, maxSp(crewOf(state, piece)), "SP");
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
class Session {
  history: PastAction<PenanceEvent>[] = [];
  #actions = 0;

  constructor(
    public state: PenanceState,
    readonly options: PenanceOptions,
    readonly luck: Luck,
  ) {}

  play(command: PenanceCommand) {
    const id = `${++this.#actions}-action`;
    const setup = {
      state: frozen(this.state),
      options: this.options,
      actionId: id,
      forced: this.luck.between(1, 4) === 1,
    };
    let rolls = 0;
    const outcome = drive(playPenance(setup, frozen(command)), (request) => {
      within(++rolls, 1, LONGEST_CHAIN, "the count of rolls");
      return this.luck.roll(request);
    });
    if (!outcome.ok) return null;
    const cause = command.type === "rollPending" ? command.cause : "";
    const action = { id, cause, events: outcome.events, changes: changesBetween(this.state, outcome.state) };
    this.state = outcome.state;
    this.history.push(action);
    return action;
  }
}

function forRandomGames(seed: number, step: (session: Session) => void, finish?: (session: Session) => void) {
  const property = fc.property(
    games,
    fc.nat(),
    fc.integer({ min: 20, max: 80 }),
    ({ state, options }, dice, steps) => {
      const session = new Session(state, options, new Luck(dice));
      for (let count = 0; count < steps; count++) step(session);
      finish?.(session);
    },
  );
  fc.assert(property, { seed, numRuns: 80 });
}

it("any commands keep the invariants, and their changes replay and undo exactly", () => {
  const allowed = new Set<string>();
  forRandomGames(1, (session) => {
    const before = session.state;
    const command = randomCommand(before, session.luck);
    const action = session.play(command);
    if (!action) return;
    allowed.add(command.type);
    checkInvariants(session.state, session.options);
    deepStrictEqual(applied(before, JSON.parse(JSON.stringify(action.changes))), session.state);
    deepStrictEqual(undo(session.state, [action], PENANCE_UNDO), { ok: true, state: before });
  });
  expect([...allowed].sort()).toEqual(Object.keys(PENANCE_COMMANDS).sort());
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

it("undoing any earlier action keeps the invariants, or names a later one", () => {
  forRandomGames(3, (session) => {
    const { luck, history } = session;
    session.play(randomCommand(session.state, luck));
    if (history.length === 0) return;
    const since = history.slice(-luck.between(1, 12));
    const undoing = undo(frozen(session.state), since, PENANCE_UNDO);
    const chain = withConsequences(since);
    if (undoing.ok) checkInvariants(undoing.state, session.options);
    else
      ok(
        since.some((action) => action.id === undoing.blockedBy && !chain.includes(action)),
        "no action is named",
      );
  });
});
