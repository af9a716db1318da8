import * as v from "valibot";
import { PAINT, type Paint } from "../../src/rules/penance/board/patches";
import { describeIssue } from "../builder/yaml";
import { signsOf } from "../packs/terrain";
import { ToolError } from "../support/command";
import { LANDMARK_PAINTERS } from "./features";
import { THEMES, type MapDrawing, type Theme } from "./paint";
import { HEX_HEIGHT, HEX_RADIUS, type Cell } from "./shapes";

// A map written as rows of signs, from which both its picture and its terrain are made.

const MEANING = v.strictObject({
  ...PAINT.entries,
  landmark: v.optional(v.picklist(Object.keys(LANDMARK_PAINTERS))),
});

const CHART = v.strictObject({
  theme: v.picklist(Object.keys(THEMES) as Theme[]),
  /** Signs of its own, besides the usual ones. */
  legend: v.optional(v.record(v.string(), MEANING), {}),
  rows: v.string(),
});

const CLEAR = ".";
const HALF_HEX = "^";

const USUAL_SIGNS: Record<string, v.InferOutput<typeof MEANING>> = {
  [CLEAR]: {},
  "=": { terrain: "road" },
  r: { terrain: "rubble" },
  b: { terrain: "barricade" },
  f: { terrain: "forest" },
  P: { terrain: "pillar" },
  "#": { terrain: "wall" },
  w: { terrain: "water" },
  x: { terrain: "fire" },
  e: { terrain: "electrified" },
  t: { terrain: "taintPool" },
  1: { level: 1 },
  2: { level: 2 },
};

/**
 * How many rows lower a column of the chart lies on its scene. Foundry cuts the first hex of each even column
 * in half, so those hexes are walled off and left unpainted.
 */
export function dropOf(column: number): number {
  return column % 2 === 0 ? 1 : 0;
}

export interface Chart extends Omit<MapDrawing, "title"> {
  /** As a scene's source has it. */
  terrain: { map: string; key: Record<string, Paint & { name?: string }> };
}

export function readChart(written: unknown): Chart {
  const read = v.safeParse(CHART, written);
  if (!read.success)
    throw new ToolError(`its chart is unsound: ${read.issues.map(describeIssue).join("; ")}`);
  const { theme, legend } = read.output;
  const rows = signsOf(read.output.rows);
  const columns = rows[0]?.length ?? 0;

  const key: Chart["terrain"]["key"] = { [HALF_HEX]: { terrain: "wall", name: "Edge of the map" } };
  const cells = rows.flatMap((signs, row) =>
    signs.map((sign, column): Cell => {
      const meaning = legend[sign] ?? USUAL_SIGNS[sign];
      if (!meaning) throw new ToolError(`its chart's legend has no "${sign}"`);
      const { landmark, ...paint } = meaning;
      if (sign !== CLEAR) key[sign] = paint;
      const x = (column * 1.5 + 1) * HEX_RADIUS;
      const y = (row + (1 + dropOf(column)) / 2) * HEX_HEIGHT;
      return { x, y, terrain: paint.terrain ?? "clear", level: paint.level ?? 0, landmark };
    }),
  );
  const line = (_: unknown, row: number): string =>
    Array.from(
      { length: columns },
      (_sign, column) => rows[row - dropOf(column)]?.[column] ?? (row === 0 ? HALF_HEX : CLEAR),
    ).join(" ");
  return {
    theme,
    cells,
    terrain: { map: Array.from({ length: rows.length + 1 }, line).join("\n"), key },
    width: Math.round((columns * 1.5 + 0.5) * HEX_RADIUS),
    // Just short of the centres of another row, which would count as on the map.
    height: (rows.length + 0.5) * HEX_HEIGHT - 2,
  };
}
