import { ITEM_MODELS } from "../data/models";
import { registerSheet } from "../platform/applications";
import { registerCampaign } from "./penance/campaign/register";
import { registerMessages } from "./chat/message";
import { registerFanfare } from "./chat/fanfare";
import { addMessagePart } from "./chat/parts";
import { registerCombat } from "./penance/combat/register";
import { registerFreshness } from "./common/freshness";
import { PenanceItemSheet } from "./common/item-sheet";
import { registerTemplates } from "./common/templates";
import { registerDamageControls } from "./penance/combat/damage-controls";
import { registerGames } from "./games";
import { registerHeroes } from "./heroes/register";
import { registerJournalButtons } from "./penance/journal-buttons";
import { PENANCE_MESSAGES } from "./penance/messages";
import { CasketSheet } from "./penance/combat/casket-sheet";
import { PilotSheet } from "./penance/pilot/pilot-sheet";
import { SupportSheet } from "./penance/combat/support-sheet";
import { registerWelcome } from "./chat/welcome";

export function registerInterface(): void {
  registerSheet("Actors", CasketSheet, ["casket"], "TYPES.Actor.casket");
  registerSheet("Actors", PilotSheet, ["pilot"], "TYPES.Actor.pilot");
  registerSheet("Actors", SupportSheet, ["support"], "TYPES.Actor.support");
  registerSheet("Items", PenanceItemSheet, Object.keys(ITEM_MODELS), "PENANCE.Item.sheet");
  registerTemplates();
  registerFreshness();
  registerMessages();
  addMessagePart(PENANCE_MESSAGES);
  registerFanfare();
  registerDamageControls();
  registerJournalButtons();
  registerWelcome();
  registerCampaign();
  registerCombat();
  registerHeroes();
  registerGames();
}
