import { documentAt } from "../../platform/documents";
import { HexGrid, type Point } from "../../platform/hexes";
import { sceneryOf } from "../../platform/regions";
import { plural, t } from "../../platform/text";
import { changed, same, type Change } from "../../rules/core/changes";
import { hexOf } from "../../rules/core/hex";
import type { Patch } from "../../rules/penance/board/board";
import { boardOf, terrainBehaviorOf } from "../penance/board/board";
import { layersFlag } from "../penance/board/layers";
import { regionFrom, shapesFrom, storedFrom } from "../penance/board/terrain-region";
import { flaggedStamp, stampFlag } from "./stamps";
import type { Store } from "./store";

function sceneAt(uuid: string): Scene.Implementation | null {
  const found = documentAt(uuid);
  return found instanceof Scene ? found : null;
}

/** A scene's terrain, each patch of which is a Region. */
export const SCENE_STORE: Store = {
  holds: (uuid) => /^Scene\.\w+$/.test(uuid),
  mayWrite: (uuid, user) => sceneAt(uuid)?.testUserPermission(user, "OWNER") ?? true,
  canStore: ({ actor, field }) => sceneAt(actor) !== null && field === "patches",

  stamp(uuid) {
    const scene = sceneAt(uuid);
    return scene && flaggedStamp(scene);
  },

  /** Regions are set outright, so they are safe to repeat. */
  nextWrite(uuid, changes, actionId) {
    const scene = sceneAt(uuid);
    if (!scene) return null;
    const make = async (options: object): Promise<void> => {
      const present = boardOf(scene)?.patches ?? [];
      const wanted = patchesAfter(present, changes);
      await layPatches(scene, present, wanted, options);
      if (!same(idsOf(boardOf(scene)?.patches ?? []), idsOf(wanted)))
        await sceneryOf(scene).update(layersFlag(wanted), { ...options });
      await sceneryOf(scene).update(stampFlag(actionId, scene), { ...options });
    };
    return { kind: "changeMap", make };
  },
};

function idsOf(patches: readonly Patch[]): string[] {
  return patches.map(({ id }) => id);
}

/** An earlier try may have made a region already, but not in its place. */
function patchesAfter(present: readonly Patch[], changes: readonly Change[]): Patch[] {
  const added = changes.flatMap((change) => (change.kind === "entry" && !change.before ? change.id : []));
  const older = present.filter(({ id }) => !added.includes(id));
  return changes.reduce<unknown>(changed, older) as Patch[];
}

async function layPatches(
  scene: Scene.Implementation,
  present: readonly Patch[],
  wanted: readonly Patch[],
  options: object,
): Promise<void> {
  const scenery = sceneryOf(scene);
  const grid = HexGrid.of(scene);
  if (!grid) return;
  const outlines = ({ hexes }: Patch): Point[][] => hexes.map((key) => grid.outline(hexOf(key)));

  const made = wanted
    .filter(({ id }) => !scenery.regions.get(id))
    .map((patch) => regionFrom(patch, patchName(patch), outlines(patch)));
  if (made.length > 0) await scenery.createEmbeddedDocuments("Region", made, { ...options, keepId: true });

  const gone: string[] = [];
  for (const was of present) {
    const is = wanted.find(({ id }) => id === was.id);
    const region = scenery.regions.get(was.id);
    if (!is) gone.push(was.id);
    if (!is || !region) continue;
    if (!same(was.hexes, is.hexes)) await region.update({ shapes: shapesFrom(outlines(is)) }, { ...options });
    if (!same(storedFrom(was), storedFrom(is)))
      await terrainBehaviorOf(region)?.update({ system: storedFrom(is) }, { ...options });
  }
  if (gone.length > 0) await scenery.deleteEmbeddedDocuments("Region", gone, { ...options });
}

export function patchName({ terrain, level, site, seeds }: Partial<Patch>): string {
  if (seeds) return plural("CardText.unit.seeds", seeds);
  const name = site ?? t(`Terrain.${terrain ?? "clear"}`);
  return level ? t("Board.atLevel", { name, level }) : name;
}
