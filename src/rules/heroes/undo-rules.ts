import type { UndoRules } from "../core/undo";
import { maxGuts } from "./creation";
import type { HeroEvent } from "./events";
import { MAX_RATING, type Hero } from "./state";

export const HERO_UNDO: UndoRules<Hero, HeroEvent> = {
  leansOn: ({ type }) => (type === "sittingOut" ? "guts" : null),

  limits(hero, field) {
    if (field.startsWith("attributes.")) return { min: 1, max: MAX_RATING };
    return { min: 0, max: field === "guts" ? maxGuts(hero) : Infinity };
  },
};
