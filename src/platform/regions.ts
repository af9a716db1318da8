import type { StoredTerrain } from "../data/penance/board/terrain-region";
import type { Fence } from "../rules/penance/board/board";
import type { Data } from "./documents";
import type { Point, Rectangle } from "./hexes";

/** What is used of a Scene Region (types: client/documents/region). */
export interface Region {
  readonly id: string;
  readonly parent: Scene.Implementation | null;
  readonly bounds: Rectangle;
  readonly elevation: { bottom: number | null; top: number | null };
  readonly behaviors: { contents: Behavior[] };
  testPoint(point: Point & { elevation: number }): boolean;
  update(changes: Data, options: object): Promise<unknown>;
}

export interface Behavior {
  readonly type: string;
  readonly disabled: boolean;
  /** As our own type of behaviour has it, so look at `type` first. */
  readonly system: StoredTerrain;
  readonly parent: Region | null;
  update(changes: Data, options: object): Promise<unknown>;
}

interface Wall {
  readonly parent: Scene.Implementation | null;
  readonly c: [number, number, number, number];
  readonly move: number;
  readonly sight: number;
  readonly door: number;
  readonly ds: number;
}

interface Scenery {
  regions: { contents: Region[]; get(id: string): Region | undefined };
  walls: { contents: Wall[] };
  createEmbeddedDocuments(name: "Region", data: Data[], options: object): Promise<unknown>;
  deleteEmbeddedDocuments(name: "Region", ids: string[], options: object): Promise<unknown>;
  update(changes: Data, options: object): Promise<unknown>;
}

export function sceneryOf(scene: Scene.Implementation): Scenery {
  return scene as unknown as Scenery;
}

/** Whether a region covers a point, at whatever height it lies. Its top is avoided, which v14 can leave out. */
export function covers(region: Region, point: Point): boolean {
  const { bottom, top } = region.elevation;
  const elevation = Math.max(bottom ?? -Infinity, Math.min(0, (top ?? Infinity) - 1));
  return region.testPoint({ ...point, elevation });
}

// By number, as v14 has renamed the constants (#13441).
const SENSE = { none: 0, limited: 10, normal: 20 };
const SIGHT: Partial<Record<number, Fence["sight"]>> = {
  [SENSE.normal]: "blocked",
  [SENSE.limited]: "limited",
};
const OPEN_DOOR = 1;

/** The walls of a scene that stop something. One that is one-way counts both ways, and a window is open to sight. */
export function wallsOf(scene: Scene.Implementation): (Fence & { from: Point; to: Point })[] {
  return sceneryOf(scene).walls.contents.flatMap(({ c: [x, y, toX, toY], door, ds, ...wall }) => {
    const move = wall.move !== SENSE.none;
    const sight = SIGHT[wall.sight] ?? "open";
    const isOpen = (door > 0 && ds === OPEN_DOOR) || (!move && sight === "open");
    return isOpen ? [] : { from: { x, y }, to: { x: toX, y: toY }, move, sight };
  });
}

export type SceneryChange = { scene: Scene.Implementation | null } & (
  | { of: "scene" | "walls" | "behavior" }
  | { of: "region"; region: Region }
);

const BOOKKEEPING = ["_id", "_stats", "flags", "active", "navigation"];

/** Tells of each change to what a board is made from. */
export function onSceneryChange(listener: (change: SceneryChange) => void): void {
  const hooks = Hooks as unknown as { on(name: string, listener: (...args: never[]) => void): void };
  for (const action of ["create", "update", "delete"]) {
    hooks.on(`${action}Wall`, ({ parent }: Wall) => {
      listener({ of: "walls", scene: parent });
    });
    hooks.on(`${action}Region`, (region: Region) => {
      listener({ of: "region", region, scene: region.parent });
    });
    hooks.on(`${action}RegionBehavior`, ({ parent }: Behavior) => {
      listener({ of: "behavior", scene: parent?.parent ?? null });
    });
  }
  hooks.on("updateScene", (scene: Scene.Implementation, changes: Data) => {
    if (Object.keys(changes).some((key) => !BOOKKEEPING.includes(key))) listener({ of: "scene", scene });
  });
}

type FieldClass = new (options: object) => { _toInput(config: object): unknown };

/**
 * A whole number that a behaviour's form can leave blank. Foundry draws one that has both limits as a slider, which
 * always holds a number, unless it is asked for a box, as draw-steel asks (#10611, #11547).
 */
export function optionalFigure(range: { min: number; max: number }): foundry.data.fields.DataField.Any {
  class BoxedNumber extends (foundry.data.fields.NumberField as unknown as FieldClass) {
    override _toInput(config: object): unknown {
      return super._toInput({ ...config, type: "number" });
    }
  }
  const field = new BoxedNumber({ required: true, nullable: true, integer: true, initial: null, ...range });
  return field as unknown as foundry.data.fields.DataField.Any;
}

type BehaviorClass = new (...args: never[]) => object;

/** Makes a behaviour that only holds data, and lists it as dnd5e does its own. */
export function registerBehavior(
  type: string,
  { icon, prefix, schema }: { icon: string; prefix: string; schema: () => foundry.data.fields.DataSchema },
): void {
  const Base = foundry.data.regionBehaviors.RegionBehaviorType as unknown as BehaviorClass;
  class DataBehavior extends Base {
    static LOCALIZATION_PREFIXES = [prefix];
    static defineSchema = schema;
  }
  Object.assign(CONFIG.RegionBehavior.dataModels, { [type]: DataBehavior });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [type]: icon });
}
