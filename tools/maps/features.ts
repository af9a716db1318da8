import type { Terrain } from "../../src/rules/penance/board/terrain";
import { drawGlyph } from "../builder/icons";
import type { Luck } from "../simulate/luck";
import { areNeighbours, disc, element, hexes, lump, polygon, scatter, toward, type Cell } from "./shapes";

/** Draws all the hexes of one kind together, so that neighbours run into each other. */
type Painter = (cells: Cell[], luck: Luck) => string;

const each =
  (draw: (cell: Cell, luck: Luck) => string, filter = "url(#shadow)"): Painter =>
  (cells, luck) =>
    element("g", { filter }, ...cells.map((cell) => draw(cell, luck)));

function pool(bank: string, shallows: string, depths: string, glint: string): Painter {
  return (cells, luck) => {
    const layer = (scale: number, fill: string, filter: string): string =>
      element("path", { d: hexes(cells, scale), fill, filter });
    const ripples = cells
      .flatMap((cell) => scatter(luck, cell, 3, 8, 30))
      .map(({ x, y }) => `M${Math.round(x - 11)} ${Math.round(y)}q6 -5 11 0t11 0`);
    return [
      layer(1.14, bank, "url(#rough)"),
      layer(1.02, shallows, "url(#rough)"),
      layer(0.9, depths, "url(#soft)"),
      element("path", {
        d: ripples.join(""),
        fill: "none",
        stroke: glint,
        "stroke-width": 1.6,
        opacity: 0.45,
      }),
    ].join("");
  };
}

function trees(count: number, shades: readonly [string, string, string]): Painter {
  return each((cell, luck) =>
    scatter(luck, cell, count, 18, 30)
      .map((tree) => {
        const size = luck.between(23, 31);
        const crown = (fill: string, n: number): string =>
          element("path", { d: lump(luck, toward(tree, 225, n * 4), size * (1.1 - n * 0.3), 15), fill });
        return element("g", { stroke: "#0d140d", "stroke-opacity": 0.35 }, ...shades.map(crown));
      })
      .join(""),
  );
}

const road: Painter = (cells) => {
  // From one hex's edge to the next, so that a line of hexes that zigzags is drawn as the straight road that it is.
  const joints = cells.map((cell) =>
    cells
      .filter((other) => areNeighbours(cell, other))
      .map((other) => `${Math.round((cell.x + other.x) / 2)} ${Math.round((cell.y + other.y) / 2)}`),
  );
  const d = joints.map((ends) => (ends.length > 1 ? `M${ends.join("L")}` : "")).join("");
  const line = { d, fill: "none", "stroke-linecap": "round" };
  return element(
    "g",
    { filter: "url(#rough)" },
    element("path", { d: hexes(cells, 0.98), fill: "#6f6048" }),
    element("path", { ...line, stroke: "#8b795a", "stroke-width": 74 }),
    element("path", { ...line, stroke: "#655640", "stroke-width": 42 }),
    element("path", { ...line, stroke: "#8b795a", "stroke-width": 30 }),
  );
};

const lava = pool("#1c1210", "#a3300f", "#ff9d2e", "#fff0b8");

/** In the order that they are laid. */
export const TERRAIN_PAINTERS: Record<Exclude<Terrain, "clear">, Painter> = {
  road,
  water: pool("#33322a", "#3d6570", "#244654", "#cfe8ea"),
  taintPool: pool("#1b1422", "#4b2775", "#9a55e6", "#f0dcff"),
  electrified: pool("#1c2026", "#2b4466", "#4f8fd6", "#fffbd0"),
  lava,
  fire: lava,
  rubble: each((cell, luck) =>
    [cell, ...scatter(luck, cell, 9, 14, 40)]
      .map((at, n) => {
        const fill = luck.oneOf(["#8d877d", "#76716a", "#a09a8d", "#615d58"]);
        return element("path", {
          d: lump(luck, at, n === 0 ? 17 : luck.between(6, 14), 5),
          fill,
          stroke: "#26231f",
        });
      })
      .join(""),
  ),
  barricade: each(({ x, y }, luck) =>
    [-20, 0, 20]
      .map((shift) => {
        const transform = `rotate(${luck.between(-16, 16)} ${Math.round(x)} ${y})`;
        const plank = { x: x - 40, y: y + shift - 7, width: 80, height: 14, rx: 2, transform };
        return element("rect", { ...plank, fill: luck.oneOf(["#7d5a36", "#684a2c"]), stroke: "#21160c" });
      })
      .join(""),
  ),
  wall: (cells) =>
    element(
      "g",
      { filter: "url(#shadow)" },
      element("path", { d: hexes(cells), stroke: "#141112", "stroke-width": 7 }),
      element("path", { d: hexes(cells), fill: "url(#masonry)" }),
    ),
  pillar: each((cell) =>
    [
      element("path", { d: hexes([cell], 0.78), fill: "#4a4644", stroke: "#1b1919", "stroke-width": 2 }),
      disc(cell, 32, {
        fill: "url(#stone)",
        stroke: "#2b2827",
        "stroke-width": 5,
        "stroke-dasharray": "3 7",
      }),
      disc(cell, 21, { fill: "url(#stone)", stroke: "#57524d", "stroke-width": 2 }),
    ].join(""),
  ),
  forest: trees(3, ["#2c4528", "#3f5f33", "#5b7d42"]),
  denseForest: trees(5, ["#172a1c", "#234026", "#355633"]),
  smoke: (cells) => element("path", { d: hexes(cells), fill: "#b9b5ae", opacity: 0.7, filter: "url(#soft)" }),
};

function emblem(icon: string, colour: string): Painter {
  const glyph = drawGlyph(icon)?.replaceAll("#e9e0cc", colour) ?? "";
  return each(
    (cell) =>
      [
        disc(cell, 62, { fill: colour, opacity: 0.3, filter: "url(#soft)" }),
        element("path", { d: hexes([cell], 0.86), fill: "#2a2628", stroke: colour, "stroke-width": 3 }),
        element(
          "g",
          { transform: `translate(${Math.round(cell.x) - 31} ${cell.y - 31}) scale(.121)` },
          glyph,
        ),
      ].join(""),
    "none",
  );
}

const crystals: Painter = (cells, luck) =>
  element("path", { d: hexes(cells, 1.2), fill: "#b266ff", opacity: 0.55, filter: "url(#soft)" }) +
  element("path", { d: hexes(cells, 0.95), fill: "#3b2657", stroke: "#c99bff", "stroke-width": 2 }) +
  each((cell) =>
    scatter(luck, cell, 6, 28, 44)
      .map((tip) => {
        const heading = (Math.atan2(tip.y - cell.y, tip.x - cell.x) * 180) / Math.PI;
        const facet = (side: number, fill: string): string =>
          element("path", { d: polygon([cell, toward(cell, heading + side, 24), tip]), fill });
        return facet(-22, "#d9b8ff") + facet(22, "#8a4fd1");
      })
      .join(""),
  )(cells, luck);

export const LANDMARK_PAINTERS: Record<string, Painter> = {
  shrine: emblem("candle-light", "#e8c572"),
  cathedral: emblem("church", "#fff0c2"),
  reactor: emblem("power-generator", "#6fe3cf"),
  exit: emblem("exit-door", "#a8dd7c"),
  altar: emblem("crown-of-thorns", "#e0564f"),
  spire: crystals,
};
