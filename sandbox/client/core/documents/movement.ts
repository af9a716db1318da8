import { asData, type Data, randomID } from "../../../common/objects";
import { Hooks } from "../hooks";
import type { WriteOptions } from "./requests";
import type { TokenDocument } from "./token";
import type { User } from "./user";

/** Runs `preMoveToken` for an update that moves a token, and adds any turn to `diff`. Returns false if it is cancelled. */
export function vetMovement(token: TokenDocument, diff: Data, options: WriteOptions): boolean {
  const { x, y, elevation, width, height } = token;
  const origin = { x, y, elevation, width, height };
  const destination = {
    ...origin,
    x: Number(diff.x ?? x),
    y: Number(diff.y ?? y),
    elevation: Number(diff.elevation ?? elevation),
  };
  const [dx, dy] = [destination.x - x, destination.y - y];
  if (!token.parent || (!dx && !dy && destination.elevation === elevation)) return true;

  const { method = "api", autoRotate = false } = asData(asData(options.movement)[token.id]);
  const measured = token.parent.grid.measurePath(
    [origin, destination].map((point) => token.getCenterPoint(point)),
  );
  const movement = {
    id: randomID(),
    method,
    autoRotate,
    origin,
    destination,
    passed: { ...measured, waypoints: [destination] },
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
