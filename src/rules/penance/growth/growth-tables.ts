export const QUALITY_KINDS = ["scar", "trait", "skill", "fleshBargain"] as const;
export type QualityKind = (typeof QUALITY_KINDS)[number];

/** In the order of the d4 that picks one. */
export const SCAR_KINDS = ["physical", "corruption", "trauma", "combat"] as const;
export type ScarKind = (typeof SCAR_KINDS)[number];

export const MAX_SCARS = 5;
export const MAX_BARGAINS = 3;

/** What earns a scar: every third mission, turns ended on the brink, Taint, and kills in one mission. */
export const SCAR_TRIGGERS = { missions: 3, brinkHp: 2, brinkTurns: 3, taint: 8, kills: 5 };

/** In order of tier. */
export const SKILL_TIERS = [
  { table: "basic-skills", xp: 200 },
  { table: "special-skills", xp: 500 },
  { table: "signature-skills", xp: 1000 },
] as const;

export const OUTCOMES = ["victory", "partial", "withdrawal", "defeat"] as const;
export type MissionOutcome = (typeof OUTCOMES)[number];

export const OUTCOME_XP: Record<MissionOutcome, number> = {
  victory: 100,
  partial: 50,
  withdrawal: 25,
  defeat: 0,
};
export const BONUS_XP = { casketKills: 25, noLosses: 25, bonusObjective: 25, boss: 50 };
export const CASKET_KILLS_FOR_XP = 3;

export const ENERGY = { most: 100, start: 80, depleted: 60, critical: 20, mauledHp: 10 };
export const ENERGY_COSTS = { mission: 2, bossMission: 5, overheating: 3, mauled: 5 };

export const SHARD_TIERS = [1, 2, 3, 4] as const;
export type ShardTier = (typeof SHARD_TIERS)[number];

export const SHARDS: Record<ShardTier, { energy: number; taint: number }> = {
  1: { energy: 5, taint: 1 },
  2: { energy: 15, taint: 2 },
  3: { energy: 40, taint: 5 },
  4: { energy: 100, taint: 10 },
};

export function energyShortfall(energy: number): number {
  if (energy >= ENERGY.depleted) return 0;
  return energy < ENERGY.critical ? 2 : 1;
}
