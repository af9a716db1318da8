import type { Rolling } from "../../core/dice";
import { hexOf } from "../../core/hex";
import { gainHeat, shiftHeat } from "../combat/heat";
import { isWreck, takeHit } from "../combat/hit";
import type { PenancePlay } from "../play";
import type { Fighter } from "../state";
import { shiftTaint } from "../threads/taint";
import { groundAt } from "./board";
import { boardIn, placeIn } from "./on-board";
import { fallDamage, type Terrain } from "./terrain";

declare module "../events" {
  interface PenanceEvents {
    terrainActed: { terrain: Terrain; drain: number };
    fell: { levels: number };
  }
}

/** What the ground does to a unit that ends its turn on it, or that has been pushed into a hazard. */
export function* sufferGround(play: PenancePlay, unit: Fighter, isPushed = false): Rolling<void> {
  const board = boardIn(play.state);
  const place = placeIn(play.state, unit.id);
  if (!board || !place || place.flies || isWreck(unit)) return;
  const { terrain, plunge = 0, ...ground } = groundAt(board, hexOf(place.at));
  const amount = Math.max(ground.damage, isPushed ? plunge : 0);
  const casket = unit.kind === "casket" ? unit : null;
  const { taint, drain } = casket ? ground : { taint: 0, drain: 0 };
  const heat = casket ? Math.max(ground.heat, -casket.heat) : 0;
  if ([amount, heat, taint, drain].every((figure) => figure === 0)) return;

  play.emit({ type: "terrainActed", actor: unit.id, terrain, drain });
  if (amount > 0) yield* takeHit(play, unit, { amount }, "hazard");
  if (!casket || isWreck(casket)) return;
  if (heat !== 0) yield* (heat > 0 ? gainHeat : shiftHeat)(play, casket, heat);
  if (taint > 0) shiftTaint(play, casket, taint);
  casket.spOwed += drain;
}

export function* fall(play: PenancePlay, unit: Fighter, levels: number): Rolling<void> {
  if (levels <= 0 || isWreck(unit)) return;
  play.emit({ type: "fell", actor: unit.id, levels });
  yield* takeHit(play, unit, { amount: fallDamage(levels) }, "fall");
}
