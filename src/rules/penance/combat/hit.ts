import type { Rolling } from "../../core/dice";
import { announce } from "../cards/agenda";
import type { DeckCard } from "../cards/card-state";
import { discard } from "../cards/discards";
import { isScrap } from "../cards/locks";
import { componentDamageOf, payForHit } from "../cards/losses";
import { occasionFor } from "../cards/occasion";
import { cardsIn, named } from "../cards/piles";
import { sourcesOf, traitsOf } from "../cards/traits";
import type { HitSource } from "../events";
import { feltIn, hurtThrough } from "../pilot/pilot-damage";
import type { PenancePlay } from "../play";
import type { Casket, Fighter } from "../state";
import { strainThreads } from "../threads/snap";
import { exploitedTaint, taintFromHit } from "../threads/taint";
import { damageComponent, isDestroyed, totalComponentDamage } from "./components";
import { gainHeat } from "./heat";
import type { Hit } from "./schemas";
import { fallIfSpent, isWreck, maxHp, type Blame } from "./wreck";
import { COMPONENTS } from "./casket-tables";

declare module "../events" {
  interface PenanceEvents {
    hit: { amount: number; hp: number; critical: boolean; source: HitSource };
    wreckHit: { amount: number };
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
  /** Component Damage that a reaction prevents. */
  guard?: number;
  blame?: Blame;
}

/** Every hit comes through here. It counts at its full size, however little HP was left. */
export function* takeHit(
  play: PenancePlay,
  unit: Fighter,
  hit: Hit,
  source: HitSource,
  { chosen = [], componentDamageIfPaid = 0, guard = 0, blame }: Payment = {},
): Rolling<void> {
  const { amount, critical = false } = hit;
  const actor = unit.id;
  if (isWreck(unit)) {
    play.emit({ type: "wreckHit", actor, amount });
    return;
  }
  const excess = Math.max(0, amount - unit.hp);
  const paid = yield* payForHit(unit, amount, chosen);
  play.emit({ type: "hit", actor, amount, hp: unit.hp, critical, source });
  if (unit.kind === "casket") {
    const fromHand = paid.filter((card) => chosen.includes(card)).length;
    if (paid.length > 0) play.emit({ type: "cardsPaid", actor, cards: named(unit, paid), fromHand });
    const byCards = hit.component ? componentDamageOf(unit, paid, hit.component) : 0;
    const componentDamage = (hit.componentDamage ?? 0) + byCards + (byCards > 0 ? componentDamageIfPaid : 0);
    const before = totalComponentDamage(unit);
    const standing = COMPONENTS.filter((part) => !isDestroyed(unit, part));
    yield* shakeCasket(play, unit, { ...hit, componentDamage: guarded(play, unit, componentDamage - guard) });
    const harm = totalComponentDamage(unit) - before;
    if (harm > 0 && !isWreck(unit))
      announce(play, unit, "componentDamaged", { other: blame?.by, amount: harm });
    if (blame?.by.writable && standing.some((part) => isDestroyed(unit, part)))
      announce(play, blame.by, "brokeComponent", { other: unit });
  }
  if (amount > 0 && !isWreck(unit)) announce(play, unit, "damaged", { other: blame?.by, amount });
  if (amount > 0) noteHurt(play, unit);
  fallIfSpent(play, unit, blame && { ...blame, circumstances: { ...blame.circumstances, excess } });
}

/** Only where a trait asks, as the count would stand in the way of undoing the hit. */
function noteHurt(play: PenancePlay, unit: Fighter): void {
  const requirements = sourcesOf(occasionFor(play.state, unit)).flatMap(({ traits }) =>
    traits.flatMap((trait) => trait.if ?? []),
  );
  if (requirements.some((one) => "is" in one && one.is === "unhurt")) unit.ledger.turn.hurt++;
}

function guarded(play: PenancePlay, casket: Casket, amount: number): number {
  if (amount <= 0) return 0;
  const traits = traitsOf(occasionFor(play.state, casket, { amount }));
  traits.use("componentGuard");
  return Math.max(0, amount - traits.sum("componentGuard"));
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
    exploitedTaint(play, casket, "breach");
  }
  yield* gainHeat(play, casket, hit.heat ?? 0);
  taintFromHit(play, casket, hit.amount);
}
