import { ActorIndex } from "../../../data/actor-index";
import { appearanceOf } from "../../../data/appearance";
import { tokenOf, viewedSceneId } from "../../../data/map";
import { pilotOf, type CasketActor } from "../../../data/penance/pilot/links";
import { byName } from "../../../platform/text";

export const playersCaskets = new ActorIndex((actor) => actor.isType("casket") && actor.hasPlayerOwner);

/** The players' caskets that are on this map or on a mission, less any that is hidden from this user. */
export function deployedCaskets(): CasketActor[] {
  const scene = viewedSceneId();
  return playersCaskets.actors
    .filter((actor) => actor.isType("casket"))
    .filter((casket) => {
      const token = tokenOf(casket, scene);
      if (!token && !pilotOf(casket)?.system.mission.id) return false;
      return casket.isOwner || !(isSecret(token) || appearanceOf(casket, { scene, tokens: [] }).hidden);
    })
    .sort(byName);
}

export function isSecret(token: TokenDocument.Implementation | null): boolean {
  return token?.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !token.isOwner;
}

/** Whether an actor is one of the players' caskets, or a pilot, who may be getting in or out of one. */
export function concernsParty(actor: Actor.Implementation): boolean {
  return actor.isType("pilot") || playersCaskets.concerns(actor);
}
