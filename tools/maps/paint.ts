import { LEVELS } from "../../src/rules/penance/board/terrain";
import { Luck } from "../simulate/luck";
import { LANDMARK_PAINTERS, TERRAIN_PAINTERS } from "./features";
import { disc, element, hexes, lump, scatter, type Cell } from "./shapes";

export const THEMES = {
  meadow: { ground: "#4d5538", blots: ["#65703f", "#3a4430", "#6b6446"], paved: false },
  moor: { ground: "#4b4a3d", blots: ["#556040", "#35332e", "#6d6753"], paved: false },
  ash: { ground: "#47424a", blots: ["#5d5560", "#2c2830", "#55466b"], paved: false },
  sand: { ground: "#7a6a4d", blots: ["#94825c", "#5d5039", "#7d5a3c"], paved: false },
  abbey: { ground: "#574d4c", blots: ["#1c1414", "#6b2424", "#8a7a66"], paved: true },
  works: { ground: "#465055", blots: ["#161c20", "#6b4a2c", "#58747a"], paved: true },
};
export type Theme = keyof typeof THEMES;

export interface MapDrawing {
  title: string;
  width: number;
  height: number;
  theme: Theme;
  cells: Cell[];
}

export const BEYOND_THE_MAP = "#131014";

/** Of the picture to the scene, so that it stays sharp when zoomed in. */
const DETAIL = 1.5;

/** A picture of a map's terrain, the same each time. */
export function paintMap({ title, width, height, theme, cells }: MapDrawing): string {
  const luck = new Luck(cells.length);
  const whole = { width, height };
  const features = [
    ...Object.entries(TERRAIN_PAINTERS).map(([name, paint]) => ({
      paint,
      own: cells.filter(({ terrain, landmark }) => terrain === name && (!landmark || name === "road")),
    })),
    ...Object.entries(LANDMARK_PAINTERS).map(([name, paint]) => ({
      paint,
      own: cells.filter(({ landmark }) => landmark === name),
    })),
  ];
  const size = { width: Math.round(width * DETAIL), height: Math.round(height * DETAIL) };
  return element(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", ...size, viewBox: `0 0 ${width} ${height}` },
    element("title", {}, title),
    element(
      "defs",
      {},
      DEFINITIONS,
      element("clipPath", { id: "field" }, element("path", { d: hexes(cells) })),
    ),
    element("rect", { ...whole, fill: BEYOND_THE_MAP }),
    element("path", { d: hexes(cells), stroke: "#2e2829", "stroke-width": 12, "stroke-linejoin": "round" }),
    element(
      "g",
      { "clip-path": "url(#field)" },
      element("rect", { ...whole, fill: THEMES[theme].ground }),
      THEMES[theme].paved ? element("rect", { ...whole, fill: "url(#paving)" }) : "",
      weathering(cells, theme, luck),
      heights(cells),
      ...features.flatMap(({ paint, own }) => (own.length > 0 ? paint(own, luck) : [])),
      element("rect", { ...whole, filter: "url(#grain)" }),
      element("rect", { ...whole, fill: "url(#dusk)" }),
    ),
  );
}

/** Stains, pebbles, and tufts or cracks, so that open ground is not flat. */
function weathering(cells: Cell[], theme: Theme, luck: Luck): string {
  const { blots, paved } = THEMES[theme];
  const stains = cells
    .filter(() => luck.between(0, 2) === 0)
    .map((cell) => disc(cell, luck.between(30, 90), { fill: luck.oneOf(blots) }));
  const spots = (): { x: number; y: number }[] => cells.flatMap((cell) => scatter(luck, cell, 1, 5, 45));
  const mark = (): string =>
    paved ? `l${luck.between(-9, 9)} 8 ${luck.between(-9, 9)} 6` : "l-4 -8m4 8l1 -10m-1 10l6 -7";
  const marks = spots().map(({ x, y }) => `M${Math.round(x)} ${Math.round(y)}${mark()}`);
  const pebbles = spots().map((spot) => lump(luck, spot, luck.between(1, 4), 4));
  return [
    element("g", { filter: "url(#haze)", opacity: paved ? 0.4 : 0.75 }, ...stains),
    element("path", {
      d: marks.join(""),
      fill: "none",
      stroke: "#14160e",
      "stroke-width": 1.4,
      opacity: 0.4,
    }),
    element("path", { d: pebbles.join(""), fill: "#b5ad9a", opacity: 0.35 }),
  ].join("");
}

