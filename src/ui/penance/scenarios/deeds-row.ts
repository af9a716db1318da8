import { attempt } from "../../../actions/attempt";
import { deedBy, detonate, plant, scan } from "../../../api/penance/units";
import { placeOf } from "../../../data/penance/board/places";
import { fightOf } from "../../../data/penance/combat/fights";
import { scenarioOf } from "../../../data/penance/scenarios/scenarios";
import { t } from "../../../platform/text";
import type { Hex } from "../../../rules/core/hex";
import type { HexChoice } from "../../../rules/penance/board/hex-choice";
import { DETONATE_COST, PLANT_COST, SCAN } from "../../../rules/penance/scenarios/sabotage";
import { campOf } from "../../../rules/penance/scenarios/standing";
import { around } from "../../common/clicks";
import { reasonAgainst } from "../bar/control";
import { onSubject, type BarRow } from "../bar/subject";
import { pickHexes } from "../board/hex-picker";
import type { ControlsView } from "../units/orders-row";

const DEEDS = [
  { type: "plant", camp: "crew", icon: "bomb", cost: PLANT_COST, send: plant },
  { type: "detonate", camp: "crew", icon: "explosion", cost: DETONATE_COST, send: detonate },
  { type: "scan", camp: "enemy", icon: "satellite-dish", cost: SCAN.cost, send: scan },
] as const;

const SCAN_CENTRE: HexChoice = { count: 1, min: 0, max: SCAN.range, needs: "nothing", blind: true };

/** What a casket can do in a sabotage, besides fighting. */
export const DEEDS_ROW: BarRow = {
  partial: "penance/units/controls",

  view({ actor, token }): ControlsView | null {
    const scenario = actor.isType("casket") ? scenarioOf(fightOf(actor)) : null;
    if (scenario?.briefing.objective.kind !== "sabotage" || scenario.ending) return null;
    const place = token && placeOf(token);
    const fields = deedBy(actor);
    if (!place || !fields) return null;
    const controls = DEEDS.filter(({ camp }) => camp === campOf(place)).map(({ type, icon, cost }) => ({
      action: "scenarioDeed",
      key: type,
      icon,
      name: t(`Command.${type}`),
      cost: t("Combat.sp", { cost }),
      about: t(`Scenario.deed.${type}`),
      reason: reasonAgainst({ type, ...fields }),
    }));
    return { groups: [{ key: "deeds", label: scenario.briefing.name, note: "", controls }] };
  },

  clicks: {
    scenarioDeed: onSubject(({ token }, target) => {
      const deed = DEEDS.find(({ type }) => type === around(target, "control"));
      if (!deed || !token) return null;
      const send = ([centre]: Hex[]): Promise<unknown> =>
        attempt((options) => deed.send(token, { ...options, centre }));
      return deed.type === "scan" ? pickHexes(token, t("Command.scan"), SCAN_CENTRE, send) : send([]);
    }),
  },
};
