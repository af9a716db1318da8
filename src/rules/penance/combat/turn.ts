import * as v from "valibot";
import { GM_ONLY, gmOnly } from "../../core/command";
import { rollDie, type Rolling } from "../../core/dice";
import { piece, some } from "../../core/schemas";
import { sufferGround } from "../board/hazards";
import { newTurnLedger } from "../cards/card-state";
import { closeDeckTurn, leaveFight, openDeckTurn, shedDecay } from "../cards/deck-turn";
import { endEffects, expireAtTurnStart } from "../cards/effects";
import { hasDeck } from "../cards/piles";
import { triggerTurnEnd, triggerTurnStart } from "../cards/turn-triggers";
import { casketOf, crewOf, isDead, occupant } from "../crew";
import { runLow } from "../growth/energy";
import { noteTurnEnd } from "../growth/exploits";
import { rollChecks } from "../pilot/checks";
import { clockRuns, tick } from "../pilot/extraction";
import { suffers } from "../pilot/wound-effects";
import { defineCommand, type PenancePlay } from "../play";
import type { Casket, Check, Fighter, Pilot } from "../state";
import { gainHeat, shiftHeat, strainFrom } from "./heat";
import { isWreck, takeHit } from "./hit";
import { TURN_MARK, type TurnMark } from "./schemas";
import { drain, maxSp } from "./sp";
import { strain } from "./strain";
import { isHandled, noteHandled, unrolledShock } from "./turn-marks";
import { announce } from "../cards/agenda";

declare module "../events" {
  interface PenanceEvents {
    turnStarted: { sp: number };
    dissociation: { die: number; lapsed: boolean };

    decaySpent: { decay: number };
    turnLost: object;
    /** Told only where the end has nothing else to show. */
    turnEnded: object;
  }
}

const DISSOCIATES_UP_TO = 2;

/** Only the GM's tracker marks turns as handled. */
function turnRights({ actor, mark }: { actor: string; mark?: TurnMark }): string | typeof GM_ONLY {
  return mark ? GM_ONLY : actor;
}

/**
 * The mark for a turn that is started or ended by hand. In a tracked fight that can only be the tracker's own turn,
 * once, as when no GM is there to handle it.
 */
function markByHand(play: PenancePlay, unit: Fighter, phase: "started" | "ended"): TurnMark | undefined {
  const { trackerTurn } = unit;
  if (trackerTurn && !isHandled(unit, phase, trackerTurn)) return trackerTurn;
  if (trackerTurn || unit.offTurn) play.refuseUnlessForced({ reason: "trackerKeepsTurns", actor: unit.id });
  return undefined;
}

export function resetTurn({ turn, ledger }: Fighter): void {
  ledger.turn = newTurnLedger();
  turn.moved = 0;
  turn.pivoted = 0;
  turn.spent = 0;
  turn.beganUpright = false;
}

export const startTurn = defineCommand({
  schema: { actor: piece, mark: v.optional(TURN_MARK) },
  args: ["actor"],
  rights: turnRights,
  fights: true,
  *run(play: PenancePlay, { actor, mark: given }) {
    const piece = play.get(actor, "casket", "support", "pilot");
    if (piece.kind === "pilot") {
      // A pilot whose casket is in the fight takes their turns with it.
      if (casketOf(play.state, piece)?.inCombat) return;
      if (!given && piece.inCombat) play.refuseUnlessForced({ reason: "trackerKeepsTurns", actor });
      yield* settleShock(play, piece, given);
      losesTurn(play, piece);
      return;
    }
    const mark = given ?? markByHand(play, piece, "started");
    if (mark && isHandled(piece, "started", mark)) return;
    const pilot =
      piece.kind === "casket" && unrolledShock(play.state, piece) && crewOf(play.state, piece).pilot;
    if (pilot) yield* settleShock(play, pilot, given);
    if (mark) noteHandled(piece, "started", mark);
    resetTurn(piece);
    expireAtTurnStart(play, piece);
    if (piece.kind === "casket") yield* startCasketTurn(play, piece);
    else yield* triggerTurnStart(play, piece);
  },
});

/** Whoever starts a turn by hand rolls the nerve shock that may cost it. The tracker waits for the pilot's roll. */
function* settleShock(play: PenancePlay, pilot: Pilot, byTracker?: TurnMark): Rolling<void> {
  const isShock = ({ kind }: Check): boolean => kind === "nerveShock";
  if (pilot.lostTurn || !pilot.pending.some(isShock)) return;
  if (byTracker) play.refuseUnlessForced({ reason: "shockUnrolled", actor: pilot.id });
  else yield* rollChecks(play, pilot, isShock);
}

function losesTurn(play: PenancePlay, pilot: Pilot): boolean {
  const lost = pilot.lostTurn;
  pilot.vulnerable = false;
  pilot.lostTurn = false;
  if (lost) play.emit({ type: "turnLost", actor: pilot.id });
  return lost;
}

