import type { DocumentName } from "../../../common/document-kinds";
import { ArrayField, type Schema } from "../data/nested-fields";
import type { Point } from "../grid";
import { ClientDocument } from "./document";
import { commonFields, number } from "./document-fields";

const [NONE, NORMAL] = [0, 20];
const OPEN = 1;

/** A wall stops movement from either side, unless it is an open door. */
export class WallDocument extends ClientDocument {
  static override documentName: DocumentName = "Wall";

  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  declare door: number;
  declare ds: number;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      c: new ArrayField(number(0, { integer: true })),
      move: number(NORMAL),
      sight: number(NORMAL),
      door: number(NONE),
      ds: number(NONE),
    };
  }

  /** How far along a line it is met, from 0 to 1. Infinity if it does not stop it. */
  _stops(from: Point, to: Point): number {
    if (this.move === NONE || (this.door !== NONE && this.ds === OPEN)) return Infinity;
    const [x0, y0, x1, y1] = this.c;
    const [dx, dy, wx, wy] = [to.x - from.x, to.y - from.y, x1 - x0, y1 - y0];
    const cross = dx * wy - dy * wx;
    const along = ((x0 - from.x) * wy - (y0 - from.y) * wx) / cross;
    const across = ((x0 - from.x) * dy - (y0 - from.y) * dx) / cross;
    return along > 0 && along <= 1 && across >= 0 && across <= 1 ? along : Infinity;
  }
}
