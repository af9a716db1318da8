import { pilotsGrow, plays } from "../../../data/settings";
import { addOpener } from "../../../platform/controls";
import { t } from "../../../platform/text";
import { addFollowUp } from "../../chat/prompts";
import { usePart } from "../../parts";

export function registerCampaign(): void {
  // The GM has the results in the mission window. A player is shown them when a mission of theirs ends.
  Hooks.on("penance.action", ({ id, type }) => {
    if (type === "endMission" && !game.user.isGM)
      void usePart("campaign", ({ openOwnResults }) => openOwnResults(id));
  });
  addFollowUp("endMission", ({ action }) => ({
    key: "results",
    icon: "scroll",
    label: t("Results.open"),
    minor: true,
    run: () => usePart("campaign", ({ openResults }) => openResults(action.id)),
  }));
  addOpener({
    name: "penanceChronicle",
    title: "PENANCE.Chronicle.title",
    icon: "fa-solid fa-book-open",
    visible: () => plays("penance") && pilotsGrow(),
    open: () => usePart("campaign", ({ openChronicle }) => openChronicle()),
  });
  addOpener({
    name: "penanceMissions",
    title: "PENANCE.Mission.title",
    icon: "fa-solid fa-flag",
    visible: () => game.user.isGM && plays("penance"),
    open: () => usePart("campaign", ({ openMission }) => openMission()),
  });
}
