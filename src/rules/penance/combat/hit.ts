import type { Rolling } from "../../core/dice";
import type { Hit, PenanceCommands } from "../commands";
import { damageComponent } from "./components";
import type { HitSource } from "../events";
import { gainHeat } from "./heat";
import { hurtThrough } from "../pilot/pilot-damage";
import type { PenancePlay } from "../play";
import { strainThreads } from "../threads/snap";
import type { Casket, Fighter } from "../state";
import { taintFromHit } from "../threads/taint";

export function isWreck(unit: Fighter): boolean {
  return unit.hp <= 0;
}

export function maxHp(unit: Fighter): number {
  return unit.kind === "casket" ? unit.frame.hp : unit.maxHp;
}

/** Every loss of HP comes through here. The hit counts at its full size, however little HP was left. */
export function* takeHit(play: PenancePlay, unit: Fighter, hit: Hit, source: HitSource): Rolling<void> {
  const { amount, critical = false } = hit;
  if (isWreck(unit)) {
    play.emit({ type: "wreckHit", actor: unit.id, amount });
    return;
  }
  unit.hp = Math.max(0, unit.hp - amount);
  play.emit({ type: "hit", actor: unit.id, amount, hp: unit.hp, critical, source });
  if (unit.kind === "casket") yield* shakeCasket(play, unit, hit);
  if (!isWreck(unit)) return;

  play.emit({ type: "destroyed", actor: unit.id });
  if (unit.kind === "casket") hurtThrough(play, unit, "casketDestruction");
}

function* shakeCasket(play: PenancePlay, casket: Casket, hit: Hit): Rolling<void> {
  yield* strainThreads(play, casket, hit);
  const laidOpen = yield* damageComponent(play, casket, hit);
  if (laidOpen || hit.breach) {
    play.emit({ type: "capsuleBreach", actor: casket.id });
    hurtThrough(play, casket, "capsuleBreach");
  }
  yield* gainHeat(play, casket, hit.heat ?? 0);
  taintFromHit(play, casket, hit.amount);
}

export function* damage(play: PenancePlay, { targets, hit }: PenanceCommands["damage"]): Rolling<void> {
  for (const id of targets) yield* takeHit(play, play.get(id, "casket", "support"), hit, "damage");
}

export function heal(play: PenancePlay, command: PenanceCommands["heal"]): void {
  for (const id of command.targets) {
    const unit = play.get(id, "casket", "support");
    const amount = Math.max(0, Math.min(command.amount, maxHp(unit) - unit.hp));
    unit.hp += amount;
    play.emit({ type: "healed", actor: id, amount, hp: unit.hp });
  }
}
