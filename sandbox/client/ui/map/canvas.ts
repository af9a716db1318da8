import { asData, asText } from "../../../common/objects";
import { CONST, game, guarded, Hooks, type Grid, type Scene } from "../../core";
import { h, svg, type Point } from "../dom";
import { board, sceneElement, viewport } from "./board";
import { cssColour } from "./graphics";
import { drawScenery, dropHighlights, gridLayer, scenery } from "./scenery";
import { Token } from "./token";
import { tokens } from "./token-layer";
import { pixels, type Rectangle } from "./viewport";

interface ScrollOptions {
  duration?: number;
  distance?: number;
  direction?: number;
  fontSize?: number;
  fill?: number | string;
}

const enabled = new URLSearchParams(location.search).get("canvas") !== "off";
const notice = h("p", { class: "hint" }, enabled ? "No scene is active." : "The canvas is switched off.");
board.append(notice);
let drawn: Scene | null = null;

/** Every text that has floated over the map, for tests. */
export const floated: string[] = [];

async function createScrollingText(
  { x, y }: Point,
  text: string,
  options: ScrollOptions = {},
): Promise<void> {
  const { duration = 2000, distance = 80, direction, fontSize = 28, fill = 0xffffff } = options;
  floated.push(text);
  const element = sceneElement.appendChild(
    h("span", { class: "scrolling-text", "aria-hidden": "true" }, text),
  );
  Object.assign(element.style, {
    left: `${x}px`,
    top: `${y}px`,
    fontSize: `${fontSize}px`,
    color: cssColour(fill),
  });
  const rise = direction === CONST.TEXT_ANCHOR_POINTS.BOTTOM ? distance : -distance;
  const frames = { transform: ["none", `translateY(${rise}px)`], opacity: [1, 1, 1, 0] };
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  await element.animate(isStill ? null : frames, duration).finished;
  element.remove();
}

const layers = {
  tokens: guarded("canvas.tokens", tokens),
  interface: guarded("canvas.interface", {
    createScrollingText,
    grid: guarded("canvas.interface.grid", gridLayer),
  }),
};

export const canvas = {
  get ready(): boolean {
    return drawn !== null;
  },
  get scene(): Scene | null {
    return drawn;
  },
  get grid(): Grid | null {
    return drawn?.grid ?? null;
  },
  get tokens(): typeof tokens | undefined {
    return enabled ? layers.tokens : undefined;
  },
  get interface(): typeof layers.interface | undefined {
    return enabled ? layers.interface : undefined;
  },
};

function gridLines(scene: Scene, area: Rectangle): SVGElement {
  const { grid } = scene;
  const first = grid.getOffset(area);
  const last = grid.getOffset({ x: area.x + area.width, y: area.y + area.height });
  let d = "";
  for (let i = first.i - 1; i <= last.i + 1; i++) {
    for (let j = first.j - 1; j <= last.j + 1; j++) {
      d += `M${grid
        .getVertices({ i, j })
        .map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`)
        .join("L")}z`;
    }
  }
  const { color, alpha } = asData(scene._source.grid);
  const path = svg("path", {
    d,
    stroke: asText(color) || "#000",
    "stroke-opacity": Number(alpha ?? 0.2),
    "stroke-width": 2,
  });
  return svg(
    "svg",
    {
      class: "scene-grid",
      viewBox: `${area.x} ${area.y} ${area.width} ${area.height}`,
      "aria-hidden": "true",
    },
    path,
  );
}

/** Draws the viewed scene afresh, or clears the map if there is none. */
export function drawScene(): void {
  const scene = enabled ? game.scenes.viewed : undefined;
  for (const token of tokens.placeables) token.destroy();
  sceneElement.replaceChildren();
  dropHighlights();
  drawn = null;
  notice.hidden = scene !== undefined;
  if (!scene) return;

  const { width, height, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const area = { x: sceneX, y: sceneY, width: sceneWidth, height: sceneHeight };
  const ground = h("div", { class: "scene-ground" }, !scene.grid.isGridless && gridLines(scene, area));
  const src = scene._picture;
  Object.assign(ground.style, pixels(area), src && { backgroundImage: `url(${JSON.stringify(src)})` });
  Object.assign(sceneElement.style, pixels({ x: 0, y: 0, width, height }), {
    fontSize: `${scene.grid.size / 6}px`,
  });
  drawScenery(scene);
  sceneElement.append(ground, scenery);
  const { x, y, scale } = scene.initial;
  if (x === null || y === null || scale === null) viewport.fit(area);
  else viewport.centreOn({ x, y }, scale);
  drawn = scene;
  for (const document of scene.tokens) new Token(document).draw();
  Hooks.callAll("canvasReady", canvas);
}
