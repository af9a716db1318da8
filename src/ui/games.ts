import { GAMES, plays, type GameName } from "../data/settings";
import { packFlag, unlistPacks } from "../platform/menus";

const TYPES: Record<GameName, string[]> = {
  penance: ["pilot", "casket", "support", "wound", "trait", "weapon", "card", "equipment"],
  heroes: ["hero", "ability"],
};

/** A casket makes its own ten threads, and `base` is Foundry's. */
const NEVER_OFFERED = ["thread", "base"];

/** The types of Actor or Item that a create dialog offers in this world. A module's own are left alone. */
export function offeredTypes(types: readonly string[]): string[] {
  const withheld = [...NEVER_OFFERED, ...unplayedGames().flatMap((name) => TYPES[name])];
  return types.filter((type) => !withheld.includes(type));
}

/** Keeps the compendia of a game that the world does not play out of the sidebar. */
export function registerGames(): void {
  unlistPacks((packId) => unplayedGames().some((name) => name === packFlag(packId, "game")));
}

function unplayedGames(): GameName[] {
  return GAMES.filter((name) => !plays(name));
}
