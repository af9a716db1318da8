import type { AnyCommandSpec } from "../../src/rules/core/command";
import { HERO_COMMANDS } from "../../src/rules/heroes/commands";
import { CAMPAIGN_COMMANDS } from "../../src/rules/penance/campaign/commands";
import { CARD_COMMANDS } from "../../src/rules/penance/cards/commands";
import { UNIT_COMMANDS } from "../../src/rules/penance/units/commands";

function typesOf(commands: Record<string, AnyCommandSpec>): Record<"derived" | "others", string[]> {
  const types = Object.keys(commands);
  const derived = types.filter((type) => commands[type]?.args);
  return { derived, others: types.filter((type) => !derived.includes(type)) };
}

/** What a tab must know of the optional parts before it has them. `src/data/parts.ts` reads it. */
export const PART_COMMANDS = {
  cards: typesOf(CARD_COMMANDS),
  units: typesOf(UNIT_COMMANDS),
  campaign: typesOf(CAMPAIGN_COMMANDS),
  heroes: typesOf(HERO_COMMANDS),
};
