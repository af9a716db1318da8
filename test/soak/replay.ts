import assert from "node:assert/strict";
import { changesBetween } from "../../src/rules/core/changes";
import { drive } from "../../src/rules/core/dice";
import { undo, withConsequences } from "../../src/rules/core/undo";
import { playPenance } from "../../src/rules/penance/game";
import { DEFAULT_OPTIONS } from "../../src/rules/penance/options";
import { CLASSES } from "../../src/rules/penance/combat/casket-tables";
import { PENANCE_UNDO } from "../../src/rules/penance/undo-rules";

const without = (object, ...keys: string[]) =>
  Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
const byId = (a, b) => a.id.localeCompare(b.id);

/** Stored actors as the rules' pieces. It shares no code with the system's own translation. */
export function piecesOf(actors) {
  const pieces = actors.map(({ uuid: id, type: kind, system, items, hasPlayerOwner }) => {
    const entries = items.map(({ _id, system }) => ({
      id: system.number ? String(system.number) : _id,
      ...without(system, "description"),
    }));
    const piece = { ...without(system, "notes", "stamp", "overrides", "class"), id, kind, inCombat: false };
    if (kind === "pilot")
      return {
        ...piece,
        wounds: entries,
        gritBonuses: [],
        fleshBargain: false,
        rollsAtOnce: !hasPlayerOwner,
      };
    const levels = { hp: system.hp.value, sp: system.sp.value, heat: system.heat.value };
    const threads = entries.sort((a, b) => a.number - b.number);
    return { ...piece, ...levels, threads, weapons: [], frame: CLASSES[system.class] };
  });
  return Object.fromEntries(pieces.map((piece) => [piece.id, piece]));
}

/** Wounds are Items, whose order is the database's and means nothing. */
export function comparable(state) {
  return Object.values(state).map((piece) => ({ ...piece, wounds: piece.wounds?.toSorted(byId) }));
}

/** Runs the recorded actions again on the pure rules, each with its asker's command and its message's dice. */
export function replay(start, messages, requests) {
  let state = start;
  let standing = [];
  for (const { _id: id, rolls, system } of messages) {
    const { command, cause } = requests.get(id);
    const about = `action ${system.sequence}: ${JSON.stringify(command)}`;
    if (command.type === "undo") {
      const history = standing.slice(standing.findIndex((action) => action.id === command.action));
      assert.equal(history[0].id, command.action, about);
      const result = undo(state, history, PENANCE_UNDO);
      assert(result.ok, about);
      const chain = withConsequences(history);
      standing = standing.filter((action) => !chain.includes(action));
      state = result.state;
      continue;
    }

    const dice = rolls.map((text) => JSON.parse(text)).filter(({ options }) => options.purpose !== "amount");
    const before = within(state, command);
    const setup = { state: before, options: DEFAULT_OPTIONS, actionId: id };
    const outcome = drive(playPenance(setup, command), ({ actor, purpose }) => {
      const roll = dice.shift();
      assert.deepEqual([roll?.options.actor, roll?.options.purpose], [actor, purpose], about);
      return roll.terms[0].results.map(({ result }) => result);
    });
    assert(outcome.ok && dice.length === 0, about);
    assert.deepEqual(JSON.parse(JSON.stringify(outcome.events)), system.events, about);
    standing.push({ id, cause, events: outcome.events, changes: changesBetween(before, outcome.state) });
    state = { ...state, ...outcome.state };
  }
  return { state, standing: standing.map(({ id }) => id) };
}

/** The pieces that a command names, each followed by its pilot or casket. */
function within(state, command) {
  const named = Object.values(command)
    .flat()
    .filter((value) => typeof value === "string" && value in state);
  const partner = (id) => state[id].casket ?? Object.keys(state).find((other) => state[other].casket === id);
  const ids = named.flatMap((id) => [id, partner(id) ?? id]);
  return Object.fromEntries(ids.map((id) => [id, state[id]]));
}
