import { game, type Point, type RegionDocument, type Scene, type WallDocument } from "../../core";
import { svg } from "../dom";
import { cssColour } from "./graphics";

interface Highlight extends Point {
  color?: number | string;
  border?: number | string | null;
  alpha?: number;
}

interface Layer {
  element: SVGElement;
  positions: Set<string>;
}

const [GAMEMASTER, ALWAYS] = [1, 2];

const drawings = svg("g");
const highlights = svg("g");
const layers = new Map<string, Layer>();

/** Regions, walls and highlights, which lie between the picture and the tokens. */
export const scenery = svg("svg", { class: "scene-scenery", "aria-hidden": "true" }, drawings, highlights);

const pointsOf = (points: Point[]): string =>
  points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

/** The sandbox has no Regions layer, so one that shows only there is never drawn. Holes are not cut. */
function drawRegion(region: RegionDocument): SVGElement[] {
  if (region.visibility !== ALWAYS && !(region.visibility === GAMEMASTER && game.user.isGM)) return [];
  const shapes = region._outlines.filter(({ hole }) => !hole);
  const polygons = shapes.map(({ points }) => svg("polygon", { points: pointsOf(points) }));
  return [svg("g", { class: "region", fill: region.color, "data-name": region.name }, ...polygons)];
}

/** Foundry shows walls to a GM on their own layer. */
function drawWall({ c: [x1, y1, x2, y2] }: WallDocument): SVGElement {
  return svg("line", { class: "wall", x1, y1, x2, y2 });
}

export function drawScenery(scene: Scene): void {
  const walls = game.user.isGM ? scene.walls.map(drawWall) : [];
  drawings.replaceChildren(...scene.regions.contents.flatMap(drawRegion), ...walls);
}

/** `canvas.interface.grid`. */
export const gridLayer = {
  addHighlightLayer(name: string): Layer {
    const layer = layers.get(name) ?? {
      element: highlights.appendChild(svg("g", { "data-highlight": name })),
      positions: new Set(),
    };
    layers.set(name, layer);
    return layer;
  },

  clearHighlightLayer(name: string): void {
    layers.get(name)?.element.replaceChildren();
    layers.get(name)?.positions.clear();
  },

  /** Takes a space's top left corner. A space is drawn once, and nothing is without its layer. */
  highlightPosition(name: string, { x, y, color = 0x33bbff, border = null, alpha = 0.25 }: Highlight): void {
    const [layer, grid] = [layers.get(name), game.scenes.viewed?.grid];
    if (!layer || !grid || layer.positions.has(`${x},${y}`)) return;
    layer.positions.add(`${x},${y}`);
    const centre = { x: x + grid.sizeX / 2, y: y + grid.sizeY / 2 };
    const { i, j } = grid.getOffset(centre);
    layer.element.append(
      svg("polygon", {
        points: pointsOf(grid.getVertices(centre)),
        "data-offset": `${i},${j}`,
        fill: cssColour(color),
        "fill-opacity": alpha,
        ...(border !== null && {
          stroke: cssColour(border),
          "stroke-width": 2,
          "stroke-opacity": alpha * 1.5,
        }),
      }),
    );
  },
};

/** Highlights do not outlast a redraw of the canvas. */
export function dropHighlights(): void {
  layers.clear();
  highlights.replaceChildren();
}
