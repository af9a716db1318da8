import type { Recipe } from "./card";

export const FORMAT = "penance-deck";
export const VERSION = 1;

export function writeDeckFile(name: string, { faction, core, tactics, equipment, counts }: Recipe): string {
  const recipe = { faction, core, tactics, equipment, ...(counts?.length && { counts }) };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, name, ...recipe }, null, 2)}\n`;
}
