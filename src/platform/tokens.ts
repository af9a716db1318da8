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
  move(waypoints: Waypoint[], options: Data): Promise<boolean>;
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

export function moveAlong(token: Token, path: readonly Waypoint[], options: Data): Promise<unknown> {
  const waypoints = path.map(({ x, y, elevation }) => ({ x, y, elevation }));
  return movable(token).move(waypoints, { ...options, autoRotate: false });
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

/** Writes new initiatives and gives the turn to whoever now comes first, with no turn events. */
export async function reorderCombat(
  combat: Combat.Implementation,
  updates: { _id: string; initiative: number | null }[],
): Promise<void> {
  const options: object = { turnEvents: false, combatTurn: 0 };
  await combat.updateEmbeddedDocuments("Combatant", updates, options);
}
