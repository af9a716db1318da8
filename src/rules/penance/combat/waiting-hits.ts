import { gmOnly } from "../../core/command";
import { piece, reference } from "../../core/schemas";
import { startWaiting, stopWaiting, type Waiting } from "../../core/waiting";
import { isFighter } from "../fighters";
import { defineCommand, type PenancePlay } from "../play";
import type { Fighter, PenancePiece, WaitingHit } from "../state";
import type { Hit } from "./schemas";

declare module "../events" {
  interface PenanceEvents {
    hitWaived: object;
    /** `rolled` is the amount that the attack left, and `meantFor` its own target, if it went to another. */
    hitChanged: { rolled: number; amount: number; meantFor: string };
  }
}

/** Whether a hit would do anything at all to this target. A support unit has no Heat, components or threads. */
export function isHarmful(hit: Hit, target: PenancePiece | null): boolean {
  if (isFighter(target) && target.hp === 0) return false;
  const { amount, component: _place, ...riders } = hit;
  return amount > 0 || (target?.kind !== "support" && Object.values(riders).some(Boolean));
}

/** Whether a hit is dealt with its attack: the world has asked for that, and it leaves nobody a choice. */
export function landsAtOnce(play: PenancePlay, target: Fighter | null, hit: Hit): target is Fighter {
  return play.options.hitsAtOnce && target !== null && target.writable && isHarmful(hit, target);
}

/** Leaves a hit for its target's owner to take. The attacker holds one that has no target, or none within reach. */
export function leaveHit(
  play: PenancePlay,
  attacker: Fighter,
  target: Fighter | null,
  details: Omit<WaitingHit, keyof Waiting>,
): void {
  // One that deals nothing may still carry what its card does on a hit.
  if (!isHarmful(details.hit, target) && !(details.strike && target?.hp)) return;
  if (target?.writable) startWaiting(play, target, { kind: "hit", ...details });
  else startWaiting(play, attacker, { kind: "heldHit", ...details });
}

/** Takes a hit off its holder's list. */
export function takeWaitingHit(play: PenancePlay, holder: string, id: string): WaitingHit {
  const unit = play.get(holder, "casket", "support");
  return stopWaiting(unit, (entry) => entry.id === id) ?? play.refuse({ reason: "noHit", actor: holder });
}

/** Tells how a waiting hit, as it is dealt to a unit, differs from what its attack left. */
export function noteChange(play: PenancePlay, waiting: WaitingHit, victim: string, { amount }: Hit): void {
  const meantFor = waiting.target === victim ? "" : waiting.target;
  if (meantFor || amount !== waiting.hit.amount)
    play.emit({ type: "hitChanged", actor: victim, rolled: waiting.hit.amount, amount, meantFor });
}

export const waiveHit = defineCommand({
  schema: { holder: piece, id: reference },
  args: null,
  rights: gmOnly,
  run(play: PenancePlay, { holder, id }) {
    takeWaitingHit(play, holder, id);
    play.emit({ type: "hitWaived", actor: holder });
  },
});
