import { usePower } from "../api/penance/powers";
import { addPenanceCommands } from "../data/penance/game";
import { placeEnemies } from "../data/penance/settlement/enemies";
import { CAMPAIGN_COMMANDS } from "../rules/penance/campaign/commands";
import { addLines } from "../ui/chat/parts";
import { addWaitingKind } from "../ui/common/waiting";
import { openMission } from "../ui/penance/campaign/mission-window";
import { openOwnResults, openResults } from "../ui/penance/campaign/results-window";
import { openWorkshop } from "../ui/penance/campaign/workshop";
import { openChronicle } from "../ui/penance/growth/chronicle-window";
import { openGift } from "../ui/penance/growth/gift-window";
import { WAITING_GROWTH } from "../ui/penance/growth/waiting";
import { TOWN_CLICKS } from "../ui/penance/settlement/clicks";
import { SETTLEMENT_LINES } from "../ui/penance/settlement/lines";
import { settlementView } from "../ui/penance/settlement/sheet-view";

declare module "../api/parts" {
  interface PartApis {
    campaign: typeof api;
  }
}

declare module "../ui/parts" {
  interface PartViews {
    campaign: typeof views;
  }
}

export function register(): void {
  addPenanceCommands(CAMPAIGN_COMMANDS);
  addLines(SETTLEMENT_LINES);
  addWaitingKind(WAITING_GROWTH);
}

export const api = { usePower, placeEnemies };

export const views = {
  settlementView,
  townClicks: TOWN_CLICKS,
  openMission,
  openResults,
  openOwnResults,
  openWorkshop,
  openChronicle,
  openGift,
};
