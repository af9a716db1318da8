import type { CasketClass } from "../combat/casket-tables";
import type { Trait } from "./vocabulary";
import type { ConditionName } from "./words";

export const DECK_RULES = { core: 6, tactics: 2, least: 26, most: 50 };

/** Not even a GM builds a larger deck, as every hit writes all of it. */
export const MAX_DECK_SIZE = 200;

export const CLASS_SLOTS: Record<CasketClass, Record<"weapon" | "shield" | "accessory", number>> = {
  scout: { weapon: 2, shield: 0, accessory: 1 },
  warden: { weapon: 1, shield: 1, accessory: 1 },
  vanguard: { weapon: 1, shield: 2, accessory: 2 },
  colossus: { weapon: 1, shield: 1, accessory: 3 },
};

/** The opening hand, and the most that is kept as a turn ends. */
export const HAND_SIZE = 6;

/** What a condition does when its card says no more, or when it is set by hand. */
export const CONDITION_TRAITS: Record<ConditionName, Trait[]> = {
  rooted: [{ grant: "cannotMove" }],
  slowed: [{ modify: "moveCost", by: 1 }],
  staggered: [{ modify: "maxSp", by: -1 }],
  burning: [{ on: "turnStart", steps: [{ do: "damage", to: "self", amount: 1 }] }],
  marked: [],
  blessed: [{ modify: "evasion", by: -1 }],
  cursed: [{ modify: "draw", by: -1 }],
  veiled: [{ grant: "untargetable" }],
  morphed: [],
  duelling: [],
  branded: [],
};

/** Past this, a unit's oldest effect ends. */
export const MAX_EFFECTS = 30;

export const RUNE_TRAITS: Trait[] = [{ modify: "defense", by: { count: "runes" } }];

/** In a world that exploits Taint, the levels from which it tells on a casket. */
export const EXPLOITED = { tainted: 5, consumed: 8 };

const consumed = [{ count: "taint", atLeast: EXPLOITED.consumed } as const];
export const TAINT_TRAITS: Trait[] = [
  { grant: "cannotRecover", if: [{ count: "taint", atLeast: EXPLOITED.tainted }] },
  { modify: "maxSp", by: -1, if: consumed },
  { modify: "heatGain", by: 1, if: consumed },
  { modify: "exposure", by: 1, if: consumed },
];
