import type { Pointed } from "../../actions/api/targets";
import { faceOf, nameOf } from "../../data/faces";
import { hexesBetween, viewedSceneId } from "../../data/map";
import { plural } from "../../platform/text";

export type Unit = Actor.OfType<"casket"> | Actor.OfType<"support">;

export function isUnit(actor: Actor.Implementation | null): actor is Unit {
  return actor !== null && (actor.isType("casket") || actor.isType("support"));
}

/** Someone whom an attack could be aimed at. */
export interface Candidate extends Pointed {
  uuid: string;
  label: string;
}

/** The units that this user has targeted. */
export function targetedUnits(attacker: Pointed): Candidate[] {
  return [...game.user.targets].flatMap(({ document: token }) => {
    const { actor, uuid } = token;
    if (!isUnit(actor) || actor === attacker.actor) return [];
    const name = nameOf(actor.uuid, faceOf(actor, { scene: viewedSceneId(), tokens: [uuid] }));
    const hexes = attacker.token && hexesBetween(attacker.token, token);
    return [{ actor, token, uuid, label: hexes === null ? name : plural("Attack.away", hexes, { name }) }];
  });
}

/** For a table with no map, where nothing can be targeted: the units that this user can see in the sidebar. */
export function unitsOffTheMap(attacker: Pointed): Candidate[] {
  if (canvas.ready && attacker.token) return [];
  return game.actors
    .filter((actor) => actor.visible && actor !== attacker.actor && isUnit(actor))
    .map((actor) => ({ actor, token: null, uuid: actor.uuid, label: actor.name }))
    .sort((a, b) => a.label.localeCompare(b.label));
}
