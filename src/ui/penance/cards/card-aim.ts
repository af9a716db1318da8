import type { Pointed } from "../../../api/targets";
import { nameOnMap } from "../../../data/appearance";
import { hexesBetween, isWithPlayers } from "../../../data/map";
import type { CasketActor } from "../../../data/penance/pilot/links";
import { isUnit, isWrecked } from "../../../data/world";
import { plural } from "../../../platform/text";
import type { Refusal } from "../../../rules/core/play";
import type { Playable } from "../../../rules/penance/cards/card";
import { turnHeldBy } from "../../../rules/penance/combat/turn-marks";
import type { Casket, PenanceState } from "../../../rules/penance/state";
import { isSecret } from "../bar/party";
import { targetedUnits, unitsOffTheMap, type Candidate } from "../combat/attack-targets";

/** A casket whose cards are being played, and the token that it plays them from. */
export interface Player extends Pointed {
  actor: CasketActor;
}

type Sort = Playable["target"];

/** The one targeted unit that a card would be played on. A mending card ignores the enemy who is still targeted. */
export function aimedAt(player: Player, sort: Sort, targeted = targetedUnits(player)): Candidate | null {
  if (sort === "self") return null;
  const [target, ...others] = targeted.filter((one) => sort === "enemy" || suits(player, sort, one));
  return target && others.length === 0 ? target : null;
}

function suits({ token: own }: Player, sort: Sort, { actor, token }: Candidate): boolean {
  if (sort === "wreck") return isWrecked(actor);
  if (isWrecked(actor)) return false;
  return !own || !token || (isWithPlayers(own) === isWithPlayers(token)) === (sort !== "enemy");
}

const MOST_LISTED = 30;

/** Whom a card could be played on: whoever is targeted, and then those in sight of the right sort, the nearest first. */
export function candidatesFor(player: Player, sort: Sort): Candidate[] {
  const { token: own } = player;
  const targeted = targetedUnits(player);
  const inSight = (own ? (canvas.tokens?.placeables ?? []) : []).flatMap(({ document: token, isVisible }) => {
    const { actor, uuid } = token;
    const hexes = own && isVisible && !isSecret(token) ? hexesBetween(own, token) : null;
    if (hexes === null || !isUnit(actor) || actor === player.actor) return [];
    return {
      actor,
      token,
      uuid,
      hexes,
      label: plural("Attack.away", hexes, { name: nameOnMap(actor, token) }),
    };
  });
  const rest = [...inSight.sort((a, b) => a.hexes - b.hexes), ...unitsOffTheMap(player)].filter(
    (one) => suits(player, sort, one) && !targeted.some(({ uuid }) => uuid === one.uuid),
  );
  return [...targeted, ...rest].slice(0, MOST_LISTED);
}

export function outOfTurn(state: PenanceState, casket: Casket): Refusal | null {
  return casket.offTurn ? { reason: "notItsTurn", actor: casket.id } : turnHeldBy(state, casket);
}
