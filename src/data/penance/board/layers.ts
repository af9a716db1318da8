import { flagged, ownFlag } from "../../../platform/combat";
import type { Data } from "../../../platform/documents";
import type { Patch } from "../../../rules/penance/board/board";

// A newer region lies over an older one. One that an undo has made again is the newest, so the scene notes its place.

/** The ids of patches from the lowest up, as they lay when an undo last put one beneath another. */
export function layersOf(scene: Scene.Implementation): unknown[] {
  const layers = ownFlag(scene, "layers");
  return Array.isArray(layers) ? layers : [];
}

export function layersFlag(patches: readonly Patch[]): Data {
  return flagged({ layers: patches.map(({ id }) => id) });
}

/** Those that are listed change places among themselves, and the rest stay where they are. */
export function inLayers(patches: readonly Patch[], layers: readonly unknown[]): Patch[] {
  const isListed = ({ id }: Patch): boolean => layers.includes(id);
  const listed = patches.filter(isListed).sort((a, b) => layers.indexOf(a.id) - layers.indexOf(b.id));
  return patches.map((patch) => (isListed(patch) ? (listed.shift() ?? patch) : patch));
}
