import { isData, type Data } from "./documents";

// v13 has all of this, but its types do not. Each member is as in the v14 types: client/hooks, documents/token.

type Token = TokenDocument.Implementation;

export interface Waypoint {
  x: number;
  y: number;
  elevation: number;
}

/** A move along a path. Foundry may make it in stretches: `passed` is this one, and `pending` the rest. */
export interface Movement {
  readonly id: string;
  readonly method: "api" | "config" | "dragging" | "keyboard" | "paste" | "undo";
  readonly origin: Waypoint;
  readonly passed: { waypoints: readonly Waypoint[] };
  readonly pending: { waypoints: readonly Waypoint[] };
  /** Whether walls and costs are ignored, as with the GM's Unconstrained Movement. */
  readonly constrainOptions: object;
  autoRotate: boolean;
}

interface TokenHooks {
  /** On the mover's client. Returning false cancels. */
  preMoveToken: (token: Token, movement: Movement, options: Data) => boolean;
  moveToken: (token: Token, movement: Movement) => void;
  preUpdateToken: (token: Token, changes: Data, options: Data) => boolean;
}

export function onToken<Name extends keyof TokenHooks>(name: Name, listener: TokenHooks[Name]): void {
  (Hooks as unknown as { on(name: string, listener: unknown): void }).on(name, listener);
}

interface MovableToken {
  getCenterPoint(at: Waypoint): Waypoint;
  getOccupiedGridSpaceOffsets(at: object): { i: number; j: number }[];
  move(waypoints: object[], options: Data): Promise<boolean>;
  update(changes: Data, options: Data): Promise<unknown>;
}

function movable(token: Token): MovableToken {
  return token;
}

/** A waypoint is a token's top left corner; this is where its centre would be. */
export function centreAt(token: Token, at: Waypoint): { x: number; y: number } {
  const { x, y } = movable(token).getCenterPoint(at);
  return { x, y };
}

/** The grid spaces that a token would cover at a place. There are none on a gridless scene. */
export function spacesAt(token: Token, at: Waypoint): { i: number; j: number }[] {
  const { width, height, shape } = token._source;
  return movable(token).getOccupiedGridSpaceOffsets({ width, height, shape, ...at });
}

/** All that a waypoint is given, as against what Foundry works out for it. The last two are v14's. */
const WAYPOINT_KEYS = "x y elevation width height shape action snapped explicit checkpoint depth level".split(
  " ",
);

function only(keys: readonly string[], source: object): Data {
  return Object.fromEntries(Object.entries(source).filter(([key]) => keys.includes(key)));
}

/** Makes a move that was cancelled: along the same path, in the same way, and past the same walls. */
export function repeatMove(token: Token, movement: Movement, options: Data): Promise<unknown> {
  const { method, constrainOptions, passed, pending } = movement;
  const waypoints = [...passed.waypoints, ...pending.waypoints]
    .filter((waypoint) => !("intermediate" in waypoint && waypoint.intermediate))
    .map((waypoint) => only(WAYPOINT_KEYS, waypoint));
  return movable(token).move(waypoints, { ...options, method, constrainOptions, autoRotate: false });
}

/** Notes how a token stands, and gives the way to put it back. A plain update would be stopped by walls. */
export function wayBack(token: Token): (options: Data) => Promise<void> {
  const place = only(["x", "y", "elevation", "level"], token._source);
  const { rotation } = token._source;
  return async (options) => {
    await movable(token).move([{ ...place, action: "displace" }], { ...options, autoRotate: false });
    if (token._source.rotation !== rotation) await updateToken(token, { rotation }, options);
  };
}

/** The level of its scene that a token, or a waypoint, is on. v13 has no levels. */
export function levelOf(source: object): unknown {
  return "level" in source ? source.level : undefined;
}

export function updateToken(token: Token, changes: Data, options: Data): Promise<unknown> {
  return movable(token).update(changes, options);
}

/** Where a token stands and faces. Its own fields trail behind these while it is being animated. */
export function poseOf(token: Token): Waypoint & { rotation: number } {
  const { x, y, elevation, rotation } = token._source;
  return { x, y, elevation, rotation };
}

/** Whether a scene's hexes have a side at the top. Null where it has no hexes. */
export function hasFlatTops(scene: Scene.Implementation | null): boolean | null {
  const grid: unknown = scene?.grid;
  return isData(grid) && grid.isHexagonal === true ? grid.columns === true : null;
}

/** Takes a token along a path that the rules have settled, so neither a wall nor a cost stops it. */
export async function carry(
  token: Token,
  path: { x: number; y: number }[],
  way: "walk" | "displace",
  options: object,
): Promise<void> {
  const waypoints = path.map((point) => (way === "walk" ? point : { ...point, action: way }));
  const constrainOptions = { ignoreWalls: true, ignoreCost: true };
  await movable(token).move(waypoints, { ...options, autoRotate: false, constrainOptions });
}

/** The actor of an unlinked token, which is of the same type as the one that it was made from. */
export function copyOn<Base extends Actor.Implementation>(token: Token, _base: Base): Base | null {
  return token.actor as Base | null;
}
