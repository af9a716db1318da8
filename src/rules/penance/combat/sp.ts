import { limited, modifiers, total, type Modifier } from "../../core/modifiers";
import { together, type Refusal } from "../../core/play";
import { occasionOf } from "../cards/occasion";
import { traitsOf } from "../cards/traits";
import { casketOf, crewOf, isDead, type Crew } from "../crew";
import { from } from "../pilot/wound-effects";
import type { PenancePlay } from "../play";
import type { Casket, PenanceState, Pilot } from "../state";
import { isParalysed } from "../threads/threads";
import { impairment } from "./components";
import { isWreck } from "./wreck";

declare module "../events" {
  interface PenanceEvents {
    spSpent: { amount: number; sp: number };
  }
}

export const LEAST_MAX_SP = 2;

export function maxSpParts({ casket, pilot }: Crew): Modifier[] {
  const parts = modifiers({
    class: casket.frame.sp,
    concussion: from(pilot, "concussion", -1),
    shatteredHand: from(pilot, "shatteredHand", -2),
    chassis: impairment(casket, "chassis", -1, -1),
  });
  return limited([...parts, ...traitsOf(occasionOf({ casket, pilot })).parts("maxSp")], LEAST_MAX_SP);
}

export function maxSp(crew: Crew): number {
  return total(maxSpParts(crew));
}

/** The most SP that a casket can hold just now, with what it has gained this turn. */
export function spCeiling(crew: Crew): number {
  return maxSp(crew) + crew.casket.ledger.turn.extraSp;
}

/** A wound or a cracked chassis can lower the maximum beneath the SP in hand. */
export function capSp(state: PenanceState): void {
  for (const piece of Object.values(state)) {
    if (piece.kind === "casket") piece.sp = Math.min(piece.sp, spCeiling(crewOf(state, piece)));
  }
}

/** Why a casket can do nothing at all, if so. */
export function inertia(crew: Crew): Refusal | null {
  const { casket, pilot } = crew;
  return together(
    isWreck(casket) ? { reason: "wrecked", actor: casket.id } : null,
    pilot && isDead(pilot) ? { reason: "dead", actor: pilot.id } : null,
    isParalysed(crew) ? { reason: "paralysed", actor: casket.id } : null,
  );
}

export function shortOfSp(casket: Casket, cost: number): Refusal | null {
  return casket.sp < cost ? { reason: "noSp", actor: casket.id, details: { cost, sp: casket.sp } } : null;
}

/** Pays for an action of a casket that is able to take it. Let through short, it pays what it has. */
export function act(play: PenancePlay, casket: Casket, cost: number, dearerFor?: Refusal[]): void {
  const short = shortOfSp(casket, cost);
  play.refuseUnlessForced(inertia(crewOf(play.state, casket)));
  play.refuseUnlessForced(short && dearerFor?.length ? { ...short, because: dearerFor } : short);
  spend(play, casket, cost);
}

export function spend(play: PenancePlay, casket: Casket, cost: number): void {
  const amount = Math.min(cost, casket.sp);
  if (amount === 0) return;
  casket.sp -= amount;
  casket.turn.spent += amount;
  play.emit({ type: "spSpent", actor: casket.id, amount, sp: casket.sp });
}

/** SP lost to strain or a lapse, which is not SP spent. */
export function drain(casket: Casket, amount: number): void {
  casket.sp = Math.max(0, casket.sp - amount);
}

/** Gives a pilot's whole turn to an ally, so it must be theirs, and not yet begun. */
export function spendWholeTurn(play: PenancePlay, pilot: Pilot): void {
  const casket = casketOf(play.state, pilot);
  const begun = casket !== null && (casket.turn.spent > 0 || casket.sp === 0);
  if (pilot.offTurn) play.refuseUnlessForced({ reason: "offTurn", actor: pilot.id });
  if (pilot.vulnerable || begun) play.refuseUnlessForced({ reason: "turnUsed", actor: pilot.id });
  if (casket) act(play, casket, casket.sp);
}
