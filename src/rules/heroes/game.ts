import { runCommand } from "../core/command";
import type { Rolling } from "../core/dice";
import { Play, type Outcome, type Setup } from "../core/play";
import { HERO_COMMANDS, type HeroCommand } from "./commands";
import type { HeroEvent } from "./events";
import type { HeroPlay } from "./play";
import type { Hero } from "./state";

/** Plays one command of the GRIT SYSTEM. */
export function playHeroes(
  setup: Setup<Hero, null>,
  command: HeroCommand,
): Rolling<Outcome<Hero, HeroEvent>> {
  const play: HeroPlay = new Play(setup);
  return play.run(runCommand(HERO_COMMANDS, play, command));
}
