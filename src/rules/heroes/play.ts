import { commandDefiner } from "../core/command";
import { Play } from "../core/play";
import type { HeroEvent } from "./events";
import type { Hero } from "./state";

/** The GRIT SYSTEM leaves a world no options. */
export type HeroPlay = Play<Hero, HeroEvent, null>;

export const defineCommand = commandDefiner<HeroPlay>();
