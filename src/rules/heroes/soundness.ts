import { maxGuts } from "./creation";
import type { Hero } from "./state";

/** Whether a hero is as the rules could have left them. */
export function isSoundHero(hero: Hero): boolean {
  const { guts, points, resources, attributes } = hero;
  return (
    Math.min(guts, points, resources) >= 0 &&
    guts <= maxGuts(hero) &&
    Math.min(...Object.values(attributes)) >= 1
  );
}
