import type { Cover } from "../combat/attack-tables";

/** What a terrain does. A patch of it may have figures of its own. */
export interface Figures {
  /** SP, or Move, on top of the price of entering it. */
  extra: number;
  cover: Cover;
  // What it does to whoever ends a turn there.
  damage: number;
  heat: number;
  taint: number;
  /** SP lost from the next turn. */
  drain: number;
}

export interface TerrainRow extends Figures {
  /** `thin` takes two in a row to block sight. It and `low` can be seen over from above, and `tall` cannot. */
  screen: "none" | "thin" | "low" | "tall";
  impassable: boolean;
  hazard: boolean;
  /** The damage to a unit that is pushed in, where that is more than for standing there. */
  plunge?: number;
  /** How long it lasts, unless told otherwise. */
  rounds?: number;
}

const CLEAR: TerrainRow = {
  extra: 0,
  cover: "none",
  damage: 0,
  heat: 0,
  taint: 0,
  drain: 0,
  screen: "none",
  impassable: false,
  hazard: false,
};
const BURNING: TerrainRow = { ...CLEAR, hazard: true, damage: 1, heat: 2, plunge: 4 };

const ROWS = {
  clear: CLEAR,
  road: CLEAR,
  rubble: { ...CLEAR, extra: 1, cover: "light" },
  barricade: { ...CLEAR, cover: "light" },
  forest: { ...CLEAR, cover: "light", screen: "thin" },
  denseForest: { ...CLEAR, extra: 1, cover: "heavy", screen: "low" },
  pillar: { ...CLEAR, cover: "heavy", screen: "tall" },
  wall: { ...CLEAR, impassable: true, screen: "tall" },
  water: { ...CLEAR, extra: 1, heat: -1 },
  smoke: { ...CLEAR, cover: "obscured", screen: "low", rounds: 2 },
  fire: BURNING,
  lava: BURNING,
  electrified: { ...CLEAR, hazard: true, damage: 3, drain: 1 },
  taintPool: { ...CLEAR, hazard: true, taint: 1 },
} satisfies Record<string, TerrainRow>;

export type Terrain = keyof typeof ROWS;
export const TERRAIN: Record<Terrain, TerrainRow> = ROWS;
export const TERRAINS = Object.keys(ROWS) as Terrain[];

export const LEVELS = { min: -2, max: 2 } as const;

export const FALL = {
  perLevel: 3,
  most: 6,
  /** Levels that can be stepped down unhurt. */ safeStep: 1,
} as const;

export function fallDamage(levels: number): number {
  return Math.min(FALL.most, Math.max(0, levels) * FALL.perLevel);
}

/** The most that a patch's own figures, or its rounds, may be. */
export const MOST_FIGURE = 99;

/** What a unit adds to its die in a Shove, and what makes one larger than another in a collision. */
export const SIZES = { scout: -1, warden: 0, vanguard: 1, colossus: 2, boss: 2, other: -1 } as const;
