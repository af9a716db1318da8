import type { Point } from "./hexes";

export interface Tint {
  color: number;
  alpha: number;
  border?: number;
}

/** Replaces all that one of the grid's highlight layers shows, on this device. Each place is a hex's top left corner. */
export function highlight(name: string, places: readonly (Point & Tint)[]): void {
  const layer = canvas.ready ? canvas.interface?.grid : undefined;
  if (!layer) return;
  // A layer that is there already is kept, and one that a redraw has lost is made again.
  layer.addHighlightLayer(name);
  layer.clearHighlightLayer(name);
  for (const place of places) layer.highlightPosition(name, place);
}
