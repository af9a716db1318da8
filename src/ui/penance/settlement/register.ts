import { recordOf } from "../../../actions/records";
import { limitEquipmentTo } from "../../../data/penance/cards/decks";
import { ownedGear } from "../../../data/penance/settlement/owned-gear";
import { rosterOf, settlements } from "../../../data/penance/settlement/settlements";
import { registerSheet } from "../../../platform/applications";
import { worldActor } from "../../../platform/documents";
import { t } from "../../../platform/text";
import { addFollowUp } from "../../chat/prompts";
import { watchEnemies } from "./enemy-tokens";
import { watchForLostStores } from "./lost-stores";
import { openSettlement } from "./opening";
import { SettlementSheet } from "./settlement-sheet";

export function registerSettlement(): void {
  registerSheet("Actors", SettlementSheet, ["settlement"], "TYPES.Actor.settlement");
  limitEquipmentTo(ownedGear);
  watchEnemies();
  watchForLostStores();
  addFollowUp("settlementStep", ({ action }) => ({
    key: "settlement",
    icon: "house-flag",
    label: t("Settlement.open"),
    minor: true,
    run() {
      const town = worldActor(action.played?.pieces[0] ?? "");
      return town?.isType("settlement") ? openSettlement(town) : Promise.resolve(null);
    },
  }));

  // A phase is played together, so it opens for everyone who has a pilot there.
  Hooks.on("penance.action", ({ id, events }) => {
    const began = events.find(({ type }) => type === "townPhaseBegan");
    const town = began && !game.user.isGM && settlements().find(({ uuid }) => uuid === began.actor);
    if (town && recordOf(id)?.parent.isContentVisible && rosterOf(town).some(({ isOwner }) => isOwner))
      void openSettlement(town);
  });
}
