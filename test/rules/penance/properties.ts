import { deepStrictEqual } from "node:assert";
import { expect } from "vitest";
import { undo } from "../../../src/rules/core/undo";
import * as growth from "../../../src/rules/penance/growth/commands";
import * as settlement from "../../../src/rules/penance/settlement/commands";
import { isSoundPiece } from "../../../src/rules/penance/soundness";
import type { Luck } from "../../../tools/simulate/luck";

const names = (list: string) => list.trim().split(/\s+/);

/** Each property test, with the commands that it answers for. A new command joins one of them. */
export const COMMANDS_OF = {
  invariants: names(`
    attack callCheck changeHeat changeTaint damage disconnect downtime endCombat endMission endTurn extract
    fieldRepair giveWound heal link move overcharge pilotCheck pivot precisionControl removeWound replaceThreads
    rollGrit rollInitiative rollPending setThread snapThread startMission startTurn threadRebellion
    tickExtraction unlink vent waiveCheck waiveHit`),
  "invariants, of growth": Object.keys(growth),
  "board/properties": names("ageTerrain paint shove"),
  "cards/fights": names("changeCounter defend doDeed endEffect giveEffect playCard rerollBlocks"),
  "cards/pile-invariants": names(
    "dealHand discardCards moveCards mulligan overspend salvage swapGrips waiveDiscard",
  ),
  "cards/pile-invariants, of building": names("addToDeck buildDeck removeDeck"),
  "cards/foresight": names("putOnTop"),
  "scenarios/properties": names("detonate endRound judge plant scan scenarioTurn"),
  "settlement/money": Object.keys(settlement),
  "units/properties": names("activate drawBehaviour giveOrder lastAct"),
};

export function expectCarriedOut(property: keyof typeof COMMANDS_OF, done: Set<string>) {
  const missed = COMMANDS_OF[property].filter((type) => !done.has(type));
  expect(missed, "commands that were never carried out").toEqual([]);
}

/** Sends a command. If it is allowed, every piece must be sound and an undo exact; if it did anything, it joins `done`. */
export function sendChecked(session, command, luck: Luck, done: Set<string>, forced = false) {
  const before = session.state;
  if (!session.send(command, luck.roll, { forced }).ok) return;
  const { state, latest, rules } = session;
  if (latest.changes.length > 0) done.add(command.type);
  deepStrictEqual(
    Object.values(state).filter((piece) => !isSoundPiece(piece, state)),
    [],
  );
  deepStrictEqual(undo(state, [latest], rules), { ok: true, state: before });
}
