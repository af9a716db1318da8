import * as v from "valibot";
import { Grid, type GridConfig } from "../../sandbox/client/core/grid";
import { regionFrom } from "../../src/data/penance/board/terrain-region";
import { hexAtOffset, hexOf, type Hex, type Layout } from "../../src/rules/core/hex";
import type { Patch } from "../../src/rules/penance/board/board";
import { newPatch, PAINT, type Paint } from "../../src/rules/penance/board/patches";
import { TERRAINS } from "../../src/rules/penance/board/terrain";
import { ToolError } from "../support/command";
import { type Data, dataOf, listOf } from "./data";
import { idOf, slugOf } from "./ids";

/** How every shipped scene lays out its hexes. */
export const SHIPPED_LAYOUT: Layout = { columns: true, even: false };

const CLEAR = ".";

/** A scene's `terrain`: a drawing with a line for each row and a symbol for each hex, and what the symbols mean. */
const DRAWING = v.strictObject({
  map: v.string(),
  /** A terrain, or all that `board.paint` takes, with the region's name. */
  key: v.record(
    v.string(),
    v.union([v.picklist(TERRAINS), v.strictObject({ ...PAINT.entries, name: v.optional(v.string()) })]),
  ),
  /** Foundry's own walls: each a line through some points, as x, y, x, y … in pixels. */
  walls: v.optional(
    v.array(
      v.pipe(
        v.array(v.pipe(v.number(), v.integer())),
        v.check((line) => line.length >= 4 && line.length % 2 === 0),
      ),
    ),
    [],
  ),
  /** The scene's picture shows it all, so the regions need not be seen in play. */
  drawn: v.optional(v.boolean(), true),
});

function drawingOf(terrain: unknown): v.InferOutput<typeof DRAWING> {
  const result = v.safeParse(DRAWING, terrain);
  if (!result.success) throw new ToolError(`its terrain is wrong: ${v.summarize(result.issues)}`);
  return result.output;
}

/** A patch for each symbol of a drawing, in the order of its key. */
export function patchesOf(terrain: unknown): { patch: Patch; name: string; drawn: boolean }[] {
  const { map, key, drawn } = drawingOf(terrain);
  const hexes = hexesBySymbol(map);
  const unknown = [...hexes.keys()].find((symbol) => symbol !== CLEAR && !Object.hasOwn(key, symbol));
  if (unknown) throw new ToolError(`its terrain's key has no "${unknown}"`);

  return Object.entries(key).map(([symbol, meaning], index) => {
    const { name, ...paint }: Paint & { name?: string } =
      typeof meaning === "string" ? { terrain: meaning } : meaning;
    const where = hexes.get(symbol);
    if (!where) throw new ToolError(`its terrain's map has no "${symbol}"`);
    return { patch: newPatch(idOf(`terrain-${index}-x`), where, paint), name: name ?? nameOf(paint), drawn };
  });
}

/** A drawing's symbols, row by row. */
export function signsOf(map: string): string[][] {
  const rows = map
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  const ragged = rows.findIndex((row) => row.length !== rows[0]?.length);
  if (ragged >= 0) throw new ToolError(`row ${ragged} of its terrain is not as long as the first`);
  return rows;
}

function hexesBySymbol(map: string): Map<string, Hex[]> {
  const hexes = new Map<string, Hex[]>();
  for (const [i, row] of signsOf(map).entries()) {
    for (const [j, symbol] of row.entries())
      hexes.set(symbol, [...(hexes.get(symbol) ?? []), hexAtOffset(SHIPPED_LAYOUT, i, j)]);
  }
  return hexes;
}

function nameOf({ site, terrain = "clear", level }: Paint): string {
  const words = slugOf(site ?? terrain).replaceAll("-", " ");
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}${level ? `, level ${level}` : ""}`;
}

/** Turns a scene's `terrain` into Regions and Walls. */
export function withRegions({ terrain, ...scene }: Data, _stats: Data): Data {
  if (terrain === undefined) return scene;
  const grid = new Grid(dataOf(scene.grid) as unknown as GridConfig);
  const regions = patchesOf(terrain).map(({ patch, name, drawn }) => {
    const outlines = patch.hexes.map(hexOf).map(({ q, r }) => grid.getVertices({ q, r, s: -q - r }));
    const region = regionFrom(patch, name, outlines, drawn);
    return { ...region, behaviors: listOf(region.behaviors).map((behavior) => ({ ...behavior, _stats })) };
  });
  const segments = drawingOf(terrain).walls.flatMap((line) =>
    Array.from({ length: line.length / 2 - 1 }, (_, at) => line.slice(2 * at, 2 * at + 4)),
  );
  return { ...scene, regions, walls: segments.map((c, index) => ({ _id: idOf(`wall-${index}-x`), c })) };
}
