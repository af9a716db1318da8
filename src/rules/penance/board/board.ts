import { hexOf, keyOf, type Direction, type Hex, type HexKey } from "../../core/hex";
import { SIZES, TERRAIN, type Figures, type Terrain, type TerrainRow } from "./terrain";

/** Some hexes of one terrain, one level or both. On a scene it is a Region. What it leaves out shows through. */
export interface Patch extends Partial<Figures> {
  id: string;
  hexes: HexKey[];
  terrain?: Terrain;
  level?: number;
  /** The rounds that it has left. It is there for good if this is left out. */
  rounds?: number;
  /** A name by which an objective can ask for these hexes. */
  site?: string;
  /** Thornvine seeds in each of its hexes. */
  seeds?: number;
}

/** A wall along the edge between two hexes. It takes two `limited` ones to block sight. */
export interface Fence {
  move: boolean;
  sight: "open" | "limited" | "blocked";
}

/** The first and last q of each r. */
export type Bounds = Readonly<Record<number, readonly [number, number]>>;

/** The ground of one scene. */
export interface Board {
  readonly kind: "board";
  readonly id: string;
  readonly bounds: Bounds;
  /** By `edgeOf`. */
  readonly fences: Readonly<Record<string, Fence>>;
  /** Later ones lie over earlier ones. Replace the list to change it, as the ground is worked out once for each. */
  patches: readonly Patch[];
}

/** Where a unit stands. On a scene it is a token. */
export interface Place {
  readonly kind: "place";
  readonly id: string;
  /** The id of the unit's own piece, which the state need not hold. */
  readonly unit: string;
  /** Units of different teams are enemies. */
  readonly team: string;
  readonly isCasket: boolean;
  /** The unit that summoned it, or "". */
  readonly summoner: string;
  /** As the action began. */
  readonly isWreck: boolean;
  /** What it adds to its die in a Shove. */
  readonly size: number;
  readonly flies: boolean;
  readonly immovable: boolean;
  readonly blocksSight: boolean;
  at: HexKey;
  facing: Direction;
  /** From the players. It is in nobody's way, which would give it away. */
  hidden: boolean;
}

/** All that is true of one hex. */
export interface Ground extends TerrainRow {
  terrain: Terrain;
  level: number;
}

const OPEN_GROUND: Ground = { ...TERRAIN.clear, terrain: "clear", level: 0 };

const grounds = new WeakMap<readonly Patch[], Map<HexKey, Ground>>();

export function groundAt({ patches }: Board, hex: Hex): Ground {
  let ground = grounds.get(patches);
  if (!ground) grounds.set(patches, (ground = layGround(patches)));
  return ground.get(keyOf(hex)) ?? OPEN_GROUND;
}

const FIGURES = ["extra", "cover", "damage", "heat", "taint", "drain"] as const;

function layGround(patches: readonly Patch[]): Map<HexKey, Ground> {
  const ground = new Map<HexKey, Ground>();
  for (const patch of patches) {
    const { terrain, level } = patch;
    const own = FIGURES.filter((name) => patch[name] !== undefined).map((name) => [name, patch[name]]);
    const figures = Object.fromEntries(own) as Partial<Figures>;
    for (const key of patch.hexes) {
      const under = ground.get(key) ?? OPEN_GROUND;
      const row = terrain ? { ...TERRAIN[terrain], terrain } : under;
      ground.set(key, { ...row, ...figures, level: level ?? under.level });
    }
  }
  return ground;
}

export function isOnBoard({ bounds }: Board, { q, r }: Hex): boolean {
  const row = bounds[r];
  return row !== undefined && q >= row[0] && q <= row[1];
}

export function isSeedBed({ seeds, terrain, level }: Patch): boolean {
  return seeds !== undefined && terrain === undefined && level === undefined;
}

/** A board with neither terrain nor walls leaves cover, sight and paths to the table. */
export function isBare({ patches, fences }: Board): boolean {
  return patches.every(isSeedBed) && Object.keys(fences).length === 0;
}

export function hexesOfSite({ patches }: Board, site: string): Hex[] {
  return patches.filter((patch) => patch.site === site).flatMap(({ hexes }) => hexes.map(hexOf));
}

/** The bounds of some hexes that leave no gap in any row. */
export function boundsOf(hexes: Iterable<Hex>): Bounds {
  const bounds: Record<number, [number, number]> = {};
  for (const { q, r } of hexes) {
    const [first, last] = bounds[r] ?? [q, q];
    bounds[r] = [Math.min(first, q), Math.max(last, q)];
  }
  return bounds;
}

/** An ordinary small unit on the ground, but for what is given. */
export function newPlace(given: Pick<Place, "id" | "unit" | "team" | "at"> & Partial<Place>): Place {
  return {
    kind: "place",
    isCasket: false,
    isWreck: false,
    size: SIZES.other,
    facing: 0,
    hidden: false,
    summoner: "",
    flies: false,
    immovable: false,
    blocksSight: false,
    ...given,
  };
}
