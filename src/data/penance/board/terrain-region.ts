import type { Patch } from "../../../rules/penance/board/board";
import { TERRAIN, type Terrain } from "../../../rules/penance/board/terrain";
import type { Cover } from "../../../rules/penance/combat/attack-tables";
import type { Point } from "../../../rules/penance/combat/facing";

// A patch as a Scene Region. The pack compiler uses this too, so it touches no global.

export const TERRAIN_BEHAVIOR = "terrain";

/** The behaviour's data. What is null or blank is left as the terrain, or the ground beneath, has it. */
export interface StoredTerrain {
  terrain: Terrain | "";
  level: number | null;
  extra: number | null;
  cover: Cover | "";
  damage: number | null;
  heat: number | null;
  taint: number | null;
  drain: number | null;
  /** 0 is for good. */
  rounds: number | null;
  site: string;
  seeds: number | null;
}

const BLANK: StoredTerrain = {
  terrain: "",
  level: null,
  extra: null,
  cover: "",
  damage: null,
  heat: null,
  taint: null,
  drain: null,
  rounds: null,
  site: "",
  seeds: null,
};
const FIELDS = Object.keys(BLANK) as (keyof StoredTerrain)[];

export const COLOURS: Record<Terrain, string> = {
  clear: "#d9c58b",
  road: "#b79b6c",
  rubble: "#9a8f84",
  barricade: "#c08a45",
  forest: "#4f9a4a",
  denseForest: "#1f6134",
  pillar: "#d5d0c8",
  wall: "#66708a",
  water: "#3f86c9",
  smoke: "#c4c7cf",
  fire: "#f08a24",
  lava: "#d9381e",
  electrified: "#f2e14e",
  taintPool: "#8e44c9",
};

/** Brighter as they near sprouting. */
const SEED_COLOURS = ["#55663a", "#6f9140", "#94c83d", "#c6f542"];

/** Foundry's REGION_VISIBILITY. */
const VISIBILITY = { onItsLayer: 0, always: 2 };

export function patchFrom(id: string, hexes: string[], stored: StoredTerrain): Patch {
  const usual = stored.terrain ? TERRAIN[stored.terrain].rounds : undefined;
  const fields = { ...stored, rounds: stored.rounds === 0 ? null : (stored.rounds ?? usual ?? null) };
  const given = FIELDS.filter((name) => fields[name] !== BLANK[name]).map((name) => [name, fields[name]]);
  return { id, hexes, ...(Object.fromEntries(given) as Partial<Patch>) };
}

export function storedFrom(patch: Omit<Patch, "id" | "hexes">): StoredTerrain {
  const wouldFade = patch.terrain !== undefined && TERRAIN[patch.terrain].rounds !== undefined;
  const stored = Object.fromEntries(FIELDS.map((name) => [name, patch[name] ?? BLANK[name]]));
  return { ...BLANK, ...stored, rounds: patch.rounds ?? (wouldFade ? 0 : null) };
}

export function shapesFrom(outlines: Point[][]): object[] {
  const rounded = (pixels: number): number => Math.round(pixels * 100) / 100;
  return outlines.map((outline) => ({
    type: "polygon",
    points: outline.flatMap(({ x, y }) => [rounded(x), rounded(y)]),
    hole: false,
  }));
}

/** `isDrawn`: the map's picture shows this terrain already, so the region need not. */
export function regionFrom(
  { id, ...patch }: Patch,
  name: string,
  outlines: Point[][],
  isDrawn = false,
): Record<string, unknown> {
  return {
    _id: id,
    name,
    color: SEED_COLOURS[(patch.seeds ?? 0) - 1] ?? COLOURS[patch.terrain ?? "clear"],
    shapes: shapesFrom(outlines),
    visibility: isDrawn ? VISIBILITY.onItsLayer : VISIBILITY.always,
    behaviors: [{ _id: id, name, type: TERRAIN_BEHAVIOR, system: storedFrom(patch) }],
  };
}
