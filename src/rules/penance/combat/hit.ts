import * as v from "valibot";
import { GM_ONLY } from "../../core/command";
import type { Rolling } from "../../core/dice";
import { amount, flag, piece, reference, some } from "../../core/schemas";
import type { HitSource } from "../events";
import { feltIn, hurtThrough } from "../pilot/pilot-damage";
import { defineCommand, type PenancePlay } from "../play";
import type { Casket, Fighter } from "../state";
import { strainThreads } from "../threads/snap";
import { taintFromHit } from "../threads/taint";
import { damageComponent } from "./components";
import { gainHeat } from "./heat";
import { HIT, type Hit } from "./schemas";
import { noteChange, takeWaitingHit } from "./waiting-hits";

declare module "../events" {
  interface PenanceEvents {
    hit: { amount: number; hp: number; critical: boolean; source: HitSource };
    wreckHit: { amount: number };
    healed: { amount: number; hp: number };
    capsuleBreach: Felt;
    destroyed: object;
  }
}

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
    play.emit({ type: "capsuleBreach", actor: casket.id, ...feltIn(play, casket) });
    hurtThrough(play, casket, "capsuleBreach");
  }
  yield* gainHeat(play, casket, hit.heat ?? 0);
  taintFromHit(play, casket, hit.amount);
}

export const damage = defineCommand({
  schema: {
    targets: some(piece),
    hit: HIT,
    /** The waiting hit that this deals. If it is `diverted`, it goes to another target than its own. */
    answers: v.optional(v.strictObject({ holder: piece, id: reference, diverted: v.optional(flag) })),
  },
  args: null,
  rights: ({ targets, answers }) => (answers?.diverted ? GM_ONLY : targets),
  *run(play: PenancePlay, { targets, hit, answers }) {
    const waiting = answers && takeWaitingHit(play, answers.holder, answers.id);
    if (waiting?.target && !answers?.diverted && !targets.includes(waiting.target))
      play.refuse({ reason: "noHit", actor: waiting.target });
    if (waiting && targets.includes(waiting.attacker))
      play.refuse({ reason: "selfTarget", actor: waiting.attacker });
    for (const id of targets) {
      if (waiting) noteChange(play, waiting, id, hit);
      yield* takeHit(play, play.get(id, "casket", "support"), hit, "damage");
    }
  },
});

export const heal = defineCommand({
  schema: { targets: some(piece), amount },
  args: null,
  rights: ({ targets }) => targets,
  run(play: PenancePlay, command) {
    for (const id of command.targets) {
      const unit = play.get(id, "casket", "support");
      const amount = Math.max(0, Math.min(command.amount, maxHp(unit) - unit.hp));
      unit.hp += amount;
      play.emit({ type: "healed", actor: id, amount, hp: unit.hp });
    }
  },
});