function* startCasketTurn(play: PenancePlay, casket: Casket): Rolling<void> {
  const crew = crewOf(play.state, casket);
  casket.turn.beganUpright = !clockRuns(crew);
  const { spOwed } = casket;
  casket.spOwed = 0;
  const passedOver = crew.pilot !== null && (losesTurn(play, crew.pilot) || isDead(crew.pilot));
  if (passedOver || isWreck(casket)) {
    casket.sp = 0;
    yield* openDeckTurn(play, casket, true);
    return;
  }
  casket.sp = Math.max(0, maxSp(crew) - spOwed);
  play.emit({ type: "turnStarted", actor: casket.id, sp: casket.sp });
  yield* openDeckTurn(play, casket, false);
  const pilot = occupant(crew);
  if (pilot) yield* ail(play, casket, pilot);
  yield* shedDecay(play, casket);
  yield* runLow(play, casket);
  yield* triggerTurnStart(play, casket);
  if (casket.heat >= strainFrom(crew) && !isWreck(casket)) yield* strain(play, casket);
}

/** The wounds, and the Decay, that act as each turn starts. */
function* ail(play: PenancePlay, casket: Casket, pilot: Pilot): Rolling<void> {
  if (suffers(pilot, "internalBleeding")) yield* takeHit(play, casket, { amount: 1 }, "bleeding");
  if (suffers(pilot, "dissociation")) {
    const die = yield* rollDie(pilot.id, "dissociation", 6);
    const lapsed = die <= DISSOCIATES_UP_TO;
    if (lapsed) drain(casket, 1);
    play.emit({ type: "dissociation", actor: casket.id, die, lapsed });
  }
  if (pilot.decay > 0) {
    pilot.decay--;
    drain(casket, 1);
    play.emit({ type: "decaySpent", actor: pilot.id, decay: pilot.decay });
    yield* gainHeat(play, casket, 1);
  }
}

export const endTurn = defineCommand({
  schema: { actor: piece, mark: v.optional(TURN_MARK) },
  args: ["actor"],
  rights: turnRights,
  map: () => "ground",
  fights: true,
  *run(play: PenancePlay, { actor, mark: given }) {
    const unit = play.get(actor, "casket", "support", "pilot");
    if (unit.kind === "pilot") return;
    const mark = given ?? markByHand(play, unit, "ended");
    if (mark && isHandled(unit, "ended", mark)) return;
    // Every end leaves a record, as an undo must know that the turn is over.
    if (mark) noteHandled(unit, "ended", mark);
    if (unit.kind === "casket") yield* endCasketTurn(play, unit);
    yield* sufferGround(play, unit);
    yield* triggerTurnEnd(play, unit);
    // The tracker still shows its turn, but a casket that has cooled may not go on to spend.
    // A deck keeps what is left, for its reactions, and is stopped by `requireTurn`.
    if (mark && !given && unit.kind === "casket" && !hasDeck(unit)) unit.sp = 0;
    // An end that might have cooled can stand in an undo's way, so it needs a message to be undone from.
    const isWorthTelling = !given || (unit.kind === "casket" && unit.heat > 0);
    if (isWorthTelling && play.events.length === 0) play.emit({ type: "turnEnded", actor });
  },
});

function* endCasketTurn(play: PenancePlay, casket: Casket): Rolling<void> {
  const { turn } = casket;
  yield* closeDeckTurn(play, casket);
  if (turn.spent === 0 && casket.heat > 0 && !isWreck(casket)) yield* shiftHeat(play, casket, -1);
  if (!turn.beganUpright && clockRuns(crewOf(play.state, casket))) tick(play, casket);
  turn.beganUpright = false;
  noteTurnEnd(play, casket);
}

/** Ends all that lasts only until a next turn, as none is coming. */
export const endCombat = defineCommand({
  schema: { actors: some(piece) },
  args: ["actors"],
  rights: gmOnly,
  run(play: PenancePlay, { actors }) {
    for (const id of actors) {
      const piece = play.get(id, "casket", "support", "pilot");
      if (piece.kind !== "pilot") {
        resetTurn(piece);
        piece.turn.ended = piece.turn.started;
        if (piece.writable && !isWreck(piece)) announce(play, piece, "fightEnd");
        endEffects(play, piece, ({ until }) => until !== "mission");
      }
      if (piece.kind === "casket") leaveFight(piece);
      if (piece.kind === "casket") piece.spOwed = 0;
      if (piece.kind === "casket" && !isWreck(piece)) piece.sp = maxSp(crewOf(play.state, piece));
      const pilot = piece.kind === "casket" ? crewOf(play.state, piece).pilot : piece;
      if (pilot?.kind !== "pilot") continue;
      pilot.lostTurn = false;
      pilot.vulnerable = false;
    }
  },
});
