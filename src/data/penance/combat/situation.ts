import { poseOf } from "../../../platform/tokens";
import { PLAIN_SITUATION } from "../../../rules/penance/combat/attack-plan";
import { sideToward } from "../../../rules/penance/combat/facing";
import type { Situation } from "../../../rules/penance/combat/schemas";
import { centreOf, hexesBetween } from "../../map";
import { isUnit } from "../../world";

type Token = TokenDocument.Implementation;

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
