import { attempt } from "../../../actions/attempt";
import type { Command } from "../../../actions/commands";
import { order as sendOrder } from "../../../api/order";
import { nameOnMap } from "../../../data/appearance";
import { supportPiece } from "../../../data/penance/pieces";
import { followersOf } from "../../../data/penance/units/self-play";
import { orderText } from "../../../data/penance/units/text";
import { t } from "../../../platform/text";
import { ORDERS, type Order } from "../../../rules/penance/units/behaviour";
import { ORDER_COSTS } from "../../../rules/penance/units/orders";
import { around } from "../../common/clicks";
import { reasonAgainst, type Control } from "../bar/control";
import { onSubject, type BarRow, type Subject } from "../bar/subject";
import { targetedUnits } from "../combat/attack-targets";

/** For the `controls` partial: buttons under a name. */
export interface ControlsView {
  groups: { key: string; label: string; note: string; controls: Control[] }[];
}

const ICONS: Record<Order, string> = { rally: "flag", attack: "crosshairs", defend: "shield", hold: "hand" };

/** For a commander's casket: the orders that it can give each of its support units on the map. */
export const ORDERS_ROW: BarRow = {
  partial: "penance/units/controls",

  view(subject): ControlsView | null {
    const groups = followersOf(subject.actor, subject.token).map(({ actor, token }) => {
      const unit = supportPiece(actor);
      const controls = ORDERS.map((order): Control => ({
        action: "giveOrder",
        key: order,
        icon: ICONS[order],
        name: t(`Order.${order}.name`),
        cost: t("Combat.sp", { cost: ORDER_COSTS[order] }),
        about: orderText(unit, order),
        reason: reasonAgainst(commandFor(subject, actor.uuid, order)),
      }));
      const { order } = unit.conduct;
      return {
        key: actor.uuid,
        label: nameOnMap(actor, token),
        note: order && t(`Order.${order}.name`),
        controls,
      };
    });
    return groups.length > 0 ? { groups } : null;
  },

  clicks: {
    giveOrder: onSubject((subject, target) => {
      const order = ORDERS.find((one) => one === around(target, "control"));
      const unit = around(target, "group");
      return order && attempt((options) => sendOrder(() => commandFor(subject, unit, order), options));
    }),
  },
};

function commandFor(subject: Subject, unit: string, order: Order): Command {
  const target = order === "attack" ? targetedUnits(subject)[0]?.actor.uuid : undefined;
  return { type: "giveOrder", casket: subject.actor.uuid, unit, order, target };
}
