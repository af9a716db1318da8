import type { Faction } from "../pilot/pilot-tables";
import type { Fibre } from "../threads/thread-tables";

/** The settlement's own prices, by the fewest threads that earn them. */
export const STANDARD_RATES = [
  { from: 1, each: 50, days: 7 },
  { from: 2, each: 40, days: 10 },
  { from: 4, each: 40, days: 14 },
] as const;

/** Replaces all ten. */
export const OVERHAUL = { cost: 300, days: 14 };

export const FACTION_SHOPS = {
  church: { each: 30, days: 7, fibre: "blessed" },
  dwarves: { each: 60, days: 10, fibre: "runic" },
  ossuarium: { each: 50, days: 3, fibre: "bone" },
  elves: { each: 40, days: 14, fibre: "vine" },
} as const satisfies Partial<Record<Faction, { each: number; days: number; fibre: Fibre }>>;

export const SHOPS = ["standard", "overhaul", "church", "dwarves", "ossuarium", "elves"] as const;
export type Shop = (typeof SHOPS)[number];
