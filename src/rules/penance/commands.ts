import type { CommandOf } from "../core/command";
import { BASE_COMMANDS } from "./base-commands";
import { CAMPAIGN_COMMANDS } from "./campaign/commands";
import { CARD_COMMANDS } from "./cards/commands";
import { UNIT_COMMANDS } from "./units/commands";

/** Every command, for tools and tests. A tab has the base game's, and loads the others with their parts. */
export const PENANCE_COMMANDS = {
  ...BASE_COMMANDS,
  ...CARD_COMMANDS,
  ...UNIT_COMMANDS,
  ...CAMPAIGN_COMMANDS,
};

export type PenanceCommand = CommandOf<typeof PENANCE_COMMANDS>;
