import type { ActionResult } from "../actions/commands";
import { objectionTo } from "../actions/send";
import { boardOf } from "../data/penance/board/board";
import { fightOf } from "../data/penance/combat/fights";
import { sceneOfFight } from "../data/penance/scenarios/scenarios";
import { handledPlace, isCaughtUp, orderedRound, pastOrders, type Place } from "../data/tracker";
import { flagged, openingTurn, updateQuietly } from "../platform/combat";
import type { Refusal } from "../rules/core/play";
import { awaitsHand } from "../rules/penance/cards/dealing";
import type { TurnMark } from "../rules/penance/combat/schemas";
import { sendFor, unitOf } from "./combat-commands";
import { keptOrder, orderFor } from "./combat-order";
import { afterRound, afterTurnStep, hasItsRules } from "./combat-scenario";

type Fight = Combat.Implementation;
type Turn = Omit<Place, "held">;

export function placeNow({ round, combatant }: Fight): Place {
  return { round, combatant: combatant?.id ?? "", held: false };
}

/**
 * Ends and starts each turn between the last one handled and the one at which the tracker stands. Foundry's own
 * turn events would not do: they are lost while no GM is online, and pass over a round in the next one's order.
 * `before` is where the tracker has just come from, for a fight that has no turn handled yet.
 */
export async function catchUp(combat: Fight, before: Place | null): Promise<void> {
  if (!(await hasItsRules(combat))) return;
  const from = handledPlace(combat) ?? before;
  if (!from || !game.combats.has(combat.id ?? "")) return;
  if (orderedRound(combat) !== combat.round) await orderLate(combat);

  const to = placeNow(combat);
  const hasMoved = !isSame(from, to);
  if (!hasMoved && (!from.held || holdOn(combat, to))) return;
  const passed = turnsPassed(combat, from, to);
  await passTurns(combat, from, passed ?? [], to.round);
  const held = holdOn(combat, to) !== null;
  const started = passed && !held ? await sendTurnStep(combat, "startTurn", to) : null;
  if (passed) await dealHands(combat);
  await updateQuietly(combat, flagged({ handled: { ...to, held } }));
  if (started?.events.some(({ type }) => type === "turnLost") && isSame(placeNow(combat), to))
    await combat.nextTurn();
}

/**
 * Plays out what is left of the round before the tracker leaves it, so that the next one's initiative comes after.
 * `catchUp` then asks for the same actions, and finds them done.
 */
export async function closeRound(combat: Fight): Promise<void> {
  if (!(await hasItsRules(combat))) return;
  const from = handledPlace(combat);
  if (!from || !combat.started || !isCaughtUp(combat)) return;
  const { round } = from;
  const left = combat.turns.slice(combat.turn ?? 0).map(({ id }) => ({ round, combatant: id ?? "" }));
  await passTurns(combat, from, left, round + 1);
}

/** Takes these turns, and ends each round before `lastRound`. */
async function passTurns(combat: Fight, from: Place, turns: Turn[], lastRound: number): Promise<void> {
  let { round } = from;
  const reach = async (next: number): Promise<void> => {
    for (; round < next; round++) {
      await afterRound(combat, round);
      await ageTerrain(combat, round);
    }
  };
  for (const turn of turns) {
    await reach(turn.round);
    // The GM has moved on without the roll that it waited for.
    if (from.held || !isSame(turn, from))
      await sendTurnStep(combat, "startTurn", turn, holdOn(combat, turn) !== null);
    await sendTurnStep(combat, "endTurn", turn);
  }
  await reach(lastRound);
}

/** Whoever is struck before their first turn needs a hand to react from, however they came by their initiative. */
async function dealHands(combat: Fight): Promise<void> {
  for (const combatant of combat.turns) {
    const { actor, id } = combatant;
    const [unit] = unitOf(combatant);
    if (
      unit &&
      actor?.isType("casket") &&
      awaitsHand({ deck: actor.system.piles, hp: actor.system.hp.value })
    )
      await sendFor(combat, [combat.round, id ?? "", "dealHand"], (name) => ({
        type: "dealHand",
        casket: name.one(unit),
      }));
  }
}

