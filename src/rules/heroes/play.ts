import type { Play } from "../core/play";
import type { HeroEvent } from "./events";
import type { Hero } from "./state";

export type HeroReason =
  "heroDown" | "noAbility" | "noDemand" | "selfTarget" | "noPoints" | "atMaximum" | "nobodyDown";

/** The GRIT SYSTEM leaves a world no options. */
export type HeroPlay = Play<Hero, HeroEvent, null, HeroReason>;
