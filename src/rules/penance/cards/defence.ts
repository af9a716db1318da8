import { isHarmful } from "../combat/waiting-hits";
import type { Refusal } from "../../core/play";
import { fighterIn } from "../fighters";
import type { PenanceOptions } from "../options";
import type { Fighter, PenanceState } from "../state";
import { PATCHES } from "../threads/thread-tables";
import { actsBeforeHit } from "./card";
import type { DeckCard } from "./card-state";
import type { Blow } from "./landing";
import { componentDamageOf } from "./losses";
import { cardsIn, isHp } from "./piles";
import {
  answered,
  legalReactions,
  reactionObstacle,
  reactionsInHand,
  type Answered,
  type Reaction,
} from "./reactions";

// The defender's choice, as questions that change nothing.

type Threshold = Pick<PenanceOptions, "snapThreshold">;

/** What one answer to a hit would mean. */
export interface DefenceOption extends Answered {
  /** Null for taking the hit as it is. */
  reaction: Reaction | null;
  obstacle: Refusal | null;
  /** Damage prevented, against taking the hit as it is. */
  saved: number;
  /** The hit is large enough to roll for a snap, or to break a patch. */
  strains: boolean;
  lethal: boolean;
  /** The cards in the victim's hand that could pay, of which at most `hit.amount` may be chosen. */
  payable: DeckCard[];
}

/** Taking the hit as it is, and then each reaction in a hand that could answer it. */
export function defenceOptions(state: PenanceState, blow: Blow, options: Threshold): DefenceOption[] {
  const target = fighterIn(state, blow.target);
  if (!target) return [];
  const plain = answered(state, blow, target, null).hit.amount;
  return [null, ...reactionsInHand(state, blow)].map((reaction) => {
    const answer = answered(state, blow, target, reaction);
    const { victim, hit } = answer;
    return {
      ...answer,
      reaction,
      obstacle: reaction && reactionObstacle(state, blow, reaction),
      saved: plain - hit.amount,
      strains: hit.amount >= leastStrain(victim, options),
      lethal: hit.amount >= victim.hp,
      payable: hit.amount > 0 ? payableBy(victim).filter((card) => card !== reaction?.card) : [],
    };
  });
}

function leastStrain(victim: Fighter, { snapThreshold }: Threshold): number {
  if (victim.kind !== "casket") return Infinity;
  return Math.min(snapThreshold, ...victim.threads.map(({ state }) => PATCHES[state]?.snapsAt ?? Infinity));
}

function payableBy(victim: Fighter): DeckCard[] {
  return victim.kind === "casket" ? cardsIn(victim, "hand").filter(isHp) : [];
}

/** The Component Damage that paying these cards from hand is sure to add. Those from the deck may add more. */
export function componentDamageFromPaying({ victim, hit }: Answered, cards: readonly DeckCard[]): number {
  return victim.kind === "casket" && hit.component ? componentDamageOf(victim, cards, hit.component) : 0;
}

/** Whether a player has anything to decide about a hit. */
export function leavesChoice(state: PenanceState, blow: Blow, target: Fighter): boolean {
  if (!isHarmful(blow.hit, target)) return false;
  const pays = !target.unattended && payableBy(target).length > 0;
  return (
    (pays && answered(state, blow, target, null).hit.amount > 0) ||
    legalReactions(state, blow).some(({ reactor }) => !reactor.unattended)
  );
}

const WORTH = { life: 100, thread: 10, deed: 0.5, boost: 0.25 };

/** The reaction that a unit with no player makes: what saves a life, then a thread, then the most damage. */
export function policyReaction(state: PenanceState, blow: Blow, options: Threshold): Reaction | null {
  const [plain, ...others] = defenceOptions(state, blow, options);
  if (!plain || !isHarmful(blow.hit, plain.victim)) return null;
  const worth = ({ reaction, victim, lethal, strains, saved, guard, hit }: DefenceOption): number => {
    if (!reaction) return 0;
    const life = (Number(plain.lethal) - Number(lethal)) * WORTH.life;
    if (victim !== plain.victim || reaction.definition.singleUse) return life;
    const doesMore = reaction.definition.steps.some((step) => !actsBeforeHit(step) && step.do !== "manual");
    const thread = (Number(plain.strains) - Number(strains)) * WORTH.thread;
    const guarded = Math.min(guard, hit.componentDamage ?? 0);
    return (
      life + thread + saved + guarded + (doesMore ? WORTH.deed : 0) - (reaction.boosted ? WORTH.boost : 0)
    );
  };
  const [best] = others
    .filter(({ obstacle, reaction }) => !obstacle && reaction?.reactor.unattended && !reaction.confirmed)
    .sort((a, b) => worth(b) - worth(a));
  return best && worth(best) > 0 ? best.reaction : null;
}
