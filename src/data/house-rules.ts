/**
 * The settings that change a rule of Penance. They have a window of their own, which keeps Foundry's list short.
 * `extent` is the least of Penance that a world must use to be shown a group.
 */
export const HOUSE_RULES = {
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
} as const;

export function isHouseRule(key: string): boolean {
  return Object.values(HOUSE_RULES).some(({ keys }) => keys.some((one) => one === key));
}
