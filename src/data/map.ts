import { centreAt, poseOf } from "../platform/tokens";
import { PLAIN_SITUATION } from "../rules/penance/combat/attack-plan";
import type { Situation } from "../rules/penance/commands";
import { sideToward } from "../rules/penance/combat/facing";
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

function centreOf(token: Token): { x: number; y: number } {
  return centreAt(token, poseOf(token));
}

export function hexesBetween(a: Token, b: Token): number | null {
  return a.parent && a.parent === b.parent ? hexesAlong(a.parent, [centreOf(a), centreOf(b)]) : null;
}

/** All that the map and the turn so far say about an attack. Without both tokens, it is the plainest one. */
export function readSituation(
  attacker: { actor: Actor.Implementation; token: Token | null },
  target: { actor: Actor.Implementation; token: Token | null } | null,
): Situation {
  const moved = {
    attackerMoved: hexesMoved(attacker.actor),
    defenderMoved: target ? hexesMoved(target.actor) : 0,
  };
  const [from, to] = [attacker.token, target?.token];
  const range = from && to ? hexesBetween(from, to) : null;
  if (!from || !to || range === null) return { ...PLAIN_SITUATION, ...moved };
  const rise = poseOf(from).elevation - poseOf(to).elevation;
  return {
    ...PLAIN_SITUATION,
    ...moved,
    range,
    side: sideToward(centreOf(to), poseOf(to).rotation, centreOf(from)),
    bearing: sideToward(centreOf(from), poseOf(from).rotation, centreOf(to)),
    height: rise === 0 ? "level" : rise > 0 ? "higher" : "lower",
  };
}

function hexesMoved(actor: Actor.Implementation): number {
  return isUnit(actor) ? actor.system.turn.moved : 0;
}

export function viewedSceneId(): string {
  return game.scenes.current?.id ?? "";
}
