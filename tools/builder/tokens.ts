import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { CASKET_CLASSES } from "../../src/rules/penance/combat/casket-tables";
import { FACTIONS } from "../../src/rules/penance/pilot/pilot-tables";
import { drawGlyph } from "./icons";

/** The colours that the drawings in assets/tokens are painted in, and that a livery replaces. */
const PLAIN = { paint: "#8c5a3c", trim: "#e9d8a6" };

const LIVERIES = new Map(
  Object.entries({
    church: { paint: "#a32a2e", trim: "#f3dc96" },
    dwarves: { paint: "#35679c", trim: "#f0b354" },
    ossuarium: { paint: "#cfc7b0", trim: "#5fbfae" },
    elves: { paint: "#3f8248", trim: "#e4efb4" },
    wyrd: { paint: "#a8438f", trim: "#aef0e6" },
    nomads: { paint: "#b99a55", trim: "#f6efdc" },
    exchange: { paint: "#1f7c80", trim: "#ffd95a" },
    crucible: { paint: "#33302f", trim: "#ff7a2e" },
    vestige: { paint: "#5e2238", trim: "#f0b9b0" },
    emergent: { paint: "#8fa52a", trim: "#f4ffc2" },
    raider: { paint: "#b5601c", trim: "#ddd5c4" },
    void: { paint: "#5a2f8a", trim: "#d9b8ff" },
    plain: PLAIN,
  }),
);

/** A round token for a unit that is not a casket, with the same ring and the same mark at its front. */
function drawUnit(iconName: string): string | undefined {
  const glyph = drawGlyph(iconName);
  if (!glyph) return undefined;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400" viewBox="-100 -100 200 200">`,
    `<circle r="78" fill="#1d1a1c" stroke="#0c0a0b" stroke-width="12"/>`,
    `<circle r="77" fill="none" stroke="${PLAIN.paint}" stroke-width="7"/>`,
    `<g transform="scale(.21) translate(-256 -256)">${glyph}</g>`,
    `<path d="M-17 68 0 73 17 68 0 90Z" fill="${PLAIN.trim}" stroke="#0c0a0b" stroke-width="2.5"/>`,
    `</svg>\n`,
  ].join("");
}

/**
 * The token called `<subject>-<livery>`, such as `warden-church`, or undefined if there can be none. The
 * subject is one of the drawings in `folder`, or else the name of an icon.
 */
export function drawToken(name: string, folder: string): string | undefined {
  const [, subject = "", liveryName = ""] = /^(.+)-(\w+)$/.exec(name) ?? [];
  const livery = LIVERIES.get(liveryName);
  if (!livery) return undefined;
  const file = path.join(folder, `${subject}.svg`);
  const drawing = existsSync(file) ? readFileSync(file, "utf8") : drawUnit(subject);
  return drawing?.replaceAll(PLAIN.paint, livery.paint).replaceAll(PLAIN.trim, livery.trim);
}

/** The tokens that the system chooses among as it runs, which no file names in full. */
export const CREW_TOKENS = CASKET_CLASSES.flatMap((casketClass) =>
  FACTIONS.map((faction) => `systems/penance/assets/tokens/${casketClass}-${faction}.svg`),
);
