import { hasDeck, sizeOf } from "../cards/piles";
import { hurtThrough } from "../pilot/pilot-damage";
import type { PenancePlay } from "../play";
import type { Fighter } from "../state";

declare module "../events" {
  interface PenanceEvents {
    destroyed: object;
  }
}

export function isWreck(unit: Fighter): boolean {
  return unit.hp <= 0;
}

export function maxHp(unit: Fighter): number {
  if (unit.kind === "support") return unit.maxHp;
  return hasDeck(unit) ? sizeOf(unit.deck) : unit.frame.hp;
}

/** For a unit that stood until its latest hit or loss. */
export function fallIfSpent(play: PenancePlay, unit: Fighter): void {
  if (!isWreck(unit)) return;
  play.emit({ type: "destroyed", actor: unit.id });
  if (unit.kind === "casket") hurtThrough(play, unit, "casketDestruction");
}
