import { commandsIn, type CommandOf } from "../core/command";
import * as action from "./action";
import * as demands from "./demands";
import * as guts from "./guts";
import * as rewards from "./rewards";

/** Every command that these files define. */
export const HERO_COMMANDS = commandsIn({
  ...action,
  ...demands,
  ...guts,
  ...rewards,
});

export type HeroCommand = CommandOf<typeof HERO_COMMANDS>;
