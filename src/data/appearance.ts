import { worldActor } from "../platform/documents";
import { t } from "../platform/text";
import { ActionRecord } from "./action-record";
import { tokenOf, tokensOf, viewedSceneId } from "./map";
import { partnerOf } from "./penance/pilot/links";
import { homeOf } from "./penance/settlement/settlements";
import { combatantsOf } from "./world";

/** How an actor appears to the players: an enemy goes by its token's name, and may not be seen at all. */
export interface Appearance {
  actor: string;
  name: string;
  img: string;
  hidden: boolean;
}

/** Where the asker was looking, and the UUIDs of the tokens by which they pointed. */
export interface Viewpoint {
  scene: string;
  tokens: string[];
}

export function appearanceOf(actor: Actor.Implementation, view: Viewpoint): Appearance {
  const token = shownToken(actor, view);
  const casket = actor.isType("pilot") && !token ? partnerOf(actor) : null;
  const hidden = isHidden(casket ?? actor, view);
  const appearance = { actor: actor.uuid, name: actor.name, img: actor.img ?? "", hidden };
  if (actor.hasPlayerOwner && !actor.isToken) return appearance;
  // The players read this name on their settlement's roster.
  if (actor.isType("pilot") && homeOf(actor)?.hasPlayerOwner) return appearance;
  if (casket)
    return {
      ...appearance,
      name: t("Message.pilotOf", { casket: appearanceOf(casket, view).name }),
      img: "",
    };
  const { name, texture } = token ?? actor.prototypeToken;
  return { ...appearance, name: name || actor.name, img: texture.src ?? "" };
}

/** On the map or in the tracker. A unit hidden in the tracker may stand unhidden behind a wall. */
function isHidden(actor: Actor.Implementation, view: Viewpoint): boolean {
  return shownToken(actor, view)?.hidden === true || combatantsOf(actor).some(({ hidden }) => hidden);
}

/** Not yet brought into play: it has no token, and no player can find it or its partner in the sidebar. */
export function isUnrevealed(actor: Actor.Implementation): boolean {
  const players = game.users.filter(({ isGM }) => !isGM);
  return [actor, partnerOf(actor) ?? actor].every(
    (one) =>
      tokensOf(one).length === 0 && !players.some((player) => one.testUserPermission(player, "LIMITED")),
  );
}

function shownToken(
  actor: Actor.Implementation,
  { scene, tokens }: Viewpoint,
): TokenDocument.Implementation | null {
  const own = tokensOf(actor);
  if (own.length < 2) return own[0] ?? null;
  const byUuid = new Map(own.map((token): [string, TokenDocument.Implementation] => [token.uuid, token]));
  return byUuid.get(tokens.find((uuid) => byUuid.has(uuid)) ?? "") ?? tokenOf(actor, scene) ?? own[0] ?? null;
}

/** The name that this user knows an actor by. `known` is its appearance on a message, which outlives the actor. */
export function nameOf(uuid: string, known?: Appearance): string {
  const actor = worldActor(uuid);
  if (actor && !actor.isToken && actor.testUserPermission(game.user, "LIMITED")) return actor.name;
  if (known) return known.name;
  if (/^Scene\.\w+$/.test(uuid)) return t("Board.name");
  return actor ? appearanceOf(actor, { scene: viewedSceneId(), tokens: [] }).name : t("Message.someoneGone");
}

/** What this user calls an actor that they point at by one of its tokens. */
export function nameOnMap(actor: Actor.Implementation, { uuid }: TokenDocument.Implementation): string {
  return nameOf(actor.uuid, appearanceOf(actor, { scene: viewedSceneId(), tokens: [uuid] }));
}

/** Whether an actor was hidden from this user when an action was made. */
export function isConcealed({ faces }: ActionRecord, uuid: string): boolean {
  if (game.user.isGM) return false;
  return faces.some(({ actor, hidden }) => hidden && actor === uuid) && worldActor(uuid)?.isOwner !== true;
}

/** What this user calls an actor in the telling of an action. */
export function nameOn(record: ActionRecord | null, uuid: string): string {
  // With the record gone, an actor is as hidden as it is now.
  const actor = record ? null : worldActor(uuid);
  const isUnseen = record
    ? isConcealed(record, uuid)
    : actor && !actor.isOwner && isHidden(actor, { scene: viewedSceneId(), tokens: [] });
  return isUnseen
    ? t("Message.unseen")
    : nameOf(
        uuid,
        record?.faces.find((known) => known.actor === uuid),
      );
}
