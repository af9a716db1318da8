import { pickAllowed, sum, type Rolling } from "../../core/dice";
import { feltIn, hurtThrough } from "../pilot/pilot-damage";
import type { PenancePlay } from "../play";
import type { Casket } from "../state";
import { HIT_LOCATIONS, type Component, type Condition } from "./casket-tables";
import type { Hit } from "./schemas";

declare module "../events" {
  interface PenanceEvents {
    componentDamaged: { component: Component; amount: number; condition: Condition };
    neuralFeedback: Felt;
  }
}

export const FEEDBACK_AT = 5;

export function conditionOf(casket: Casket, component: Component): Condition {
  const damage = casket.damage[component];
  const { compromised, exposed, destroyed } = casket.frame.zones[component];
  if (damage >= destroyed) return "destroyed";
  if (exposed !== null && damage >= exposed) return "exposed";
  return damage >= compromised ? "compromised" : "whole";
}

export function isDestroyed(casket: Casket, component: Component): boolean {
  return conditionOf(casket, component) === "destroyed";
}

/** What a component's harm costs: one amount from compromised on, and another in its place once destroyed. */
export function impairment(
  casket: Casket,
  component: Component,
  compromised: number,
  destroyed: number,
): number {
  const condition = conditionOf(casket, component);
  if (condition === "whole") return 0;
  return condition === "destroyed" ? destroyed : compromised;
}

export function totalComponentDamage(casket: Casket): number {
  return sum(Object.values(casket.damage));
}

export function* randomComponent(casket: Casket): Rolling<Component | null> {
  return yield* pickAllowed(casket.id, "location", HIT_LOCATIONS, (part) => !isDestroyed(casket, part));
}

/** Deals a hit's Component Damage, and says whether it lays the capsule open. */
export function* damageComponent(play: PenancePlay, casket: Casket, hit: Hit): Rolling<boolean> {
  const dealt = hit.destroysComponent ? Infinity : (hit.componentDamage ?? 0);
  const component = dealt > 0 ? (hit.component ?? (yield* randomComponent(casket))) : null;
  if (!component) return false;
  const amount = Math.min(dealt, casket.frame.zones[component].destroyed - casket.damage[component]);
  if (amount <= 0) return false;

  const before = totalComponentDamage(casket);
  casket.damage[component] += amount;
  const condition = conditionOf(casket, component);
  play.emit({ type: "componentDamaged", actor: casket.id, component, amount, condition });

  if (before < FEEDBACK_AT && before + amount >= FEEDBACK_AT) {
    play.emit({ type: "neuralFeedback", actor: casket.id, ...feltIn(play, casket) });
    hurtThrough(play, casket, "neuralFeedback");
  }
  return component !== "legs" && (condition === "exposed" || condition === "destroyed");
}
