import type { DocumentName } from "../../../common/document-kinds";
import { asData } from "../../../common/objects";
import { TypeDataModel } from "../data/model";
import { ArrayField, type Schema, SchemaField } from "../data/nested-fields";
import { ObjectField } from "../data/value-fields";
import type { Point } from "../grid";
import { ClientDocument } from "./document";
import type { EmbeddedCollection } from "./document-collection";
import {
  commonFields,
  EmbeddedCollectionField,
  flag,
  name,
  number,
  text,
  typeFields,
} from "./document-fields";

type Box = Record<"x" | "y" | "width" | "height", number>;

type Shape = { hole?: boolean; rotation?: number } & (
  | { type: "polygon"; points: number[] }
  | ({ type: "rectangle" } & Box)
  | ({ type: "circle"; radius: number } & Point)
  | ({ type: "ellipse"; radiusX: number; radiusY: number } & Point)
);

const SHAPE_TYPES = ["polygon", "rectangle", "circle", "ellipse"];
const ROUND_CORNERS = 48;

/** What a package's behaviours extend. The sandbox sends them no events. */
export class RegionBehaviorType extends TypeDataModel {}

export class RegionBehavior extends ClientDocument {
  static override documentName: DocumentName = "RegionBehavior";

  declare disabled: boolean;

  static override defineSchema(): Schema {
    return { ...commonFields(), name: text(), ...typeFields("RegionBehavior"), disabled: flag() };
  }
}

export class RegionDocument extends ClientDocument {
  static override documentName: DocumentName = "Region";

  declare readonly behaviors: EmbeddedCollection<RegionBehavior>;
  declare color: string;
  declare shapes: Shape[];
  declare visibility: number;
  /** Null is stored for no limit, and reads as infinite. */
  declare elevation: { bottom: number | null; top: number | null };
  declare _outlines: { points: Point[]; box: Box; hole: boolean }[];

  static override defineSchema(): Schema {
    const isKnown = (shape: unknown): boolean =>
      SHAPE_TYPES.some((type) => type === asData(shape).type) && !asData(shape).rotation;
    return {
      ...commonFields(),
      name: name(),
      color: text("#999999"),
      shapes: new ArrayField(
        new ObjectField({ validate: isKnown, validationError: "is a shape that the sandbox lacks" }),
      ),
      elevation: new SchemaField({ bottom: number(null), top: number(null) }),
      behaviors: new EmbeddedCollectionField("RegionBehavior"),
      visibility: number(0, { choices: [0, 1, 2] }),
      locked: flag(),
    };
  }

  override prepareBaseData(): void {
    this.elevation = { bottom: this.elevation.bottom ?? -Infinity, top: this.elevation.top ?? Infinity };
    this._outlines = this.shapes.map((shape) => {
      const points = outlineOf(shape);
      return { points, box: boxAround(points), hole: shape.hole === true };
    });
  }

  get bounds(): Box {
    return boxAround(this._outlines.flatMap(({ points }) => points));
  }

  /** The last shape that holds a point decides, so a hole cuts only what comes before it. */
  testPoint({ x, y, elevation }: Point & { elevation: number }): boolean {
    const { bottom, top } = this.elevation;
    if (!(elevation >= (bottom ?? -Infinity) && elevation <= (top ?? Infinity))) return false;
    const last = this._outlines.findLast(
      ({ box, points }) =>
        x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height && holds(points, x, y),
    );
    return last?.hole === false;
  }
}

function outlineOf(shape: Shape): Point[] {
  if (shape.type === "polygon")
    return shape.points.flatMap((x, at) => (at % 2 === 0 ? { x, y: shape.points[at + 1] ?? 0 } : []));
  const { x, y } = shape;
  if (shape.type === "rectangle") {
    const [right, bottom] = [x + shape.width, y + shape.height];
    return [
      { x, y },
      { x: right, y },
      { x: right, y: bottom },
      { x, y: bottom },
    ];
  }
  const [across, down] =
    shape.type === "circle" ? [shape.radius, shape.radius] : [shape.radiusX, shape.radiusY];
  return Array.from({ length: ROUND_CORNERS }, (_, corner) => {
    const angle = (corner / ROUND_CORNERS) * 2 * Math.PI;
    return { x: x + across * Math.cos(angle), y: y + down * Math.sin(angle) };
  });
}

function boxAround(points: Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = points.length > 0 ? [Math.min(...xs), Math.min(...ys)] : [0, 0];
  return { x, y, width: Math.max(x, ...xs) - x, height: Math.max(y, ...ys) - y };
}

/** A ray from a point inside crosses the outline an odd number of times. */
function holds(outline: Point[], x: number, y: number): boolean {
  const crossings = outline.filter((a, index) => {
    const b = outline.at(index - 1) ?? a;
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
  });
  return crossings.length % 2 === 1;
}
