import * as v from "valibot";
import { bandOf } from "../../core/bands";
import { GM_ONLY, gmOnly } from "../../core/command";
import { rollDie, type Rolling } from "../../core/dice";
import { modifiers, type Modifier } from "../../core/modifiers";
import { piece, some } from "../../core/schemas";
import { casketOf, crewOf, isDead, occupant } from "../crew";
import { clockRuns, tick } from "../pilot/extraction";
import { suffers } from "../pilot/wound-effects";
import { defineCommand, type PenancePlay } from "../play";
import type { Casket, Fighter, PenancePiece, Pilot } from "../state";
import { rollTally } from "../tally";
import { MAX_HEAT } from "./casket-tables";
import { gainHeat, shiftHeat } from "./heat";
import { isWreck, takeHit } from "./hit";
import { TURN_MARK, type TurnMark } from "./schemas";
import { act, drain, maxSp } from "./sp";

declare module "../events" {
  interface PenanceEvents {
    initiative: Tally;
    turnStarted: { sp: number };
    dissociation: { die: number; lapsed: boolean };
    /** No die is rolled at full Heat. */
    strain: { die: number | null; total: number; spLost: number };
    decaySpent: { decay: number };
    turnLost: object;
  }
}

export const VENT = { cost: 2, heat: 3 };
export const STRAIN_FROM = 5;
const DISSOCIATES_UP_TO = 2;

/** Strain, by 1d6 + Heat. */
const STRAIN = [
  { from: 0, spLost: 1, hit: { amount: 1 } },
  { from: 9, spLost: 1, hit: { amount: 3 } },
  { from: 12, spLost: 0, hit: { amount: 4, componentDamage: 1 } },
] as const;

export function initiativeModifiers(piece: PenancePiece): Modifier[] {
  return modifiers({ class: piece.kind === "casket" ? piece.frame.initiative : 0 });
}

export const rollInitiative = defineCommand({
  schema: { actors: some(piece) },
  args: ["actors"],
  rights: ({ actors }) => actors,
  *run(play: PenancePlay, { actors }) {
    for (const id of actors) {
      const parts = initiativeModifiers(play.get(id, "casket", "support", "pilot"));
      play.emit({ type: "initiative", actor: id, ...(yield* rollTally(id, "initiative", 6, parts)) });
    }
  },
});

/** Only the GM's tracker marks turns as handled. */
function turnRights({ actor, mark }: { actor: string; mark?: TurnMark }): string | typeof GM_ONLY {
  return mark ? GM_ONLY : actor;
}

/** Notes a turn as handled, and says whether it is new. A tracker that is wound back passes it again. */
function isNewTurn(unit: Fighter, phase: "started" | "ended", mark?: TurnMark): boolean {
  if (!mark) return true;
  if (lastRound(unit, phase, mark) >= mark.round || lastRound(unit, "started", mark) > mark.round)
    return false;
  unit.turn[phase] = `${mark.combat}:${mark.round}`;
  return true;
}

/** The last round of this combat in which the unit's turn started, or ended. */
function lastRound(unit: Fighter, phase: "started" | "ended", mark: TurnMark): number {
  const [combat, round] = unit.turn[phase].split(":");
  return combat === mark.combat ? Number(round) : -Infinity;
}

export function resetTurn({ turn }: Fighter): void {
  turn.moved = 0;
  turn.pivoted = 0;
  turn.spent = 0;
}

export const startTurn = defineCommand({
  schema: { actor: piece, mark: v.optional(TURN_MARK) },
  args: ["actor"],
  rights: turnRights,
  *run(play: PenancePlay, { actor, mark }) {
    const piece = play.get(actor, "casket", "support", "pilot");
    if (piece.kind === "pilot") {
      // A pilot whose casket is in the fight takes their turns with it.
      if (!casketOf(play.state, piece)?.inCombat) losesTurn(play, piece);
      return;
    }
    if (!isNewTurn(piece, "started", mark)) return;
    resetTurn(piece);
    if (piece.kind === "casket") yield* startCasketTurn(play, piece);
  },
});

function losesTurn(play: PenancePlay, pilot: Pilot): boolean {
  const lost = pilot.lostTurn;
  pilot.vulnerable = false;
  pilot.lostTurn = false;
  if (lost) play.emit({ type: "turnLost", actor: pilot.id });
  return lost;
}

function* startCasketTurn(play: PenancePlay, casket: Casket): Rolling<void> {
  const crew = crewOf(play.state, casket);
  const passedOver = crew.pilot !== null && (losesTurn(play, crew.pilot) || isDead(crew.pilot));
  if (passedOver || isWreck(casket)) {
    casket.sp = 0;
    return;
  }
  casket.sp = maxSp(crew);
  play.emit({ type: "turnStarted", actor: casket.id, sp: casket.sp });
  const pilot = occupant(crew);
  if (pilot) yield* ail(play, casket, pilot);
  if (casket.heat >= STRAIN_FROM && !isWreck(casket)) yield* strain(play, casket);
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

function* strain(play: PenancePlay, casket: Casket): Rolling<void> {
  const die = casket.heat < MAX_HEAT ? yield* rollDie(casket.id, "strain", 6) : null;
  const total = casket.heat + (die ?? 0);
  const { spLost, hit } = bandOf(STRAIN, die === null ? Infinity : total);
  drain(casket, spLost);
  play.emit({ type: "strain", actor: casket.id, die, total, spLost });
  yield* takeHit(play, casket, hit, "strain");
}

export const endTurn = defineCommand({
  schema: { actor: piece, mark: v.optional(TURN_MARK) },
  args: ["actor"],
  rights: turnRights,
  *run(play: PenancePlay, { actor, mark }) {
    const casket = play.get(actor, "casket", "support", "pilot");
    if (casket.kind !== "casket") return;
    const cools = casket.turn.spent === 0 && casket.heat > 0 && !isWreck(casket);
    const ticks = clockRuns(crewOf(play.state, casket));
    // Most turns end with nothing to do, and are not worth a write.
    if (!(cools || ticks) || !isNewTurn(casket, "ended", mark)) return;
    if (cools) yield* shiftHeat(play, casket, -1);
    if (ticks) tick(play, casket);
  },
});

/** Ends all that lasts only until a next turn, as none is coming. */
export const endCombat = defineCommand({
  schema: { actors: some(piece) },
  args: ["actors"],
  rights: gmOnly,
  run(play: PenancePlay, { actors }) {
    for (const id of actors) {
      const piece = play.get(id, "casket", "support", "pilot");
      if (piece.kind !== "pilot") resetTurn(piece);
      const pilot = piece.kind === "casket" ? crewOf(play.state, piece).pilot : piece;
      if (pilot?.kind !== "pilot") continue;
      pilot.lostTurn = false;
      pilot.vulnerable = false;
    }
  },
});

export const vent = defineCommand({
  schema: { casket: piece },
  args: ["casket"],
  rights: ({ casket }) => casket,
  *run(play: PenancePlay, command) {
    const casket = play.get(command.casket, "casket");
    if (casket.heat === 0) play.refuse({ reason: "noHeat", actor: casket.id });
    act(play, casket, VENT.cost);
    yield* shiftHeat(play, casket, -VENT.heat);
  },
});