/** Each level is a paler shelf that casts a shadow, and each pit a darker one. */
function heights(cells: Cell[]): string {
  const shelves = Array.from({ length: LEVELS.max }, (_, below) => {
    const [raised, sunk] = [1, -1].map((sign) => hexes(cells.filter(({ level }) => level * sign > below)));
    const rim = { d: raised ?? "", stroke: "#2a2622", "stroke-width": 7, "stroke-linejoin": "round" };
    const top = element("path", { d: raised ?? "", fill: below === 0 ? "#7d7666" : "#a19985" });
    return [
      sunk ? element("path", { d: sunk, fill: "#070509", opacity: 0.5, filter: "url(#rough)" }) : "",
      raised ? element("g", { filter: "url(#cliff)" }, element("path", rim), top) : "",
      raised ? element("path", { d: raised, fill: "url(#paving)", opacity: 0.45 }) : "",
    ];
  });
  return shelves.flat().join("");
}

const DEFINITIONS = `
<filter id="rough"><feTurbulence type="fractalNoise" baseFrequency=".025" numOctaves="2" seed="3"/><feDisplacementMap in="SourceGraphic" scale="26" xChannelSelector="R" yChannelSelector="G"/></filter>
<filter id="soft" x="-40%" y="-40%" width="180%" height="180%"><feGaussianBlur stdDeviation="13"/></filter>
<filter id="haze"><feGaussianBlur stdDeviation="30"/></filter>
<filter id="shadow" x="-25%" y="-25%" width="150%" height="150%"><feDropShadow dx="5" dy="6" stdDeviation="4" flood-opacity=".6"/></filter>
<filter id="cliff" x="-25%" y="-25%" width="150%" height="150%"><feDropShadow dx="9" dy="12" stdDeviation="7" flood-opacity=".7"/></filter>
<filter id="grain" x="0" y="0" width="1" height="1"><feTurbulence type="fractalNoise" baseFrequency=".16" numOctaves="2"/><feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 .55 0 0 0 -.17"/></filter>
<radialGradient id="stone" cx=".35" cy=".3" r=".8"><stop stop-color="#c4bdb0"/><stop offset="1" stop-color="#5d5958"/></radialGradient>
<radialGradient id="dusk" r=".75"><stop offset=".5" stop-color="#0a070d" stop-opacity="0"/><stop offset="1" stop-color="#0a070d" stop-opacity=".6"/></radialGradient>
<pattern id="paving" width="150" height="72" patternUnits="userSpaceOnUse"><path d="M0 1H60V35H0ZM92 37H150V71H92Z" fill="#fff" opacity=".05"/><path d="M104 1H150V35H104ZM28 37H92V71H28Z" opacity=".08"/><path d="M0 1H150M0 36H150M1 0V36M60 0V36M104 0V36M28 36V72M92 36V72" stroke="#120f10" stroke-width="2" opacity=".45"/></pattern>
<pattern id="masonry" width="64" height="40" patternUnits="userSpaceOnUse"><rect width="64" height="40" fill="#171415"/><path d="M1 1H39V19H1ZM19 21H51V39H19Z" fill="#37312f"/><path d="M41 1H63V19H41ZM0 21H17V39H0ZM53 21H64V39H53Z" fill="#2b2625"/></pattern>
`;
