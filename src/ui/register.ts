import { ITEM_MODELS } from "../data/models";
import { registerSheet } from "../platform/applications";
import { registerCampaign } from "./campaign/register";
import { registerCards } from "./cards/card";
import { registerFanfare } from "./cards/fanfare";
import { addCardPart } from "./cards/parts";
import { registerCombat } from "./combat/register";
import { registerFreshness } from "./common/freshness";
import { PenanceItemSheet } from "./common/item-sheet";
import { registerDamageControls } from "./damage/controls";
import { registerGames } from "./games";
import { registerHeroes } from "./heroes/register";
import { registerJournalButtons } from "./journal-buttons";
import { PENANCE_CARDS } from "./penance/card-part";
import { CasketSheet } from "./penance/casket-sheet";
import { PilotSheet } from "./penance/pilot-sheet";
import { SupportSheet } from "./penance/support-sheet";
import { registerWelcome } from "./welcome";

export function registerInterface(): void {
  registerSheet("Actors", CasketSheet, ["casket"], "TYPES.Actor.casket");
  registerSheet("Actors", PilotSheet, ["pilot"], "TYPES.Actor.pilot");
  registerSheet("Actors", SupportSheet, ["support"], "TYPES.Actor.support");
  registerSheet("Items", PenanceItemSheet, Object.keys(ITEM_MODELS), "PENANCE.Item.sheet");
  registerFreshness();
  registerCards();
  addCardPart(PENANCE_CARDS);
  registerFanfare();
  registerDamageControls();
  registerJournalButtons();
  registerWelcome();
  registerCampaign();
  registerCombat();
  registerHeroes();
  registerGames();
}
