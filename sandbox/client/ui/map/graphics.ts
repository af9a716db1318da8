import { svg, type Point } from "../dom";

type Colour = number | string;

export const cssColour = (colour: Colour): string =>
  typeof colour === "number" ? `#${colour.toString(16).padStart(6, "0")}` : colour;

/** The little of `PIXI.Graphics` that a marker on a token needs, drawn as SVG. */
export class Graphics {
  readonly element = svg("g");
  readonly position = {
    x: 0,
    y: 0,
    set: (x = 0, y = x): void => {
      Object.assign(this.position, { x, y });
      this.#place();
    },
  };
  destroyed = false;
  #angle = 0;
  #line: Record<string, string | number> = {};
  #fill: Record<string, string | number> = { fill: "none" };

  get angle(): number {
    return this.#angle;
  }

  set angle(degrees: number) {
    this.#angle = degrees;
    this.#place();
  }

  get visible(): boolean {
    return this.element.style.display !== "none";
  }

  set visible(visible: boolean) {
    this.element.style.display = visible ? "" : "none";
  }

  #place(): void {
    const { x, y } = this.position;
    this.element.setAttribute("transform", `translate(${x} ${y}) rotate(${this.#angle})`);
  }

  clear(): this {
    if (this.destroyed) throw new Error("This Graphics object has been destroyed.");
    this.element.replaceChildren();
    return this.lineStyle(0).endFill();
  }

  lineStyle(
    style: number | { width?: number; color?: Colour; alpha?: number },
    color: Colour = 0,
    alpha = 1,
  ): this {
    const line = { width: 0, color, alpha, ...(typeof style === "number" ? { width: style } : style) };
    this.#line = { stroke: cssColour(line.color), "stroke-width": line.width, "stroke-opacity": line.alpha };
    return this;
  }

  beginFill(color: Colour = 0, alpha = 1): this {
    this.#fill = { fill: cssColour(color), "fill-opacity": alpha };
    return this;
  }

  endFill(): this {
    this.#fill = { fill: "none" };
    return this;
  }

  drawPolygon(...path: (number | Point | number[] | Point[])[]): this {
    const points = path.flat().flatMap((point) => (typeof point === "number" ? point : [point.x, point.y]));
    this.element.append(svg("polygon", { points: points.join(" "), ...this.#line, ...this.#fill }));
    return this;
  }

  destroy(): void {
    this.element.remove();
    this.destroyed = true;
  }
}
