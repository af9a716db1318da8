import type { Point } from "../dom";

export interface Rectangle extends Point {
  width: number;
  height: number;
}

/** What a first view leaves free for the hotbar, and for panels above it and at the top. */
const MARGIN = { top: 40, bottom: 130 };
const ZOOM = { least: 0.1, most: 3 };

export function pixels({ x, y, width, height }: Rectangle): Partial<CSSStyleDeclaration> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

/** Pans and zooms the scene inside the board, and converts between their coordinates. */
export class Viewport extends EventTarget {
  zoom = 1;
  origin: Point = { x: 0, y: 0 };

  constructor(
    private readonly board: HTMLElement,
    private readonly scene: HTMLElement,
  ) {
    super();
  }

  toScene({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.board.getBoundingClientRect();
    return {
      x: (clientX - left - this.origin.x) / this.zoom,
      y: (clientY - top - this.origin.y) / this.zoom,
    };
  }

  toBoard({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.zoom, y: this.origin.y + y * this.zoom };
  }

  panTo(origin: Point): void {
    this.origin = origin;
    this.scene.style.transform = `translate(${origin.x}px, ${origin.y}px) scale(${this.zoom})`;
    this.dispatchEvent(new Event("change"));
  }

  /** Zooms about a point of the scene, which stays where it is on the screen. */
  zoomBy(factor: number, about: Point): void {
    const fixed = this.toBoard(about);
    this.zoom = Math.min(ZOOM.most, Math.max(ZOOM.least, this.zoom * factor));
    this.panTo({ x: fixed.x - about.x * this.zoom, y: fixed.y - about.y * this.zoom });
  }

  /** In the middle of the window, which Foundry's canvas fills. */
  centreOn({ x, y }: Point, zoom: number): void {
    const { left, top } = this.board.getBoundingClientRect();
    this.zoom = zoom;
    this.panTo({ x: innerWidth / 2 - left - x * zoom, y: innerHeight / 2 - top - y * zoom });
  }

  fit({ x, y, width, height }: Rectangle): void {
    const { clientWidth } = this.board;
    const clientHeight = this.board.clientHeight - MARGIN.top - MARGIN.bottom;
    this.zoom = Math.max(ZOOM.least, Math.min(clientWidth / width, clientHeight / height, 1));
    this.panTo({
      x: clientWidth / 2 - (x + width / 2) * this.zoom,
      y: MARGIN.top + clientHeight / 2 - (y + height / 2) * this.zoom,
    });
  }
}
