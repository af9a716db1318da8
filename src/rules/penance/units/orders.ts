import * as v from "valibot";
import { piece } from "../../core/schemas";
import { isUsedUp, noteUse } from "../cards/traits";
import { act } from "../combat/sp";
import { requireTurn } from "../combat/turn-marks";
import { isWreck } from "../combat/wreck";
import { crewOf } from "../crew";
import { defineCommand, type PenancePlay } from "../play";
import { measuredDistance } from "../schemas";
import type { Support } from "../state";
import { attackOn, behaviourCard, ORDERS, type BehaviourCard, type Order } from "./behaviour";
import { weaponCard } from "./intent";

declare module "../events" {
  interface PenanceEvents {
    /** `target` is "" for an order that has none. */
    ordered: { unit: string; order: Order; target: string; refused: boolean };
  }
}

export const ORDER_COSTS: Record<Order, number> = { rally: 1, attack: 2, defend: 1, hold: 0 };
export const ORDER_RANGE = 6;

const RALLY = behaviourCard({ name: "rally", target: "casket", move: "approach", hexes: 3 });
const DEFEND = behaviourCard({
  name: "defend",
  steps: [{ do: "effect", traits: [{ modify: "defense", by: 2 }], until: "nextTurn" }],
});
const HOLD = behaviourCard({ name: "hold" });

/** The card that a unit plays for an order. Null if it refuses, and draws as ever. */
export function responseTo(unit: Support, order: Order): BehaviourCard | null {
  const printed = unit.behaviour.orders[order];
  if (printed === "refuses") return null;
  if (printed) return order === "rally" ? { ...printed, target: "casket" } : printed;
  if (order !== "attack") return { rally: RALLY, defend: DEFEND, hold: HOLD }[order];
  const first = unit.behaviour.cards.find(attackOn) ?? weaponCard(unit);
  return { ...first, when: [], move: "approach", once: undefined };
}

/** Tells a support unit what to do in its next turn, in place of its draw. */
export const giveOrder = defineCommand({
  schema: {
    casket: piece,
    unit: piece,
    order: v.picklist(ORDERS),
    /** Whom it is to attack, or to rally to. It rallies to the commander if this is left out. */
    target: v.optional(piece),
    distance: measuredDistance,
  },
  args: ["casket", "unit", "order"],
  rights: ({ casket }) => casket,
  measures: ({ casket, unit }) => [casket, unit],
  run(play: PenancePlay, { order, distance = 0, ...command }) {
    const casket = play.get(command.casket, "casket");
    const unit = play.get(command.unit, "support");
    const aims = order === "attack" || order === "rally";
    const target =
      aims && command.target !== undefined ? play.get(command.target, "casket", "support") : null;
    if (order === "attack" && !target) play.refuse({ reason: "orderNeedsTarget", actor: unit.id });
    if (target === unit) play.refuse({ reason: "selfTarget", actor: unit.id });
    if (isWreck(unit)) play.refuse({ reason: "wrecked", actor: unit.id });

    requireTurn(play, casket);
    if (crewOf(play.state, casket).pilot?.id !== unit.commander)
      play.refuseUnlessForced({ reason: "notItsCommander", actor: unit.id });
    if (isUsedUp(casket, "turn", "order"))
      play.refuseUnlessForced({ reason: "orderGiven", actor: casket.id });
    if (distance > ORDER_RANGE)
      play.refuseUnlessForced({
        reason: "tooFar",
        actor: unit.id,
        details: { distance, reach: ORDER_RANGE },
      });

    const refused = responseTo(unit, order) === null;
    const orderTarget = target?.id ?? (order === "rally" ? casket.id : "");
    play.emit({ type: "ordered", actor: casket.id, unit: unit.id, order, target: orderTarget, refused });
    noteUse(casket, "turn", "order");
    act(play, casket, ORDER_COSTS[order]);
    if (!refused) Object.assign(unit.conduct, { order, orderTarget });
  },
});
