export interface Tile {
  value: string;
  name: string;
  img?: string | null;
  /** Shown while it is chosen. */
  about?: string;
}

/** For the `tiles` partial. */
export interface TileChoice {
  field: string;
  legend: string;
  tiles: (Tile & { chosen: boolean })[];
  about?: string;
}

export function tileChoice(
  field: string,
  legend: string,
  tiles: readonly Tile[],
  chosen: string,
): TileChoice {
  return {
    field,
    legend,
    tiles: tiles.map((tile) => ({ ...tile, chosen: tile.value === chosen })),
    about: tiles.find(({ value }) => value === chosen)?.about,
  };
}
