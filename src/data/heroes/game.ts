import type { HeroCommand } from "../../rules/heroes/commands";
import type { HeroEvent } from "../../rules/heroes/events";
import { playHeroes, type HeroCommands } from "../../rules/heroes/game";
import { isSoundHero } from "../../rules/heroes/soundness";
import type { Ability, Hero } from "../../rules/heroes/state";
import type { GameDescriptor } from "../game";
import { heroState } from "./pieces";

const commands: HeroCommands = {};

export function addHeroCommands(more: HeroCommands): void {
  Object.assign(commands, more);
}

export const HEROES: GameDescriptor<Hero, HeroCommand, HeroEvent> = {
  commands,
  read: heroState,
  play: (setup, command) => playHeroes(commands, { ...setup, options: null }, command),
  isSound: isSoundHero,
  storedAt: { guts: "system.guts.value" },
  itemLists: {
    abilities: {
      find: (actor, id) => actor.items.get(id),
      data: (entry) => ({ system: { rank: (entry as Ability).rank } }),
    },
  },
};
