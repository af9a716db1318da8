import { HexGrid } from "../../../platform/hexes";
import { poseOf } from "../../../platform/tokens";
import { isBare } from "../../../rules/penance/board/board";
import { heightOf } from "../../../rules/penance/board/sight";
import { groundBetween } from "../../../rules/penance/board/situation";
import { PLAIN_SITUATION } from "../../../rules/penance/combat/attack-plan";
import { sideToward } from "../../../rules/penance/combat/facing";
import type { Situation } from "../../../rules/penance/combat/schemas";
import { centreOf, hexesBetween } from "../../map";
import { isUnit } from "../../world";
import { boardOf } from "../board/board";
import { fieldOn, hexUnder } from "../board/places";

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
  const from = attacker.token;
  const to = target?.token;
  const range = from && to ? hexesBetween(from, to) : null;
  if (!from || !to || range === null) return { ...PLAIN_SITUATION, ...moved };
  const ground = groundUnder(from, to);
  const rise = poseOf(from).elevation - poseOf(to).elevation;
  return {
    ...PLAIN_SITUATION,
    ...moved,
    range,
    side: sideToward(centreOf(to), poseOf(to).rotation, centreOf(from)),
    bearing: sideToward(centreOf(from), poseOf(from).rotation, centreOf(to)),
    ...ground,
    // Where the ground is level, a token may still be held above it.
    height: ground.height && ground.height !== "level" ? ground.height : heightOf(rise),
  };
}

function groundUnder(from: Token, to: Token): Partial<Situation> {
  const grid = HexGrid.of(from.parent);
  const board = boardOf(from.parent);
  const field = board && !isBare(board) ? fieldOn(from.parent) : null;
  return grid && field ? groundBetween(field, hexUnder(from, grid), hexUnder(to, grid)) : {};
}

function hexesMoved(actor: Actor.Implementation): number {
  return isUnit(actor) ? actor.system.turn.moved : 0;
}
