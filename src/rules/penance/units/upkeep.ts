import type { Rolling } from "../../core/dice";
import type { PenancePlay } from "../play";
import { drawForTurn, followHp } from "./behaviour-deck";

/** After any command: a unit's cards follow its HP, and one whose turn the tracker has begun draws for it. */
export function* watchUnits(play: PenancePlay): Rolling<void> {
  for (const unit of Object.values(play.state)) {
    const was = play.before[unit.id];
    if (unit.kind !== "support" || was?.kind !== "support") continue;
    const hasBegun = unit.turn.started !== was.turn.started;
    if (unit.hp !== was.hp || unit.conduct.reborn !== was.conduct.reborn || hasBegun)
      yield* followHp(play, unit);
    if (hasBegun && unit.hp > 0 && !unit.conduct.order && !unit.byHand) yield* drawForTurn(unit);
  }
}
