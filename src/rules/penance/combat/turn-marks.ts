import type { Refusal } from "../../core/play";
import { hasDeck } from "../cards/piles";
import { crewOf, occupant } from "../crew";
import type { PenancePlay } from "../play";
import type { Fighter, PenanceState } from "../state";
import type { TurnMark } from "./schemas";

// A unit notes the last round in which its turns started, and ended, as "combat.combatant.combatant:round".
// With no combatant named, the note stands for the whole round.

type Phase = "started" | "ended";

function noted(unit: Fighter, phase: Phase): { combat: string; combatants: string[]; round: number } {
  const [names = "", round] = unit.turn[phase].split(":");
  const [combat = "", ...combatants] = names.split(".");
  return { combat, combatants, round: Number(round) };
}

/** Whether this turn's start, or end, is behind the unit. A tracker that is wound back passes it again. */
export function isHandled(unit: Fighter, phase: Phase, mark: TurnMark): boolean {
  const latest = noted(unit, "started");
  if (latest.combat === mark.combat && latest.round > mark.round) return true;
  const { combat, combatants, round } = noted(unit, phase);
  if (combat !== mark.combat || round < mark.round) return false;
  return (
    round > mark.round || !mark.combatant || combatants.length === 0 || combatants.includes(mark.combatant)
  );
}

export function noteHandled(unit: Fighter, phase: Phase, mark: TurnMark): void {
  const { combat, combatants, round } = noted(unit, phase);
  const earlier = combat === mark.combat && round === mark.round ? combatants : [];
  unit.turn[phase] = `${[mark.combat, ...earlier, mark.combatant ?? []].flat().join(".")}:${mark.round}`;
}

/** The tracker moves on at once, but a turn lasts until its end is handled, after all that was asked for in it. */
function isStillOpen(unit: Fighter): boolean {
  const { combat, combatants, round } = noted(unit, "started");
  return combatants.length > 0 && !isHandled(unit, "ended", { combat, round, combatant: combatants.at(-1) });
}

/** A turn cannot start while the roll that may cost it is still to be made. */
export function unrolledShock(state: PenanceState, unit: Fighter): Refusal | null {
  const pilot = unit.kind === "casket" && unit.hp > 0 ? occupant(crewOf(state, unit)) : null;
  if (!pilot || pilot.lostTurn || !pilot.pending.some(({ kind }) => kind === "nerveShock")) return null;
  return { reason: "shockUnrolled", actor: pilot.id };
}

/** Why the turn that the tracker has given a unit has not started, if it is being held. */
export function turnHeldBy(state: PenanceState, unit: Fighter): Refusal | null {
  return unit.trackerTurn && !isHandled(unit, "started", unit.trackerTurn)
    ? unrolledShock(state, unit)
    : null;
}

/** In a tracked fight, a unit acts in its own turn. */
export function requireTurn(play: PenancePlay, unit: Fighter): void {
  if (unit.offTurn && !isStillOpen(unit)) play.refuseUnlessForced({ reason: "notItsTurn", actor: unit.id });
  if (hasDeck(unit) && unit.trackerTurn && isHandled(unit, "ended", unit.trackerTurn))
    play.refuseUnlessForced({ reason: "turnOver", actor: unit.id });
  play.refuseUnlessForced(turnHeldBy(play.state, unit));
}
