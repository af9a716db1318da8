import { createRequire } from "node:module";

interface IconSet {
  icons: Record<string, { body: string }>;
  aliases?: Record<string, { parent: string }>;
}

const { icons, aliases } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as IconSet;

/** The shapes of one of game-icons.net's icons, bone-white, 512 units square. Undefined for an unknown name. */
export function drawGlyph(name: string): string | undefined {
  return icons[aliases?.[name]?.parent ?? name]?.body.replaceAll("currentColor", "#e9e0cc");
}

/** The same on a dark tile, as a whole file. */
export function drawIcon(name: string): string | undefined {
  const glyph = drawGlyph(name);
  if (!glyph) return undefined;
  // PIXI needs the width and height to make a texture of an SVG.
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">`,
    `<rect x="6" y="6" width="500" height="500" rx="60" fill="#1d1a1c" stroke="#4d4440" stroke-width="12"/>`,
    `<g transform="translate(51.2 51.2) scale(.8)">${glyph}</g>`,
    `</svg>\n`,
  ].join("");
}
