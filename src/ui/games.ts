import { EXTENTS, offers, plays, type Extent } from "../data/settings";
import { packFlag, redrawPacks, unlistPacks } from "../platform/menus";

/** What a new world is asked to choose among. Each type, and each pack by a flag, belongs to one. */
export const PARTS = [...EXTENTS, "heroes"] as const;
export type Part = Extent | "heroes";

const TYPES: Record<Part, string[]> = {
  threads: ["pilot", "casket", "support", "wound", "trait", "weapon"],
  cards: ["card", "equipment"],
  campaign: ["settlement"],
  heroes: ["hero", "ability"],
};

/** A casket makes its own ten threads, and `base` is Foundry's. */
const NEVER_OFFERED = ["thread", "base"];

/** The types of Actor or Item that a create dialog offers in this world. A module's own are left alone. */
export function offeredTypes(types: readonly string[]): string[] {
  const withheld = [...NEVER_OFFERED, ...unusedParts().flatMap((part) => TYPES[part])];
  return types.filter((type) => !withheld.includes(type));
}

/** Keeps the compendia of what the world does not use out of the sidebar. */
export function registerGames(): void {
  unlistPacks((packId) => unusedParts().some((part) => part === partOfPack(packId)));
  Hooks.on("penance.settingChanged", (key) => {
    if (key === "extent") redrawPacks();
  });
}

function partOfPack(packId: string): unknown {
  const gameName = packFlag(packId, "game");
  return gameName === "penance" ? (packFlag(packId, "extent") ?? "threads") : gameName;
}

function unusedParts(): Part[] {
  return PARTS.filter((part) => !(part === "heroes" ? plays(part) : offers(part)));
}
