import type { Direction, Hex } from "../rules/core/hex";
import { turned } from "../rules/core/hex";

export interface Point {
  x: number;
  y: number;
}

export interface Rectangle extends Point {
  width: number;
  height: number;
}

interface Offset {
  i: number;
  j: number;
}

type Cube = Hex & { s: number };

/** What is used of Foundry's HexagonalGrid (types: common/grid/hexagonal). */
interface Grid {
  isHexagonal: boolean;
  columns: boolean;
  size: number;
  getCube(place: Point | Offset): Cube;
  getOffset(place: Point): Offset;
  getCenterPoint(place: Cube | Offset): Point;
  getTopLeftPoint(place: Cube): Point;
  getVertices(place: Cube): Point[];
  getDirectPath(waypoints: Cube[]): Offset[];
}

const SIDE_DEGREES = 60;

/** Turns a scene's pixels into hexes and back. Its own grid does the work, so the scene need not be in view. */
export class HexGrid {
  private constructor(private readonly grid: Grid) {}

  /** Null for a square or gridless scene. */
  static of(scene: Scene.Implementation | null | undefined): HexGrid | null {
    const grid = scene?.grid as unknown as Grid | undefined;
    return grid?.isHexagonal ? new HexGrid(grid) : null;
  }

  /** From side to side of a hex, in pixels. */
  get size(): number {
    return this.grid.size;
  }

  hexAt(place: Point | Offset): Hex {
    const { q, r } = this.grid.getCube(place);
    // Adding 0 turns −0 into 0.
    return { q: q + 0, r: r + 0 };
  }

  centre(hex: Hex): Point {
    return this.grid.getCenterPoint(cubeOf(hex));
  }

  corner(hex: Hex): Point {
    return this.grid.getTopLeftPoint(cubeOf(hex));
  }

  outline(hex: Hex): Point[] {
    return this.grid.getVertices(cubeOf(hex));
  }

  /** Each hex that Foundry's ruler passes through between some waypoints, with the first. */
  pathThrough(waypoints: readonly Hex[]): Hex[] {
    return this.grid.getDirectPath(waypoints.map(cubeOf)).map((offset) => this.hexAt(offset));
  }

  /** The hexes whose centres lie in a rectangle or on its edge. */
  hexesIn({ x, y, width, height }: Rectangle): Hex[] {
    const first = this.grid.getOffset({ x, y });
    const last = this.grid.getOffset({ x: x + width, y: y + height });
    const isWithin = (at: number, length: number): boolean => at > -1 && at < length + 1;
    const hexes: Hex[] = [];
    for (let i = first.i - 1; i <= last.i + 1; i++) {
      for (let j = first.j - 1; j <= last.j + 1; j++) {
        const centre = this.grid.getCenterPoint({ i, j });
        if (isWithin(centre.x - x, width) && isWithin(centre.y - y, height)) hexes.push(this.hexAt({ i, j }));
      }
    }
    return hexes;
  }

  /** A token's rotation, in which 0 faces down the screen. */
  rotationOf(direction: Direction): number {
    return ((this.grid.columns ? 300 : 270) + direction * SIDE_DEGREES) % 360;
  }

  directionOf(rotation: number): Direction {
    return turned(0, Math.round((rotation - this.rotationOf(0)) / SIDE_DEGREES));
  }
}

function cubeOf({ q, r }: Hex): Cube {
  return { q, r, s: -q - r };
}
