import * as v from "valibot";
import { GM_ONLY } from "../../core/command";
import type { Rolling } from "../../core/dice";
import { amount, flag, piece, reference, some } from "../../core/schemas";
import type { DeckCard } from "../cards/card-state";
import { discard } from "../cards/discards";
import { isScrap } from "../cards/locks";
import { componentDamageOf, giveBack, payForHit } from "../cards/losses";
import { cardsIn, named } from "../cards/piles";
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
import { fallIfSpent, isWreck, maxHp } from "./wreck";

declare module "../events" {
  interface PenanceEvents {
    hit: { amount: number; hp: number; critical: boolean; source: HitSource };
    wreckHit: { amount: number };
    healed: { amount: number; hp: number };
    capsuleBreach: Felt;
  }
}

export { isWreck, maxHp };

/** How a deck pays for a hit, where its holder or the attack has a say. */
export interface Payment {
  /** From `offered`: cards in hand, which go first. */
  chosen?: readonly DeckCard[];
  /** More Component Damage, if the cards paid add any. */
  componentDamageIfPaid?: number;
}

/** Every hit comes through here. It counts at its full size, however little HP was left. */
export function* takeHit(
  play: PenancePlay,
  unit: Fighter,
  hit: Hit,
  source: HitSource,
  { chosen = [], componentDamageIfPaid = 0 }: Payment = {},
): Rolling<void> {
  const { amount, critical = false } = hit;
  const actor = unit.id;
  if (isWreck(unit)) {
    play.emit({ type: "wreckHit", actor, amount });
    return;
  }
  const paid = yield* payForHit(unit, amount, chosen);
  play.emit({ type: "hit", actor, amount, hp: unit.hp, critical, source });
  if (unit.kind === "casket") {
    const fromHand = paid.filter((card) => chosen.includes(card)).length;
    if (paid.length > 0) play.emit({ type: "cardsPaid", actor, cards: named(unit, paid), fromHand });
    const byCards = hit.component ? componentDamageOf(unit, paid, hit.component) : 0;
    const componentDamage = (hit.componentDamage ?? 0) + byCards + (byCards > 0 ? componentDamageIfPaid : 0);
    yield* shakeCasket(play, unit, { ...hit, componentDamage });
  }
  fallIfSpent(play, unit);
}

function* shakeCasket(play: PenancePlay, casket: Casket, hit: Hit): Rolling<void> {
  yield* strainThreads(play, casket, hit);
  const whole = cardsIn(casket, "hand").filter((card) => !isScrap(casket, card));
  const laidOpen = yield* damageComponent(play, casket, hit);
  const scrapped = whole.filter((card) => isScrap(casket, card));
  discard(play, casket, scrapped, "scrap");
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
      const before = unit.hp;
      giveBack(unit, command.amount);
      play.emit({ type: "healed", actor: id, amount: unit.hp - before, hp: unit.hp });
    }
  },
});
