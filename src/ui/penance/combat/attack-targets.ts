import type { Pointed } from "../../../api/targets";
import { nameOnMap } from "../../../data/appearance";
import { hexesBetween } from "../../../data/map";
import { isUnit } from "../../../data/world";
import { byName, plural } from "../../../platform/text";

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
    const name = nameOnMap(actor, token);
    const hexes = attacker.token && hexesBetween(attacker.token, token);
    return [{ actor, token, uuid, label: hexes === null ? name : plural("Attack.away", hexes, { name }) }];
  });
}

export function soleTarget(attacker: Pointed): Candidate | null {
  const [target, ...others] = targetedUnits(attacker);
  return target && others.length === 0 ? target : null;
}

/** For play with no map, where nothing can be targeted: the units that this user can see in the sidebar. */
export function unitsOffTheMap(attacker: Pointed): Candidate[] {
  if (canvas.ready && attacker.token) return [];
  return game.actors
    .filter((actor) => actor.visible && actor !== attacker.actor && isUnit(actor))
    .map((actor) => ({ actor, token: null, uuid: actor.uuid, label: actor.name }))
    .sort((a, b) => byName(a.actor, b.actor));
}
