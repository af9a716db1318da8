import { CONST } from "../../common/constants";

export interface Point {
  x: number;
  y: number;
}

/** A space, by row `i` and column `j`. */
export interface Offset {
  i: number;
  j: number;
}

/** A hexagon, by three axes that add up to 0. */
export interface Cube {
  q: number;
  r: number;
  s: number;
}

type Place = Point | Offset | Cube;

export interface GridConfig {
  type: number;
  size: number;
  distance: number;
  units: string;
  color: string;
  alpha: number;
}

const { GRIDLESS, SQUARE, HEXODDR, HEXEVENR, HEXODDQ, HEXEVENQ } = CONST.GRID_TYPES;

/** A hexagon's width across its corners, over its width across its sides. */
const LONG = 2 / Math.sqrt(3);

const AROUND = [-1, 0, 1].flatMap((i) => [-1, 0, 1].map((j) => ({ i, j })));

/** Gridless, square (a diagonal counts as one space) or one of the four hexagonal layouts. */
export class Grid implements GridConfig {
  declare readonly type: number;
  declare readonly size: number;
  declare readonly distance: number;
  declare readonly units: string;
  declare readonly color: string;
  declare readonly alpha: number;
  readonly isGridless: boolean;
  readonly isSquare: boolean;
  readonly isHexagonal: boolean;
  /** Flat-topped hexagons, which line up in columns. */
  readonly columns: boolean;
  readonly even: boolean;
  readonly sizeX: number;
  readonly sizeY: number;
  /** The pixels from one column, and one row, to the next. */
  readonly stepX: number;
  readonly stepY: number;

  constructor(config: GridConfig) {
    Object.assign(this, config);
    const { type, size } = config;
    this.isGridless = type === GRIDLESS;
    this.isSquare = type === SQUARE;
    this.isHexagonal = type >= HEXODDR;
    this.columns = type >= HEXODDQ;
    this.even = type === HEXEVENR || type === HEXEVENQ;
    const rows = this.isHexagonal && !this.columns;
    this.sizeX = this.columns ? size * LONG : size;
    this.sizeY = rows ? size * LONG : size;
    this.stepX = this.columns ? this.sizeX * 0.75 : size;
    this.stepY = rows ? this.sizeY * 0.75 : size;
  }

  /** The pixels taken by a token that is so many spaces wide and high. */
  sizeOf(width: number, height: number): { width: number; height: number } {
    const span = (spaces: number, size: number, step: number): number =>
      spaces < 1 ? spaces * size : size + (spaces - 1) * step;
    return { width: span(width, this.sizeX, this.stepX), height: span(height, this.sizeY, this.stepY) };
  }

  getCube(place: Place): Cube {
    const { i, j } = this.getOffset(place);
    const [q, r] = this.columns ? [j, i - this.#shift(j)] : [j - this.#shift(i), i];
    return { q, r, s: 0 - q - r };
  }

  /** How far a line's offsets run ahead of its cubes. */
  #shift(line: number): number {
    if (!this.isHexagonal) throw new Error("Only a hexagonal grid has cubes.");
    return (line + (this.even ? 1 : -1) * (line & 1)) >> 1;
  }

  /** Every space on the straight lines between some waypoints. A line along an edge leans one way. */
  getDirectPath(waypoints: Place[]): Offset[] {
    const offsets = waypoints.map((place) => this.getOffset(place));
    return offsets.flatMap((to, index) => {
      const from = offsets[index - 1];
      if (!from) return [to];
      const [a, b, steps] = [this.getCenterPoint(from), this.getCenterPoint(to), this.#spaces(from, to)];
      return Array.from({ length: steps }, (_, step) => {
        const part = (step + 1) / steps;
        return this.getOffset({ x: a.x + (b.x - a.x) * part + 0.01, y: a.y + (b.y - a.y) * part + 0.02 });
      });
    });
  }

  getOffset(place: Place): Offset {
    if ("q" in place) {
      const { q, r } = place;
      return this.columns ? { i: r + this.#shift(q), j: q } : { i: r, j: q + this.#shift(r) };
    }
    if ("i" in place) return { i: place.i, j: place.j };
    if (this.isGridless) return { i: Math.floor(place.y), j: Math.floor(place.x) };
    const near = { i: Math.floor(place.y / this.stepY), j: Math.floor(place.x / this.stepX) };
    if (this.isSquare) return near;
    const away = (offset: Offset): number => {
      const { x, y } = this.getCenterPoint(offset);
      return Math.hypot(x - place.x, y - place.y);
    };
    return AROUND.map(({ i, j }) => ({ i: near.i + i, j: near.j + j })).reduce((a, b) =>
      away(b) < away(a) ? b : a,
    );
  }

  getCenterPoint(place: Place): Point {
    if (this.isGridless && !("q" in place))
      return "i" in place ? { x: place.j, y: place.i } : { x: place.x, y: place.y };
    const { i, j } = this.getOffset(place);
    const centre = { x: j * this.stepX + this.sizeX / 2, y: i * this.stepY + this.sizeY / 2 };
    // In an odd layout the even lines start half a space outside the scene, and the other way about.
    const shifted = this.isHexagonal && ((this.columns ? j : i) % 2 !== 0) === this.even;
    if (shifted) centre[this.columns ? "y" : "x"] -= this.size / 2;
    return centre;
  }

  getTopLeftPoint(place: Place): Point {
    const { x, y } = this.getCenterPoint(place);
    return this.isGridless ? { x, y } : { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  getAdjacentOffsets(place: Point | Offset): Offset[] {
    const from = this.getOffset(place);
    return AROUND.map(({ i, j }) => ({ i: from.i + i, j: from.j + j })).filter(
      (to) => this.#spaces(from, to) === 1,
    );
  }

  getVertices(place: Place): Point[] {
    if (this.isGridless) return [];
    const { x, y } = this.getCenterPoint(place);
    const corners = this.isSquare ? 4 : 6;
    const radius = (this.size / 2) * (this.isSquare ? Math.SQRT2 : LONG);
    const hexStart = this.columns ? 180 : -90;
    const start = this.isSquare ? -135 : hexStart;
    return Array.from({ length: corners }, (_, corner) => {
      const angle = ((start + (corner * 360) / corners) * Math.PI) / 180;
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    });
  }

  /** Measures on the flat. `spaces` is 0 when there is no grid. */
  measurePath(waypoints: (Point | Offset)[]): { distance: number; spaces: number; cost: number } {
    let [spaces, length] = [0, 0];
    for (const [index, to] of waypoints.entries()) {
      const from = waypoints[index - 1] ?? to;
      const [a, b] = [this.getCenterPoint(from), this.getCenterPoint(to)];
      spaces += this.#spaces(from, to);
      length += Math.hypot(b.x - a.x, b.y - a.y) / this.size;
    }
    const distance = (this.isGridless ? length : spaces) * this.distance;
    return { distance, spaces, cost: distance };
  }

  #spaces(from: Point | Offset, to: Point | Offset): number {
    if (this.isGridless) return 0;
    const [a, b] = [this.getCenterPoint(from), this.getCenterPoint(to)];
    const [across, down] = [Math.abs(b.x - a.x) / this.stepX, Math.abs(b.y - a.y) / this.stepY];
    if (this.isSquare) return Math.round(Math.max(across, down));
    // Each line crossed also gains half a space along it.
    const [lines, along] = this.columns ? [across, down] : [down, across];
    return Math.round(lines + Math.max(0, along - lines / 2));
  }
}
