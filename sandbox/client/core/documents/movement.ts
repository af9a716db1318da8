import { asData, asList, asText, type Data, randomID } from "../../../common/objects";
import { CONFIG } from "../config";
import { Hooks } from "../hooks";
import type { User } from "./user";
import type { WriteOptions } from "./operation";
import type { Scene, TokenDocument } from "../implementations";

interface Waypoint {
  x: number;
  y: number;
  elevation: number;
  width: number;
  height: number;
  action: string;
}

/** What a waypoint leaves out is as at the one before. */
function completed(origin: Waypoint, given: Data[]): Waypoint[] {
  let last = origin;
  return given.map(({ x, y, elevation, action }) => {
    const place = {
      x: Number(x ?? last.x),
      y: Number(y ?? last.y),
      elevation: Number(elevation ?? last.elevation),
    };
    return (last = { ...last, ...place, action: asText(action ?? last.action) });
  });
}

/** Cuts a path short in the last space before a wall (#12159). Only a displacement goes through one (#11842). */
function stoppedByWalls(token: TokenDocument, scene: Scene, origin: Waypoint, path: Waypoint[]): Waypoint[] {
  for (const [index, waypoint] of path.entries()) {
    const start = path[index - 1] ?? origin;
    const [from, to] = [token.getCenterPoint(start), token.getCenterPoint(waypoint)];
    const met = Math.min(...scene.walls.map((wall) => wall._stops(from, to)));
    if (waypoint.action === "displace" || met > 1) continue;
    const steps = scene.grid.measurePath([from, to]).spaces || Math.hypot(to.x - from.x, to.y - from.y);
    const share = (Math.ceil(met * steps) - 1) / steps;
    const stop = scene.grid.getCenterPoint({
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    });
    const corner = { x: Math.round(start.x + stop.x - from.x), y: Math.round(start.y + stop.y - from.y) };
    return [...path.slice(0, index), ...(share > 0 ? [{ ...waypoint, ...corner }] : [])];
  }
  return path;
}

/** Measures a path of top left corners. On a grid, each step costs what its waypoint's movement action says. */
export function measureMovement(
  token: TokenDocument,
  { grid }: Scene,
  path: { x: number; y: number; action?: string }[],
): { distance: number; spaces: number; cost: number } {
  const centres = path.map((point) => token.getCenterPoint(point));
  const measured = grid.measurePath(centres);
  if (grid.isGridless) return measured;
  let cost = 0;
  for (const [index, { action = "walk" }] of path.slice(1).entries()) {
    const price = CONFIG.Token.movement.actions[action]?.getCostFunction(token, {});
    if (!price) throw new Error(`The sandbox has no "${action}" movement.`);
    const spaces = grid.getDirectPath(centres.slice(index, index + 2)).map((space) => ({ ...space, k: 0 }));
    for (const [step, to] of spaces.slice(1).entries())
      cost += price(grid.distance, spaces[step] ?? to, to, grid.distance);
  }
  return { ...measured, cost };
}

/** Runs `preMoveToken` for an update that moves a token, and puts where it ends in `diff`. Returns false if it is cancelled. */
export function vetMovement(token: TokenDocument, diff: Data, options: WriteOptions): boolean {
  const { x, y, elevation, width, height, parent: scene } = token;
  if (!scene || !["x", "y", "elevation"].some((key) => key in diff)) return true;
  const asked = asData(asData(options.movement)[token.id]);
  const { method = "api", autoRotate = false, constrainOptions = {} } = asked;
  const origin = { x, y, elevation, width, height, action: "walk" };
  const path = completed(origin, asList(asked.waypoints ?? [diff]));
  const waypoints = asData(constrainOptions).ignoreWalls ? path : stoppedByWalls(token, scene, origin, path);
  const destination = waypoints.at(-1) ?? origin;
  const [dx, dy] = [destination.x - x, destination.y - y];
  for (const key of ["x", "y", "elevation"] as const) {
    if (key in diff || destination[key] !== origin[key]) diff[key] = destination[key];
  }
  if (!dx && !dy && destination.elevation === elevation) return true;

  const measured = measureMovement(token, scene, [origin, ...waypoints]);
  const movement = {
    id: randomID(),
    method,
    autoRotate,
    constrainOptions,
    constrained: waypoints !== path,
    origin,
    destination,
    passed: { ...measured, waypoints },
    pending: { distance: 0, spaces: 0, cost: 0, waypoints: [] },
  };
  for (const key of Object.keys(movement))
    Object.defineProperty(movement, key, { writable: key === "autoRotate" });
  if (!options.noHook && !Hooks.call("preMoveToken", token, movement, options)) return false;

  // Rotation 0 faces south, and the turn is not snapped to the grid's faces.
  if (movement.autoRotate && (dx || dy)) diff.rotation ??= ((Math.atan2(dy, dx) * 180) / Math.PI + 270) % 360;
  options._movement = { ...asData(options._movement), [token.id]: movement };
  return true;
}

export function announceMovement(token: TokenDocument, options: WriteOptions, user: User): void {
  const movement = asData(options._movement)[token.id];
  if (movement) Hooks.callAll("moveToken", token, movement, options, user);
}
