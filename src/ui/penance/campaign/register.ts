import { plays } from "../../../data/settings";
import { addOpener } from "../../../platform/controls";
import { registerChronicle } from "../growth/chronicle-window";
import { openMission } from "./mission-window";
import { registerResults } from "./results-window";

export function registerCampaign(): void {
  registerResults();
  registerChronicle();
  addOpener({
    name: "penanceMissions",
    title: "PENANCE.Mission.title",
    icon: "fa-solid fa-flag",
    visible: () => game.user.isGM && plays("penance"),
    open: () => openMission(),
  });
}