/** Smoke and the like, on the fight's scene, have a round less to go once this one is over. */
async function ageTerrain(combat: Fight, round: number): Promise<void> {
  const board = boardOf(sceneOfFight(combat));
  if (round > 0 && board?.patches.some(({ rounds }) => rounds !== undefined))
    await sendFor(combat, [round, "ageTerrain"], () => ({ type: "ageTerrain", board: board.id }));
}

/** A round began with no GM to settle its order. Once someone has had a turn in it, the order that it has stands. */
async function orderLate(combat: Fight): Promise<void> {
  const { round, turn } = combat;
  const isForward = round > orderedRound(combat);
  if (isForward && (turn ?? 0) > openingTurn(combat, combat.turns)) {
    await updateQuietly(combat, keptOrder(combat));
    return;
  }
  const { changes, opening } = await orderFor(combat, round);
  if (combat.round === round)
    await updateQuietly(combat, { ...changes, ...(isForward && { turn: opening }) });
}

/**
 * The turns from one up to another, which is left out. Null if the tracker has gone back. Whole rounds that were
 * played with no GM have no order on record, and are not gone through again.
 */
function turnsPassed(combat: Fight, from: Turn, to: Turn): Turn[] | null {
  if (to.round < from.round || to.round === 0) return null;
  const earlier = pastOrders(combat).filter(
    ({ round }) => round > 0 && round >= from.round && round < to.round,
  );
  const turns = [
    ...earlier.sort((a, b) => a.round - b.round),
    { round: to.round, listings: combat.turns },
  ].flatMap(({ round, listings }) => listings.map(({ id }) => ({ round, combatant: id ?? "" })));
  const last = turns.findIndex((turn) => isSame(turn, to));
  const first = turns.findIndex((turn) => isSame(turn, from));
  if (first > last) return null;
  // The fight has just begun, or whoever had the turn has left it.
  if (first < 0) return turns.slice(0, Math.max(0, last)).filter(({ round }) => round > from.round);
  return turns.slice(first, last);
}

function isSame(a: Turn, b: Turn): boolean {
  return a.round === b.round && a.combatant === b.combatant;
}

function markOf(combat: Fight, { round, combatant }: Turn): TurnMark {
  return { combat: combat.id ?? "", round, combatant };
}

/** What a turn's start must wait for, if anything. */
function holdOn(combat: Fight, turn: Turn): Refusal | null {
  const combatant = combat.combatants.get(turn.combatant);
  if (!combatant?.actor || turn.round === 0 || unitOf(combatant).length === 0) return null;
  const objection = objectionTo({
    type: "startTurn",
    actor: combatant.actor.uuid,
    mark: markOf(combat, turn),
  });
  return objection?.reason === "shockUnrolled" ? objection : null;
}

async function sendTurnStep(
  combat: Fight,
  type: "startTurn" | "endTurn",
  turn: Turn,
  force = false,
): Promise<ActionResult | null> {
  const combatant = combat.combatants.get(turn.combatant);
  const [unit] = combatant ? unitOf(combatant) : [];
  if (!combatant || !unit) return null;
  const cause = [turn.round, turn.combatant, type];
  const mark = markOf(combat, turn);
  const result = await sendFor(combat, cause, (name) => ({ type, actor: name.one(unit), mark }), force);
  const phase = type === "startTurn" ? "start" : "end";
  if (result) await afterTurnStep(combat, combatant, { phase, round: turn.round }, result);
  return result;
}

/** Stands down the units of a fight that has been ended, but not those who are still in another. */
export async function standDown(combat: Fight): Promise<void> {
  const units = combat.turns.filter(({ actor }) => actor && !fightOf(actor)).flatMap(unitOf);
  if (units.length > 0)
    await sendFor(combat, ["end"], (name) => ({ type: "endCombat", actors: name.all(units) }));
}
