import type { Hero, HeroCondition } from "./state";

/** A conscious hero is out just while they have no Guts, even if those were set by hand. */
export function conditionOf({ condition, guts }: Hero): HeroCondition {
  if (condition === "unconscious") return condition;
  return guts === 0 ? "out" : "up";
}

export function isDown(hero: Hero): boolean {
  return conditionOf(hero) !== "up";
}
