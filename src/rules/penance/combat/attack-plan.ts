import { bandOf } from "../../core/bands";
import { limited, modifiers, total, type Modifier } from "../../core/modifiers";
import type { Traits } from "../cards/traits";
import { crewIfCasket, type Crew } from "../crew";
import { from, toughedOutCount } from "../pilot/wound-effects";
import type { Fighter, PenanceState, Weapon } from "../state";
import { OVERCHARGE, PRECISION } from "../threads/abilities";
import { ARMS, threadNumber } from "../threads/thread-tables";
import { patchPenalty, works } from "../threads/threads";
import { attackerTraits, targetTraits, type Attack } from "./attack-traits";
import { impairment } from "./components";
import { cannotShield, threadsUsed } from "./grips";
import type { Situation } from "./schemas";
import * as attacks from "./attack-tables";

export type { Attack };

/** Every number of an attack that is known before the dice, with its sources. */
export interface AttackNumbers {
  targetNumber: Modifier[];
  roll: Modifier[];
  /** Advantage counts +1 and Disadvantage −1. */
  advantage: Modifier[];
  damage: Modifier[];
  defense: Modifier[];
}

export interface AttackPlan extends AttackNumbers {
  /** Attack dice rolled again if it would miss. */
  rerolls: number;
  cannotMiss: boolean;
  /** No defence dice are rolled. */
  unblockable: boolean;
  /** Besides what the defence dice add. */
  componentDamage: number;
  criticalDamage: Modifier[];
  /** What doubles its damage, and what may spoil its hit. */
  doubledBy?: Omit<Modifier, "value">;
  fumblesBy?: Omit<Modifier, "value">;
}

/** Face to face on open ground, with nothing adjusted. */
export const PLAIN_SITUATION: Situation = {
  range: 1,
  side: 1,
  bearing: 1,
  attackerMoved: 0,
  defenderMoved: 0,
  cover: "none",
  height: "level",
  extraTarget: 0,
  extraRoll: 0,
  extraDamage: 0,
  extraDefense: 0,
  extraAdvantage: 0,
};

const HURT_ARM_DAMAGE = -2;
const JAMMED_DAMAGE = -2;

export function planAttack(attack: Attack): AttackPlan {
  const { state, attacker, weapon, target, situation } = attack;
  const crew = crewIfCasket(state, attacker);
  const { precise, overcharged, jammed } = attacker.next;
  const own = attackerTraits(attack);
  const theirs = defenderTraits(attack);
  const numbers: AttackNumbers = {
    targetNumber: targetNumber(situation, own),
    roll: modifiers({
      patch: crew ? patchPenalty(crew.casket, threadsUsed(weapon)) : 0,
      head: crew && weapon.range > 1 ? impairment(crew.casket, "head", -1, -1) : 0,
      precision: precise ? PRECISION.roll : 0,
      situational: situation.extraRoll,
    }),
    advantage: modifiers({
      overcharge: overcharged ? 1 : 0,
      blindSide: isBlindSide(crewIfCasket(state, target), situation.side) ? 1 : 0,
      situational: situation.extraAdvantage,
    }),
    damage: modifiers({
      weapon: weapon.damage,
      side: attacks.SIDE_EFFECTS[situation.side].damage,
      height: situation.sight ? attacks.HEIGHT_DAMAGE[situation.height] : 0,
      overcharge: overcharged ? OVERCHARGE.damage : 0,
      jammed: jammed ? JAMMED_DAMAGE : 0,
      ...(crew && {
        rightArm: attacks.armsOf(weapon.grip).includes("right")
          ? impairment(crew.casket, "rightArm", -1, 0)
          : 0,
        dislocatedShoulder: from(crew.pilot, "dislocatedShoulder", HURT_ARM_DAMAGE),
        toughedOut: toughedOutCount(crew.pilot) * HURT_ARM_DAMAGE,
      }),
      situational: situation.extraDamage,
    }),
    defense: own.grants("armourPiercing") ? [] : defense(attack, own, theirs),
  };
  numbers.targetNumber.push(...own.parts("targetNumber"), ...(theirs?.parts("evasion") ?? []));
  numbers.advantage.push(...own.parts("advantage"), ...(theirs?.parts("exposure") ?? []));
  numbers.damage.push(...own.parts("damage"), ...(theirs?.parts("incomingDamage") ?? []));
  return {
    ...numbers,
    rerolls: Math.max(0, own.sum("rerolls")),
    cannotMiss: own.grants("cannotMiss"),
    unblockable: own.grants("unblockable"),
    componentDamage: Math.max(0, own.sum("componentDamage")),
    criticalDamage: own.parts("criticalDamage"),
    doubledBy: own.labelOf("doubleDamage"),
    fumblesBy: own.labelOf("fumbles"),
  };
}

export function defenderTraits(attack: Attack): Traits | null {
  return targetTraits(attack, shieldsAgainst(attack));
}

export function shieldsAgainst({ state, target, situation }: Attack): Weapon[] {
  return target && attacks.SHIELDED_SIDES.includes(situation.side) ? shieldsHeld(state, target) : [];
}

function targetNumber(situation: Situation, traits: Traits): Modifier[] {
  const { sight, cover } = situation;
  const because = sight?.cover === cover ? sight.because : undefined;
  return modifiers({
    base: attacks.BASE_TARGET,
    range: traits.grants("ignoreRange") ? 0 : bandOf(attacks.RANGE_BANDS, situation.range).value,
    attackerMoved: bandOf(attacks.MOVEMENT_BANDS, situation.attackerMoved).value,
    defenderMoved: bandOf(attacks.MOVEMENT_BANDS, situation.defenderMoved).value,
    cover: traits.grants("ignoreCover") ? 0 : attacks.COVER[situation.cover],
    height: attacks.HEIGHT[situation.height],
    side: attacks.SIDE_EFFECTS[situation.side].target,
    situational: situation.extraTarget,
  }).map((part) => (because && part.source === "cover" ? { ...part, because } : part));
}

function defense({ state, target, situation }: Attack, own: Traits, theirs: Traits | null): Modifier[] {
  const shielded = target !== null && attacks.SHIELDED_SIDES.includes(situation.side);
  const parts = modifiers({
    defense: target?.defense ?? 0,
    shield: shielded ? shieldDefense(state, target) : 0,
    side: attacks.SIDE_EFFECTS[situation.side].defense,
    situational: situation.extraDefense,
  });
  const all = [...parts, ...(theirs?.parts("defense") ?? [])];
  return limited([...all, ...(total(all) > 0 ? own.parts("ignoreDefense", -1) : [])], 0);
}

/** What the best shield that a unit can still hold is worth. */
export function shieldDefense(state: PenanceState, unit: Fighter): number {
  const crew = crewIfCasket(state, unit);
  const weakened = crew ? impairment(crew.casket, "leftArm", -1, 0) : 0;
  return Math.max(0, ...shieldsHeld(state, unit).map((shield) => shield.defense + weakened));
}

function shieldsHeld(state: PenanceState, unit: Fighter): Weapon[] {
  const crew = crewIfCasket(state, unit);
  return unit.weapons.filter((item) => item.kind === "shield" && !(crew && cannotShield(crew, item)));
}

function isBlindSide(crew: Crew | null, side: attacks.Side): boolean {
  if (!crew) return false;
  return ARMS.some(
    (arm) => attacks.BLIND_SIDES[arm].includes(side) && !works(crew, threadNumber(arm, "pinky")),
  );
}
