import { isUnit } from "../../../data/world";
import { hasFlatTops } from "../../../platform/tokens";
import { nearestFacing, SIDE_DEGREES, sidesTurned } from "../../../rules/penance/combat/facing";
import type { Placeable } from "../../common/selection";

const MARKER = { fill: 0xf2c14e, edge: 0x16121a };

/** Whether a token has a front. Its own actor may not exist yet, but is always of its base actor's type. */
export function hasFacing({ actorId }: TokenDocument.Implementation): boolean {
  return isUnit(game.actors.get(actorId ?? "") ?? null);
}

/**
 * The rotation that a token ends with when it is turned from one to another: on hexes, always a side.
 * Foundry's wheel and keys turn by steps of their own, so the least turn is one side, and half a side over is dropped.
 */
export function settledFacing(token: TokenDocument.Implementation, from: number, asked: number): number {
  const flatTopped = hasFlatTops(token.parent);
  if (flatTopped === null) return asked;
  const way = Math.sign(Math.sin(((asked - from) * Math.PI) / 180));
  const nearest = nearestFacing(asked - way, flatTopped);
  return nearest === from ? nearestFacing(from + way * SIDE_DEGREES, flatTopped) : nearest;
}

/** The sides turned through, to the right. Without hexes they are counted as if there were, so small turns add up. */
export function sidesBetween(token: TokenDocument.Implementation, from: number, to: number): number {
  const flatTopped = hasFlatTops(token.parent) ?? true;
  return sidesTurned(nearestFacing(from, flatTopped), nearestFacing(to, flatTopped));
}

export function registerFacing(): void {
  Hooks.on("preCreateToken", (token) => {
    if (hasFacing(token))
      token.updateSource({ rotation: settledFacing(token, token.rotation, token.rotation) });
  });
  Hooks.on("refreshToken", markFront);
}

const markers = new WeakMap<Placeable, { arrow: PIXI.Graphics; radius: number }>();

/** Art may have no front, or be locked upright, so an arrowhead on the token's rim shows the way that it faces. */
function markFront(token: Placeable): void {
  let marker = markers.get(token);
  // Foundry destroys a token's children whenever it draws the token anew.
  if (!marker || marker.arrow.destroyed) {
    if (!hasFacing(token.document)) return;
    marker = { arrow: token.addChild(new PIXI.Graphics()), radius: 0 };
    markers.set(token, marker);
  }
  const { arrow } = marker;
  const radius = Math.min(token.w, token.h) / 2;
  if (radius !== marker.radius) drawArrow(arrow, (marker.radius = radius));
  arrow.position.set(token.w / 2, token.h / 2);
  arrow.angle = token.document.rotation;
  arrow.visible = hasFacing(token.document);
}

/** It points down, as a rotation of 0 does. */
function drawArrow(arrow: PIXI.Graphics, radius: number): void {
  const outline = [-0.24, 0.78, 0, 1.12, 0.24, 0.78, 0, 0.87];
  arrow
    .clear()
    .lineStyle({ width: 2, color: MARKER.edge })
    .beginFill(MARKER.fill)
    .drawPolygon(outline.map((length) => length * radius))
    .endFill();
}
