import type { Extent, Settings } from "./settings";

interface RuleGroup {
  /** The least of Penance that a world must use to be shown these. */
  extent: Extent;
  keys: readonly (keyof Settings)[];
}

/** The settings that change a rule of Penance. They have a window of their own, which keeps Foundry's list short. */
export const HOUSE_RULES: Record<"threads" | "combat" | "cards" | "campaign", RuleGroup> = {
  threads: {
    extent: "threads",
    keys: ["snapThreshold", "snapOn", "criticalSnaps", "threadAbilities", "injuryTrack", "gritOnCorruption"],
  },
  combat: {
    extent: "threads",
    keys: ["rerollInitiative", "taintFromDamage", "shoveMomentum", "rollUnitDamage"],
  },
  cards: { extent: "cards", keys: ["taintExploitation"] },
  campaign: {
    extent: "campaign",
    keys: ["growth", "skills", "soulstoneEnergy", "journeyEvents", "ownedGear"],
  },
};

export function isHouseRule(key: string): boolean {
  return Object.values(HOUSE_RULES).some(({ keys }) => keys.some((one) => one === key));
}
