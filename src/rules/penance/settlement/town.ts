import { bandOf } from "../../core/bands";
import { clamp, type Modifier } from "../../core/modifiers";
import { casketOf, isDead } from "../crew";
import { pilotParts } from "../growth/pilot-traits";
import type { PenancePlay } from "../play";
import type { PenanceState, Pilot, ServiceEntry } from "../state";
import type { Settlement } from "./settlement-state";
import {
  MAX_MORALE,
  ROSTER_PLACES,
  SLOTS,
  type Building,
  type Opening,
  type PhaseStep,
} from "./settlement-tables";

// What the settlement's rules ask of it, and the changes that several of them make.

declare module "../events" {
  interface PenanceEvents {
    townChanged: { what: "population" | "morale"; amount: number; value: number };
    moraleChanged: { amount: number; morale: number };
  }
}

/** The pilots on the roster, in its order. One whose actor has been deleted counts for nothing. */
export function membersOf(state: PenanceState, { roster }: Settlement): Pilot[] {
  return roster.map(({ id }) => state[id]).filter((piece) => piece?.kind === "pilot");
}

/** Those who still serve, and so are kept, paid and counted. */
export function servingPilots(state: PenanceState, town: Settlement): Pilot[] {
  return membersOf(state, town).filter((pilot) => !isDead(pilot) && !pilot.retired);
}

/** What its pilots' scars do to a settlement's Morale, for as long as they live there. */
export function moodOf(state: PenanceState, town: Settlement): Modifier[] {
  return servingPilots(state, town).flatMap((pilot) =>
    pilotParts(pilot, casketOf(state, pilot), "settlementMorale"),
  );
}

export function isOnRoster({ roster }: Settlement, pilot: string): boolean {
  return roster.some(({ id }) => id === pilot);
}

export function isBuilt({ buildings }: Settlement, building: Building): boolean {
  return buildings.some(({ id }) => id === building);
}

export function isOpen({ buildings, phase }: Settlement, building: Building): boolean {
  return buildings.some(({ id, opens }) => id === building && opens <= phase.number);
}

export function slotsOf({ population }: Settlement): number {
  return bandOf(SLOTS, population).slots;
}

export function rosterPlaces(town: Settlement): number {
  return isOpen(town, "barracks") ? ROSTER_PLACES.barracks : ROSTER_PLACES.plain;
}

export function isDone({ phase }: Settlement, step: PhaseStep): boolean {
  return phase.done.some(({ id }) => id === step);
}

export function hasOpening({ openings }: Settlement, opening: Opening): boolean {
  return openings.some(({ id }) => id === opening);
}

export function closeOpening(town: Settlement, opening: Opening): void {
  town.openings = town.openings.filter(({ id }) => id !== opening);
}

/** A pilot's part in the mission that a phase follows. */
export interface Homecoming {
  pilot: Pilot;
  entry: ServiceEntry;
}

/** Those whose latest mission has had no phase yet. */
export function newlyBack(state: PenanceState, town: Settlement): Homecoming[] {
  return membersOf(state, town).flatMap((pilot) => {
    const entry = pilot.record.at(-1);
    const isNew = entry && town.roster.some(({ id, seen }) => id === pilot.id && seen !== entry.id);
    return isNew ? [{ pilot, entry }] : [];
  });
}

/** Whether the next step that is taken starts a new phase, whatever is left of the last. */
export function isPhaseDue(state: PenanceState, town: Settlement): boolean {
  return town.phase.number === 0 || newlyBack(state, town).length > 0;
}

/** Pilots act from the event until the days of care pass. */
export function areActionsOpen(state: PenanceState, town: Settlement): boolean {
  const anyDone = (...steps: PhaseStep[]): boolean => steps.some((step) => isDone(town, step));
  return !isPhaseDue(state, town) && anyDone("event", "actions") && !anyDone("care", "nextMission");
}

export function shiftTown(
  play: PenancePlay,
  town: Settlement,
  what: "population" | "morale",
  amount: number,
): void {
  const before = town[what];
  town[what] = clamp(before + amount, 0, what === "morale" ? MAX_MORALE : Infinity);
  if (town[what] !== before)
    play.emit({ type: "townChanged", actor: town.id, what, amount: town[what] - before, value: town[what] });
}

export function shiftMorale(play: PenancePlay, pilot: Pilot, amount: number): void {
  pilot.morale += amount;
  play.emit({ type: "moraleChanged", actor: pilot.id, amount, morale: pilot.morale });
}

export function isSoundSettlement({ population, morale, scrap, debt }: Settlement): boolean {
  return Math.min(population, morale, scrap, debt) >= 0 && morale <= MAX_MORALE;
}
