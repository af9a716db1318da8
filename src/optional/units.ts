import { addPenanceCommands } from "../data/penance/game";
import { UNIT_COMMANDS } from "../rules/penance/units/commands";
import { addLines } from "../ui/chat/parts";
import { DEEDS_ROW } from "../ui/penance/scenarios/deeds-row";
import { SCENARIO_LINES } from "../ui/penance/scenarios/lines";
import { scoreView } from "../ui/penance/scenarios/score";
import { BEHAVIOUR_CLICKS, behaviourPanel } from "../ui/penance/units/behaviour-panel";
import { ORDERS_ROW } from "../ui/penance/units/orders-row";
import { PLAN_ROW } from "../ui/penance/units/plan-row";

declare module "../ui/parts" {
  interface PartViews {
    units: typeof views;
  }
}

export function register(): void {
  addPenanceCommands(UNIT_COMMANDS);
  addLines(SCENARIO_LINES);
}

export const views = {
  barRows: [PLAN_ROW, ORDERS_ROW, DEEDS_ROW],
  behaviourPanel,
  behaviourClicks: BEHAVIOUR_CLICKS,
  scoreView,
};
