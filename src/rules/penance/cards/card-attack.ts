import { clamp } from "../../core/modifiers";
import { PLAIN_SITUATION } from "../combat/attack-plan";
import { attackerTraits, type Attack } from "../combat/attack-traits";
import { crewOf } from "../crew";
import type { Fighter, PenanceState, Weapon } from "../state";
import type { Task } from "./agenda";
import { subjectOf } from "./card";
import { cardMovement } from "./locks";
import { allHold, figureOf, hexesApart } from "./occasion";
import type { AttackStep, Step, Trait } from "./vocabulary";

/** A step's attack, as a weapon would make it. What follows from its result becomes its triggers. */
export function attackFor(state: PenanceState, step: AttackStep, task: Task, target: Fighter): Attack {
  const { occasion, from, aim } = task;
  const { unit: attacker, confirmed } = occasion;
  const facts = task.others?.length ? [...(occasion.facts ?? []), "several" as const] : occasion.facts;
  const riders = { hit: step.onHit, kill: step.onKill, miss: step.onMiss };
  const weapon: Weapon = {
    id: from.id,
    name: from.name ?? "",
    kind: "attack",
    grip: aim?.grip ?? "none",
    cost: 0,
    damage: Math.max(0, figureOf(step.damage, occasion)),
    range: aim?.reach ?? 1,
    defense: 0,
    traits: [
      ...(step.traits ?? []),
      ...(["hit", "kill", "miss"] as const).flatMap((on): Trait[] =>
        riders[on] ? [{ on, steps: riders[on] }] : [],
      ),
    ],
  };
  const situation = aim?.situations[target.id] ?? {
    ...PLAIN_SITUATION,
    range: hexesApart(attacker, target) ?? 1,
  };
  const attack = { state, attacker, weapon, target, situation, played: { facts, confirmed } };
  return step.to === "others"
    ? attack
    : closedIn({ ...attack, component: aim?.component }, leadUp(state, step, task));
}

/** The hexes that a card lets its player move before this attack. */
function leadUp(state: PenanceState, attack: AttackStep, { steps, occasion }: Task): number {
  const { unit } = occasion;
  const hexesOf = (step: Step): number => {
    if (step.do !== "move" || subjectOf(step) !== "self" || !allHold(step.if, occasion)) return 0;
    return unit.kind === "casket" ? cardMovement(crewOf(state, unit), step.hexes, step.teleport) : step.hexes;
  };
  return steps.slice(0, steps.indexOf(attack)).reduce((hexes, step) => hexes + hexesOf(step), 0);
}

/** The attack as made from as much nearer as it must be, and its card's movement allows. */
function closedIn(attack: Attack, hexes: number): Attack {
  if (hexes === 0) return attack;
  const { range, attackerMoved } = attack.situation;
  const closer = clamp(range - attack.weapon.range - attackerTraits(attack).sum("range"), 0, hexes);
  return {
    ...attack,
    situation: { ...attack.situation, range: range - closer, attackerMoved: attackerMoved + closer },
  };
}
