import { neighbours, type Hex } from "../../core/hex";
import { groundAt, isBare, type Board } from "./board";
import type { Terrain } from "./terrain";

/** The terrain of a unit's hex, and of the six around it. */
export interface Footing {
  under: Terrain;
  beside: Terrain[];
}

/** A bare board says nothing, as its terrain may be only in its picture. */
export function footingOn(board: Board, hex: Hex): Footing | undefined {
  if (isBare(board)) return undefined;
  const terrainAt = (one: Hex): Terrain => groundAt(board, one).terrain;
  return { under: terrainAt(hex), beside: neighbours(hex).map(terrainAt) };
}
