import { HexGrid, type Point } from "../../../platform/hexes";
import { covers, onSceneryChange, sceneryOf, wallsOf } from "../../../platform/regions";
import type { Behavior, Region } from "../../../platform/regions";
import { same } from "../../../rules/core/changes";
import { edgeOf, hexOrder, keyOf, neighbours, type Hex, type HexKey } from "../../../rules/core/hex";
import {
  boundsOf,
  type Board,
  type Bounds,
  type Fence,
  type Patch,
} from "../../../rules/penance/board/board";
import { patchFrom, TERRAIN_BEHAVIOR } from "./terrain-region";
import { inLayers, layersOf } from "./layers";

type AnyScene = Scene.Implementation;

/** What has been worked out for a scene. Each part is dropped when a document that it comes from changes. */
interface Survey {
  bounds?: Bounds;
  fences?: Board["fences"];
  patches?: Patch[];
  layers?: unknown[];
  hexes: Map<string, HexKey[]>;
}

const surveys = new WeakMap<AnyScene, Survey>();

/** From `init`, so that a board is up to date before any other hook reads it. */
export function watchBoards(): void {
  onSceneryChange((change) => {
    const survey = change.scene && surveys.get(change.scene);
    if (!change.scene || !survey) return;
    if (change.of === "scene") surveys.delete(change.scene);
    else if (change.of === "walls") delete survey.fences;
    else delete survey.patches;
    if (change.of === "region") survey.hexes.delete(change.region.id);
  });
}

/** A scene's ground, or null unless it has hexes. It reads documents only, so the scene need not be in view. */
export function boardOf(scene: AnyScene | null | undefined): Board | null {
  const grid = HexGrid.of(scene);
  if (!scene || !grid) return null;
  const survey: Survey = surveys.get(scene) ?? { hexes: new Map() };
  surveys.set(scene, survey);
  const layers = layersOf(scene);
  if (!same(layers, survey.layers)) delete survey.patches;
  survey.layers = [...layers];
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  return {
    kind: "board",
    id: scene.uuid,
    bounds: (survey.bounds ??= boundsOf(grid.hexesIn({ x, y, width, height }))),
    fences: (survey.fences ??= fencesOn(scene, grid)),
    patches: (survey.patches ??= inLayers(patchesOn(scene, grid, survey.hexes), layers)),
  };
}

/** The behaviour that makes a region terrain: its first, if it has several. */
export function terrainBehaviorOf({ behaviors }: Region): Behavior | undefined {
  return behaviors.contents.find(({ type, disabled }) => type === TERRAIN_BEHAVIOR && !disabled);
}

function patchesOn(scene: AnyScene, grid: HexGrid, known: Map<string, HexKey[]>): Patch[] {
  return sceneryOf(scene).regions.contents.flatMap((region) => {
    const behavior = terrainBehaviorOf(region);
    if (!behavior) return [];
    const hexes = known.get(region.id) ?? hexesUnder(region, grid);
    known.set(region.id, hexes);
    return patchFrom(region.id, hexes, behavior.system);
  });
}

/** A region has the hexes whose centres it covers. */
function hexesUnder(region: Region, grid: HexGrid): HexKey[] {
  const covered = grid.hexesIn(region.bounds).filter((hex) => covers(region, grid.centre(hex)));
  return covered.sort(hexOrder).map(keyOf);
}

const SIGHT_ORDER: readonly Fence["sight"][] = ["blocked", "limited", "open"];

/** A wall lies along each edge whose two hexes' centres it separates. */
function fencesOn(scene: AnyScene, grid: HexGrid): Record<string, Fence> {
  // Off centre by a hair, so that a wall through a hex's very centre has the hex on one side of it.
  const middle = (hex: Hex): Point => {
    const { x, y } = grid.centre(hex);
    return { x: x + 0.013, y: y + 0.029 };
  };
  const fences: Record<string, Fence> = {};
  for (const wall of wallsOf(scene)) {
    for (const hex of hexesAlong(grid, wall.from, wall.to)) {
      for (const other of neighbours(hex)) {
        if (!foundry.utils.lineSegmentIntersects(middle(hex), middle(other), wall.from, wall.to)) continue;
        const known = fences[edgeOf(hex, other)] ?? wall;
        const sight = SIGHT_ORDER.find((kind) => kind === wall.sight || kind === known.sight) ?? "open";
        fences[edgeOf(hex, other)] = { move: wall.move || known.move, sight };
      }
    }
  }
  return fences;
}

const SAMPLES_A_HEX = 4;

function hexesAlong(grid: HexGrid, from: Point, to: Point): Hex[] {
  const steps = Math.max(
    1,
    Math.ceil((Math.hypot(to.x - from.x, to.y - from.y) / grid.size) * SAMPLES_A_HEX),
  );
  const hexes = Array.from({ length: steps + 1 }, (_, n) =>
    grid.hexAt({ x: from.x + ((to.x - from.x) * n) / steps, y: from.y + ((to.y - from.y) * n) / steps }),
  );
  return [...new Map(hexes.map((hex) => [keyOf(hex), hex])).values()];
}
