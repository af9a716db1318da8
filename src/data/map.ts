import { worldActor } from "../platform/documents";
import { centreAt, poseOf } from "../platform/tokens";
import { partnerOf } from "./penance/pilot/links";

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

export function hexesBetween(a: Token, b: Token): number | null {
  return a.parent && a.parent === b.parent ? hexesAlong(a.parent, [centreOf(a), centreOf(b)]) : null;
}

/** Hexes between two actors on a scene, or null unless both are on it. */
export function distanceOn(sceneId: string, uuids: readonly (string | undefined)[]): number | null {
  const [from, to] = uuids
    .map((uuid) => worldActor(uuid ?? ""))
    .map((actor) => actor && whereabouts(actor, sceneId));
  return from && to ? hexesBetween(from, to) : null;
}

export function viewedSceneId(): string {
  return game.scenes.current?.id ?? "";
}
