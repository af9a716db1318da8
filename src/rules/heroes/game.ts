import type { Rolling } from "../core/dice";
import { follow, Play, type Outcome, type Rule, type Setup } from "../core/play";
import { act, challenge, desperation, oppose } from "./action";
import type { HeroCommand, HeroCommands } from "./commands";
import { dismissDemand } from "./demands";
import type { HeroEvent } from "./events";
import { hurt, nextScene, restoreGuts, rollGuts } from "./guts";
import type { HeroPlay, HeroReason } from "./play";
import { endSession, spendPoint } from "./rewards";
import type { Hero } from "./state";

export type HeroOutcome = Outcome<Hero, HeroEvent, HeroReason | "missing" | "wrongType">;

const RULES: { [Type in keyof HeroCommands]: Rule<HeroPlay, HeroCommands[Type]> } = {
  act,
  desperation,
  challenge,
  oppose,
  hurt,
  rollGuts,
  dismissDemand,
  restoreGuts,
  nextScene,
  endSession,
  spendPoint,
};

/** Plays one command of the GRIT SYSTEM. */
export function playHeroes(setup: Setup<Hero, null>, command: HeroCommand): Rolling<HeroOutcome> {
  const play: HeroPlay = new Play(setup);
  return play.run(ruleFor(play, command.type, command));
}

function ruleFor<Type extends keyof HeroCommands>(
  play: HeroPlay,
  type: Type,
  command: HeroCommands[Type],
): Rolling<void> {
  return follow(RULES[type], play, command);
}
