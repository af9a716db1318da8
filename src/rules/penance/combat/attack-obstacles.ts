import { together, type Refusal } from "../../core/play";
import { hasDeck } from "../cards/piles";
import { barredBy } from "../cards/traits";
import { crewIfCasket, crewOf } from "../crew";
import { suffers } from "../pilot/wound-effects";
import type { Fighter, PenanceState, Weapon } from "../state";
import { isParalysed } from "../threads/threads";
import { defenderTraits } from "./attack-plan";
import { FIRING_ARC, REAR_SIDES } from "./attack-tables";
import { attackCost, attackerTraits, type Attack } from "./attack-traits";
import { isDestroyed } from "./components";
import { cannotHold, cannotShield, lostThreads } from "./grips";
import { isWreck } from "./hit";
import type { Situation } from "./schemas";
import { inertia, shortOfSp } from "./sp";

// What the rules can have against an attack.

/** Why a weapon or shield is of no use to a unit, whatever the target. */
export function weaponObstacle(state: PenanceState, unit: Fighter, weapon: Weapon): Refusal | null {
  if (unit.kind === "support") return isWreck(unit) ? { reason: "wrecked", actor: unit.id } : null;
  const crew = crewOf(state, unit);
  if (weapon.kind === "shield") return cannotShield(crew, weapon);
  return together(
    inertia(crew),
    hasDeck(unit) ? { reason: "needsCard", actor: unit.id } : null,
    // Paralysis says all that there is to say of the threads.
    ...(isParalysed(crew) ? [] : [cannotHold(crew, weapon), lostThreads(crew, weapon, "index", "lockedArm")]),
    shortOfSp(unit, attackCost(state, unit, weapon)),
  );
}

/** The longest range of the weapons that a unit could use now. */
export function attackerReach(state: PenanceState, unit: Fighter): number {
  const usable = unit.weapons.filter((one) => one.kind === "attack" && !weaponObstacle(state, unit, one));
  return Math.max(0, ...usable.map(({ range }) => range));
}

/** All that the rules have against this attack. */
export function attackObstacle(attack: Attack): Refusal | null {
  return together(weaponObstacle(attack.state, attack.attacker, attack.weapon), aimObstacle(attack));
}

/** What stands against an attack as it is aimed, whatever it is made with. */
export function aimObstacle(attack: Attack): Refusal | null {
  const { state, attacker, weapon, target, component, situation } = attack;
  const traits = attackerTraits(attack);
  const theirs = defenderTraits(attack);
  const reach = weapon.range + traits.sum("range");
  const actor = attacker.id;
  const { range, bearing, side } = situation;
  const crew = crewIfCasket(state, attacker);
  return together(
    barredBy(traits, "cannotAttack", actor),
    theirs && target && barredBy(theirs, "untargetable", target.id),
    weapon.grip === "left" ? barredBy(traits, "noLeftGrip", actor) : null,
    component && theirs && target ? barredBy(theirs, "noCalledShots", target.id) : null,
    range > reach ? { reason: "outOfRange", actor, details: { distance: range, reach } } : null,
    sightObstacle(actor, situation),
    FIRING_ARC.includes(bearing) ? null : { reason: "outOfArc", actor },
    component && target?.kind === "casket" && isDestroyed(target, component)
      ? { reason: "componentDestroyed", actor: target.id }
      : null,
    crew && REAR_SIDES.includes(side) && suffers(crew.pilot, "ptsd") ? { reason: "flashback", actor } : null,
    crew && bearing !== 1 ? lostThreads(crew, weapon, "ring", "lockedShoulder") : null,
  );
}

export function sightObstacle(actor: string, { sight }: Situation): Refusal | null {
  return sight?.clear === false
    ? { reason: "noSight", actor, details: { obstacle: sight.because ?? "fence" } }
    : null;
}
