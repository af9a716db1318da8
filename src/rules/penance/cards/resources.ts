import { sum, type Rolling } from "../../core/dice";
import { together, type Refusal } from "../../core/play";
import { plant } from "../board/seeds";
import { gainHeat, shiftHeat } from "../combat/heat";
import { shortOfSp, spend } from "../combat/sp";
import { isWreck } from "../combat/wreck";
import type { PenancePlay } from "../play";
import type { Fighter } from "../state";
import { shiftTaint } from "../threads/taint";
import type { Playable } from "./card";
import { shiftCounter } from "./effects";
import { whose, type Occasion } from "./occasion";
import { barredBy, traitsOf } from "./traits";
import type { Price } from "./vocabulary";
import type { Counter, Resource } from "./words";

declare module "../events" {
  interface PenanceEvents {
    spChanged: { amount: number; sp: number };
  }
}

function isCounter(what: Resource): what is Counter {
  return what !== "sp" && what !== "heat" && what !== "taint";
}

/** A support unit has counters, but no SP, Heat or Taint. */
export function held(unit: Fighter, what: Resource): number {
  if (isCounter(what)) return unit.counters[what];
  return unit.kind === "casket" ? unit[what] : 0;
}

export function* shiftResource(play: PenancePlay, unit: Fighter, what: Resource, by: number): Rolling<void> {
  const amount = Math.max(by, -held(unit, what));
  if (amount === 0 || (what === "seeds" && amount > 0 && plant(play, unit, amount))) return;
  if (isCounter(what)) {
    shiftCounter(play, unit, what, amount);
    return;
  }
  if (unit.kind !== "casket") return;
  if (what === "taint") shiftTaint(play, unit, amount);
  else if (what === "heat") yield* (amount > 0 ? gainHeat : shiftHeat)(play, unit, amount);
  else if (!isWreck(unit)) {
    unit.sp += amount;
    unit.ledger.turn.extraSp += Math.max(0, Math.ceil(amount));
    play.emit({ type: "spChanged", actor: unit.id, amount, sp: unit.sp });
  }
}

/** What a card costs its holder just now. */
export interface Cost {
  sp: number;
  /** Besides SP. */
  prices: Price[];
}

/** What is no card, such as a faction's own deed, is not made cheaper or dearer by traits. */
export function costOf(card: Playable, occasion: Occasion): Cost {
  const all = [...(card.price ?? []), ...(occasion.facts?.includes("boosted") ? (card.boost ?? []) : [])];
  const isOwnSp = ({ what, of }: Price): boolean => what === "sp" && of !== "target";
  const printed = all.filter(isOwnSp).reduce((sp, { amount }) => sp + amount, card.cost);
  const sp = Math.max(0, printed + sum(costStats(card).map((stat) => traitsOf(occasion).sum(stat))));
  const saved = sp > 1 && isExpertIn(card, occasion) ? 1 : 0;
  return { sp: sp - saved, prices: all.filter((price) => !isOwnSp(price)) };
}

function isExpertIn(card: Playable, { pilot }: Occasion): boolean {
  return "key" in card && pilot !== null && pilot.boons.some(({ expertise }) => expertise === card.kind);
}

function costStats(card: Playable): ("cardCost" | "attackCost")[] {
  if (!("key" in card)) return [];
  return card.kind === "attack" ? ["cardCost", "attackCost"] : ["cardCost"];
}

/** Why a cost cannot be met. */
export function shortOf({ sp, prices }: Cost, occasion: Occasion): Refusal | null {
  const { unit } = occasion;
  const spendsCounters = prices.some(({ what, of }) => isCounter(what) && of !== "target");
  return together(
    unit.kind === "casket" ? shortOfSp(unit, sp) : null,
    spendsCounters ? barredBy(traitsOf(occasion), "cannotSpendCounters", unit.id) : null,
    ...prices.map((price): Refusal | null => {
      const payer = whose(price, occasion);
      const alike = prices.filter(({ what, of }) => what === price.what && of === price.of);
      const cost = alike.reduce((all, { amount }) => all + amount, 0);
      if (payer && held(payer, price.what) >= cost) return null;
      return { reason: "cannotPay", actor: (payer ?? unit).id, details: { cost, resource: price.what } };
    }),
  );
}

/** Let through short, each payer pays what it has. */
export function* pay(play: PenancePlay, card: Playable, occasion: Occasion): Rolling<void> {
  const { sp, prices } = costOf(card, occasion);
  // A discount is kept for a card that has a cost.
  if (card.cost + sp > 0) traitsOf(occasion).use(...costStats(card));
  if (occasion.unit.kind === "casket") spend(play, occasion.unit, sp);
  for (const price of prices) {
    const payer = whose(price, occasion);
    if (payer) yield* shiftResource(play, payer, price.what, -price.amount);
  }
}
