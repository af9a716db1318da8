/* eslint-disable no-restricted-syntax -- the only `import()`s in the system */
import { addPart } from "../data/parts";

/** Whatever only these files reach is left out of the core's script. */
export function registerParts(): void {
  addPart("cards", () => import("./cards"));
  addPart("units", () => import("./units"));
  addPart("campaign", () => import("./campaign"));
  addPart("heroes", () => import("./heroes"));
}
