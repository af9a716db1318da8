import { HERO_COMMANDS, type HeroCommand } from "../../rules/heroes/commands";
import type { HeroEvent } from "../../rules/heroes/events";
import { playHeroes } from "../../rules/heroes/game";
import { isSoundHero } from "../../rules/heroes/soundness";
import type { Ability, Hero } from "../../rules/heroes/state";
import type { GameDescriptor } from "../game";
import { heroState } from "./pieces";

export const HEROES: GameDescriptor<Hero, HeroCommand, HeroEvent> = {
  commands: HERO_COMMANDS,
  read: heroState,
  play: (setup, command) => playHeroes({ ...setup, options: null }, command),
  isSound: isSoundHero,
  storedAt: { guts: "system.guts.value" },
  itemLists: {
    abilities: {
      find: (actor, id) => actor.items.get(id),
      data: (entry) => ({ system: { rank: (entry as Ability).rank } }),
    },
  },
};
