import { plays } from "../../data/settings";
import { addActorsButton, addTokenTool, type Opener } from "../../platform/controls";
import { openMission } from "./mission-window";

export function registerCampaign(): void {
  const missions: Opener = {
    name: "penanceMissions",
    title: "PENANCE.Mission.title",
    icon: "fa-solid fa-flag",
    visible: () => game.user.isGM && plays("penance"),
    open: openMission,
  };
  addTokenTool(missions);
  addActorsButton(missions);
}
