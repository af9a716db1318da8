import { ActorIndex } from "../../../data/actor-index";
import { appearanceOf } from "../../../data/appearance";
import { tokenOf, tokensOf, viewedSceneId } from "../../../data/map";
import { partnerOf, type CasketActor } from "../../../data/penance/pilot/links";
import { byName } from "../../../platform/text";

// A long campaign has many more crews than are out at one time, so only those that could be are looked at.
const placed = new ActorIndex((actor) => isPlayersCasket(actor) && tokensOf(actor).length > 0);
const onMission = new ActorIndex((actor) => actor.isType("pilot") && actor.system.mission.id !== "");

function isPlayersCasket(actor: Actor.Implementation | null): actor is CasketActor {
  return actor !== null && actor.isType("casket") && actor.hasPlayerOwner;
}

/** The players' caskets that are on this map or on a mission, less any that is hidden from this user. */
export function deployedCaskets(): CasketActor[] {
  const scene = viewedSceneId();
  const onThisMap = placed.actors.filter((actor) => tokenOf(actor, scene));
  const isShown = (casket: CasketActor): boolean =>
    casket.isOwner ||
    !(isSecret(tokenOf(casket, scene)) || appearanceOf(casket, { scene, tokens: [] }).hidden);
  return [...new Set([...onThisMap, ...onMission.actors.map(partnerOf)])]
    .filter(isPlayersCasket)
    .filter(isShown)
    .sort(byName);
}

export function isSecret(token: TokenDocument.Implementation | null): boolean {
  return token?.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !token.isOwner;
}

/** Whether an actor is one of the players' caskets, or a pilot, who may be getting in or out of one. */
export function concernsParty(actor: Actor.Implementation): boolean {
  return actor.isType("pilot") || placed.concerns(actor) || isPlayersCasket(actor);
}
