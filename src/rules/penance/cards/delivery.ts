import type { Rolling } from "../../core/dice";
import { isHarmful, landsAtOnce } from "../combat/waiting-hits";
import { isWreck } from "../combat/wreck";
import { fighterIn } from "../fighters";
import type { PenancePlay } from "../play";
import type { Fighter, PenanceState } from "../state";
import { leavesChoice, policyReaction } from "./defence";
import { answerBlow } from "./defend";
import { rerollObstacle } from "./exploitation";
import type { Blow } from "./landing";
import { hasDeck } from "./piles";

/**
 * Whether a hit is dealt with its attack. It never is while a player has a choice. Otherwise one on a deck is, and
 * one that only carries its riders, while one on a number waits to be applied unless the world has asked otherwise.
 */
export function isDealtAtOnce(play: PenancePlay, blow: Blow, target: Fighter | null): target is Fighter {
  if (!blow.strike) return landsAtOnce(play, target, blow.hit);
  if (!target?.writable || isWreck(target)) return false;
  if (leavesChoice(play.state, blow, target) || mayBeRerolled(play.state, blow)) return false;
  return play.options.hitsAtOnce || hasDeck(target) || !isHarmful(blow.hit, target);
}

function mayBeRerolled(state: PenanceState, blow: Blow): boolean {
  return fighterIn(state, blow.attacker)?.unattended === false && !rerollObstacle(state, blow);
}

export function* dealAtOnce(play: PenancePlay, blow: Blow, target: Fighter): Rolling<void> {
  yield* answerBlow(play, blow, target, blow.strike && policyReaction(play.state, blow, play.options));
}
