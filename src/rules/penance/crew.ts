import type { Casket, Fighter, PenanceState, Pilot } from "./state";
import { WOUND_CARDS } from "./pilot/wound-tables";
import { faceUpCards } from "./pilot/wound-effects";

/** A casket with the pilot who is linked to it, which is what most of its figures depend on. */
export interface Crew {
  casket: Casket;
  pilot: Pilot | null;
}

export function crewOf(state: PenanceState, casket: Casket): Crew {
  return { casket, pilot: pilotsIn(state).find((pilot) => pilot.casket === casket.id) ?? null };
}

/** No rule makes or removes a piece, so a state is searched once, and not for each of a hit's targets. */
const pilotIds = new WeakMap<PenanceState, string[]>();

function pilotsIn(state: PenanceState): Pilot[] {
  const ids = pilotIds.get(state) ?? Object.keys(state).filter((id) => state[id]?.kind === "pilot");
  pilotIds.set(state, ids);
  return ids.map((id) => state[id]).filter((piece) => piece?.kind === "pilot");
}

export function casketOf(state: PenanceState, pilot: Pilot): Casket | null {
  const piece = state[pilot.casket];
  return piece?.kind === "casket" ? piece : null;
}

/** The pilot whom harm to the casket can reach: alive, and not yet pulled out of it. */
export function occupant({ casket, pilot }: Crew): Pilot | null {
  return pilot && !isDead(pilot) && casket.extraction.state !== "done" ? pilot : null;
}

export function isDead(pilot: Pick<Pilot, "wounds">): boolean {
  return faceUpCards(pilot).length === WOUND_CARDS.length;
}

export function crewIfCasket(state: PenanceState, unit: Fighter | null): Crew | null {
  return unit?.kind === "casket" ? crewOf(state, unit) : null;
}
