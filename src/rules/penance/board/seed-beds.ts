import { hexOf, hexOrder, keyOf, type Hex, type HexKey } from "../../core/hex";
import { COUNTER_LIMITS } from "../cards/words";
import { isSeedBed, type Board, type Patch } from "./board";

// Thornvine seeds lie in beds: one patch for all the hexes that hold the same number.

export function seedsOn({ patches }: Board): Map<HexKey, number> {
  return new Map(
    patches.filter(isSeedBed).flatMap(({ hexes, seeds = 0 }) => hexes.map((key) => [key, seeds])),
  );
}

export function seedsAt(board: Board, hex: Hex): number {
  return seedsOn(board).get(keyOf(hex)) ?? 0;
}

/** Adds seeds to each of these hexes, or takes some away, as far as a hex can hold them. */
export function shiftSeeds(board: Board, hexes: readonly Hex[], by: number): void {
  const counts = seedsOn(board);
  for (const key of hexes.map(keyOf))
    counts.set(key, Math.min(COUNTER_LIMITS.seeds, (counts.get(key) ?? 0) + by));
  const beds = Array.from({ length: COUNTER_LIMITS.seeds }, (_, index): Patch => {
    const seeds = index + 1;
    const held = [...counts].flatMap(([key, count]) => (count === seeds ? hexOf(key) : []));
    return { id: `thornvineSeeds0${seeds}`, hexes: held.sort(hexOrder).map(keyOf), seeds };
  }).filter((bed) => bed.hexes.length > 0);

  // A bed that stays keeps its place in the list, so that the change is recorded bed by bed.
  const kept = board.patches.flatMap((patch) =>
    isSeedBed(patch) ? (beds.find(({ id }) => id === patch.id) ?? []) : patch,
  );
  board.patches = [...kept, ...beds.filter((bed) => !kept.includes(bed))];
}
