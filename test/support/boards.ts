import { hexAtOffset, type Layout } from "../../src/rules/core/hex";
import { boundsOf, type Board, type Bounds, type Patch } from "../../src/rules/penance/board/board";

export function newBoard(id: string, bounds: Bounds, patches: Patch[] = []): Board {
  return { kind: "board", id, bounds, fences: {}, patches };
}

export function rectangle(layout: Layout, width: number, height: number): Bounds {
  return boundsOf(
    Array.from({ length: width * height }, (_, n) => hexAtOffset(layout, Math.floor(n / width), n % width)),
  );
}
