import assert from "node:assert/strict";
import * as v from "valibot";
import { CLASSES } from "../../src/rules/penance/combat/casket-tables";
import { DEFAULT_OPTIONS } from "../../src/rules/penance/options";
import { BEHAVIOUR } from "../../src/rules/penance/units/behaviour";
import { expect, type Tab } from "../actions/harness";
import { LIBRARY } from "../rules/penance/cards/duel";
import { tables } from "../rules/penance/growth/support";
import { penanceRules, Session } from "../rules/session";
import { mapSeenBy } from "./board";
import { withNeighbours } from "./neighbours";

const without = (object, ...keys: string[]) =>
  Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
const byId = (a, b) => a.id.localeCompare(b.id);

/** Stored actors as the rules' pieces. It shares no code with the system's own translation. */
function piecesOf(actors) {
  const pieces = actors.map(({ uuid: id, type: kind, system, items, hasPlayerOwner, linksTokens }) => {
    const weapons = items
      .filter(({ type }) => type === "weapon")
      .map(({ _id, name, system }) => ({
        id: _id,
        name,
        grip: system.hand,
        ...without(system, "hand", "description"),
      }));
    const entries = items
      .filter(({ type }) => type !== "weapon")
      .map(({ _id, type, name, system }) => ({
        id: system.number ? String(system.number) : _id,
        ...(type === "trait" && { name }),
        ...without(system, "description"),
      }));
    const piece = { ...without(system, "notes", "stamp", "overrides"), id, kind, inCombat: false };
    if (kind === "pilot")
      return {
        ...piece,
        wounds: entries.filter(({ card }) => card),
        gritBonuses: [],
        qualities: entries.filter(({ card }) => !card),
        rollsAtOnce: !hasPlayerOwner,
      };
    if (kind === "support")
      return {
        ...piece,
        ...{ hp: system.hp.value, maxHp: system.hp.max, behaviour: v.parse(BEHAVIOUR, system.behaviour) },
        ...{ weapons: [], traits: [], neighbours: [], writable: true, unattended: true, summoner: "" },
      };
    const levels = { hp: system.hp.value, sp: system.sp.value, heat: system.heat.value };
    const threads = entries.sort((a, b) => a.number - b.number);
    const facts = { weapons, traits: [], neighbours: [], writable: true, unattended: !hasPlayerOwner };
    return {
      ...piece,
      ...levels,
      ...facts,
      needsEnergy: true,
      threads,
      linksTokens,
      frame: CLASSES[system.class],
    };
  });
  return Object.fromEntries(pieces.map((piece) => [piece.id, piece]));
}

export async function worldSeenBy(tab: Tab, hexes?: { q: number; r: number }[]) {
  const actors = await tab.evaluate(() =>
    [...game.actors, ...game.scenes.active.tokens.map(({ actor }) => actor)].map((actor) => ({
      ...actor.toObject(),
      uuid: actor.uuid,
      hasPlayerOwner: actor.hasPlayerOwner,
      linksTokens: actor.prototypeToken.actorLink,
    })),
  );
  return { ...piecesOf(actors), ...(await mapSeenBy(tab, hexes)) };
}

/** Adds what a piece is told afresh for each action, and which is stored nowhere. */
function withFacts(state, pieces: string[]) {
  const told = Object.values(state).map((piece) => {
    if (piece.kind === "place") return { ...piece, isWreck: state[piece.unit].hp === 0 };
    if (piece.kind !== "casket") return piece;
    const cards = piece.deck.cards.flatMap(({ key }) => LIBRARY.cards[key] ?? []);
    return { ...piece, definitions: Object.fromEntries(cards.map((card) => [card.key, card])) };
  });
  return withNeighbours(Object.fromEntries(told.map((piece) => [piece.id, piece])), pieces);
}

/** What is stored. Wounds and qualities are Items, whose order is the database's and means nothing. */
export function comparable(state) {
  return Object.values(state).map((piece) => ({
    ...without(piece, "definitions", "neighbours", "traits", "isWreck"),
    wounds: piece.wounds?.toSorted(byId),
    qualities: piece.qualities?.toSorted(byId),
  }));
}

/** Runs the recorded actions again on the pure rules, each with its asker's command and its message's dice. */
export function replay(start, messages, requests) {
  const session = new Session(
    start,
    penanceRules({ ...DEFAULT_OPTIONS, growth: true, tables, libraryOf: () => LIBRARY }),
  );
  for (const { _id: id, rolls, system } of messages) {
    const { command, cause, forced } = requests.get(id);
    session.state = withFacts(session.state, system.played.pieces ?? []);
    const about = `action ${system.sequence}: ${JSON.stringify(command)}`;
    if (command.type === "undo") {
      assert(
        session.history.some((action) => action.id === command.action && action.stands),
        about,
      );
      assert(session.undo(command.action).ok, about);
      continue;
    }

    const dice = rolls.map((text) => JSON.parse(text)).filter(({ options }) => options.purpose !== "amount");
    const picks = system.played.throws.filter(({ unseen }) => unseen);
    const roll = ({ actor, purpose, among }) => {
      if (among) return picks.shift().faces;
      const next = dice.shift();
      assert.deepEqual([next?.options.actor, next?.options.purpose], [actor, purpose], about);
      return next.terms[0].results.map(({ result }) => result);
    };
    const outcome = session.send({ ...command, distance: system.played.command.distance }, roll, {
      id,
      forced,
      cause,
      pieces: system.played.pieces.filter((piece) => piece in session.state),
    });
    assert(outcome.ok && dice.length === 0, `${about} ${JSON.stringify(outcome.refusal)}`);
    expect(session.latest.events, about).toEqual(system.events);
  }
  return {
    state: session.state,
    standing: session.history.filter(({ stands }) => stands).map(({ id }) => id),
  };
}
