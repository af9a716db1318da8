import { clamp, total } from "../../core/modifiers";
import { subjectOf } from "../cards/card";
import { firstAttack, taskOf, type Deed } from "../cards/card-play";
import { allHold, figureOf, type Occasion } from "../cards/occasion";
import { cardsIn } from "../cards/piles";
import { held } from "../cards/resources";
import { topicOf } from "../cards/traits";
import type { Amount, Step } from "../cards/vocabulary";
import { COUNTER_LIMITS } from "../cards/words";
import { planAttack, type Attack } from "../combat/attack-plan";
import { BASE_TARGET } from "../combat/attack-tables";
import { OUTGOING } from "../combat/attack-traits";
import { maxHp } from "../combat/wreck";
import type { Casket } from "../state";

// Rough figures by which the plain policy ranks what it could do. The unit is a point of damage dealt.

/** Close to the attack dice's own odds, at none of the cost of working them out. */
const HITS = { usually: 0.58, aPoint: 0.15, least: 0.03, most: 0.97 };
const UNBLOCKED = 2 / 3;
const WORTH = { heat: 0.3, card: 0.5, counter: 0.5, effect: 0.8, sp: 0.8, hp: 0.8, rider: 0.5 };

export function attackWorth(attack: Attack): number {
  const plan = planAttack(attack);
  const edge =
    BASE_TARGET - total(plan.targetNumber) + total(plan.roll) + total(plan.advantage) + plan.rerolls;
  const chance = plan.cannotMiss ? 1 : clamp(HITS.usually + edge * HITS.aPoint, HITS.least, HITS.most);
  const riders = attack.weapon.traits.filter((trait) => "on" in trait && trait.on === "hit").length;
  // Even against too much Defense, a grade may get something through.
  return (
    chance * (Math.max(0.2, total(plan.damage) - total(plan.defense)) * UNBLOCKED + riders * WORTH.rider)
  );
}

export function deedWorth(deed: Deed): number {
  const { steps, occasion } = taskOf(deed);
  const attack = firstAttack(deed);
  const strikes = steps.reduce(
    (count, step) => count + (step.do === "attack" && step.to !== "others" ? (step.times ?? 1) : 0),
    0,
  );
  return steps
    .filter((step) => allHold(step.if, occasion) && (step.to !== "others" || deed.others?.length))
    .reduce(
      (worth, step) => worth + stepWorth(step, deed.casket, occasion),
      attack ? attackWorth(attack) * strikes : 0,
    );
}

/** Whether all that it is good for is the next attack. */
export function preparesAttack({ definition: { steps } }: Deed): boolean {
  const isBonus = (step: Step): boolean =>
    step.do === "effect" &&
    subjectOf(step) === "self" &&
    (step.traits ?? []).some((trait) => OUTGOING.includes(topicOf(trait)));
  return steps.some(isBonus) && steps.every((step) => step.do !== "attack");
}

function mean(amount: Amount, occasion: Occasion): number {
  return typeof amount === "object" && "die" in amount ? (amount.die + 1) / 2 : figureOf(amount, occasion);
}

function stepWorth(step: Step, casket: Casket, occasion: Occasion): number {
  const isOwn = subjectOf(step) === "self" || occasion.other?.id === casket.id;
  const size = "amount" in step && step.amount !== "all" ? mean(step.amount, occasion) : Infinity;
  switch (step.do) {
    case "damage":
      return isOwn ? -size : size;
    case "lose":
      return isOwn ? -size * WORTH.hp : size;
    case "recover":
      return isOwn ? Math.min(size, maxHp(casket) - casket.hp) * WORTH.hp : 0;
    case "draw":
      // A reshuffle clogs the deck.
      return isOwn ? Math.min(size, cardsIn(casket, "deck").length) * WORTH.card : 0;
    case "discard":
      return Math.min(size, cardsIn(casket, "hand").length - 1) * WORTH.card * (isOwn ? -1 : 1);
    case "effect":
      return WORTH.effect * (step.traits?.length ?? 1);
    case "gain":
      if (!isOwn) return size * WORTH.counter;
      if (step.what === "sp") return size * WORTH.sp;
      if (step.what === "heat" || step.what === "taint" || step.what === "bleed") return -size * WORTH.heat;
      return Math.min(size, COUNTER_LIMITS[step.what] - held(casket, step.what)) * WORTH.counter;
    case "remove":
      return isOwn && (step.what === "heat" || step.what === "taint" || step.what === "bleed")
        ? Math.min(size, held(casket, step.what)) * WORTH.heat
        : 0;
    default:
      return 0;
  }
}
