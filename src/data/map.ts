import { worldActor } from "../platform/documents";
import { centreAt, levelOf, poseOf, spacesAt, type Waypoint } from "../platform/tokens";
import { partnerOf } from "./penance/pilot/links";
import { isUnit } from "./world";

type Token = TokenDocument.Implementation;

/** An actor's token on a scene. It reads documents only, so the scene need not be in view. */
export function tokenOf(actor: Actor.Implementation, sceneId: string): Token | null {
  if (actor.token) return actor.token.parent?.id === sceneId ? actor.token : null;
  return tokensOf(actor).find(({ parent }) => parent?.id === sceneId) ?? null;
}

/** Every token that stands for this very actor, on any scene. */
export function tokensOf(actor: Actor.Implementation): Token[] {
  if (actor.token) return [actor.token];
  // Foundry also counts unsaved tokens, such as a drag's preview, among the dependants.
  return actor
    .getDependentTokens({ linked: true })
    .filter((token) => token.parent?.tokens.get(token.id ?? "") === token);
}

/** Where an actor is on a scene: a pilot is wherever their casket is. */
export function whereabouts(actor: Actor.Implementation, sceneId: string): Token | null {
  const casket = actor.isType("pilot") ? partnerOf(actor) : null;
  return (casket && tokenOf(casket, sceneId)) ?? tokenOf(actor, sceneId);
}

/** Hexes between two points of a scene. A square counts as a hex, and with no grid so does a grid unit. */
export function hexesAlong(scene: Scene.Implementation, points: { x: number; y: number }[]): number {
  const { grid } = scene;
  const { spaces, distance } = grid.measurePath(points, {});
  return grid.isGridless ? Math.round(distance / grid.distance) : spaces;
}

export function centreOf(token: Token): { x: number; y: number } {
  return centreAt(token, poseOf(token));
}

/** Hexes between the nearest parts of two tokens, so that any two that touch are 1 apart. */
export function hexesBetween(a: Token, b: Token): number | null {
  const scene = a.parent;
  if (!scene || scene !== b.parent) return null;
  const { grid } = scene;
  if (grid.isGridless) {
    const overhang = ({ width, height }: Token): number => Math.max(0, Math.min(width, height) - 1) / 2;
    const { distance } = grid.measurePath([centreOf(a), centreOf(b)], {});
    return Math.max(0, Math.round(distance / grid.distance - overhang(a) - overhang(b)));
  }
  const centres = (token: Token): { x: number; y: number }[] =>
    spacesAt(token, poseOf(token)).map((space) => grid.getCenterPoint(space));
  const targets = centres(b);
  return centres(a).reduce(
    (least, from) => Math.min(least, ...targets.map((to) => hexesAlong(scene, [from, to]))),
    hexesAlong(scene, [centreOf(a), centreOf(b)]),
  );
}

/** Whether a token would share a hex with another unit. A hidden one does not count, which would give it away. */
export function isOccupied(token: Token, at: Waypoint): boolean {
  const wanted = spacesAt(token, at);
  const level = levelOf(at) ?? levelOf(token._source);
  const isInTheWay = (other: Token): boolean =>
    spacesAt(other, poseOf(other)).some(({ i, j }) => wanted.some((space) => space.i === i && space.j === j));
  return (token.parent?.tokens.contents ?? [])
    .filter((other) => other !== token && !other.hidden && levelOf(other._source) === level)
    .some((other) => isInTheWay(other) && isUnit(other.actor));
}

/** Hexes between two actors on a scene, or null unless both are on it. */
export function distanceOn(sceneId: string, uuids: readonly (string | undefined)[]): number | null {
  const [from, to] = uuids
    .map((uuid) => worldActor(uuid ?? ""))
    .map((actor) => actor && whereabouts(actor, sceneId));
  return from && to ? hexesBetween(from, to) : null;
}

/** A new token is hostile, so a player's own is with the players whatever it says, but on a scene marked for a duel. */
export function isWithPlayers({ actor, disposition, parent }: Token): boolean {
  if (disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return true;
  return (
    actor?.hasPlayerOwner === true && !(parent && foundry.utils.getProperty(parent, "flags.penance.duel"))
  );
}

export function viewedSceneId(): string {
  return game.scenes.current?.id ?? "";
}
