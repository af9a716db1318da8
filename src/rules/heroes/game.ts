import { runCommand, type AnyCommandSpec } from "../core/command";
import type { Rolling } from "../core/dice";
import { Play, type Outcome, type Setup } from "../core/play";
import type { HeroCommand } from "./commands";
import type { HeroEvent } from "./events";
import type { HeroPlay } from "./play";
import type { Hero } from "./state";

export type HeroCommands = Record<string, AnyCommandSpec<HeroPlay>>;

/** Plays one command of the GRIT SYSTEM. */
export function playHeroes(
  commands: HeroCommands,
  setup: Setup<Hero, null>,
  command: HeroCommand,
): Rolling<Outcome<Hero, HeroEvent>> {
  const play: HeroPlay = new Play(setup);
  return play.run(runCommand(commands, play, command));
}
