import { plays } from "../../../data/settings";
import { addOpener } from "../../../platform/controls";
import { openMission } from "./mission-window";

export function registerCampaign(): void {
  addOpener({
    name: "penanceMissions",
    title: "PENANCE.Mission.title",
    icon: "fa-solid fa-flag",
    visible: () => game.user.isGM && plays("penance"),
    open: openMission,
  });
}
