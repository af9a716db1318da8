import { ITEM_MODELS } from "../data/models";
import { registerSheet } from "../platform/applications";
import { registerFanfare } from "./chat/fanfare";
import { registerMessages } from "./chat/message";
import { registerWelcome } from "./chat/welcome";
import { registerFreshness } from "./common/freshness";
import { PenanceItemSheet } from "./common/item-sheet";
import { registerTemplates } from "./common/templates";
import { registerGames } from "./games";
import { registerHeroes } from "./heroes/register";
import { registerBar } from "./penance/bar/register";
import { registerCampaign } from "./penance/campaign/register";
import { CasketSheet } from "./penance/combat/casket-sheet";
import { registerDamageControls } from "./penance/combat/damage-controls";
import { registerCombat } from "./penance/combat/register";
import { SupportSheet } from "./penance/combat/support-sheet";
import { registerJournalButtons } from "./penance/journal-buttons";
import { registerPenanceMessages } from "./penance/messages";
import { PilotSheet } from "./penance/pilot/pilot-sheet";

export function registerInterface(): void {
  registerSheet("Actors", CasketSheet, ["casket"], "TYPES.Actor.casket");
  registerSheet("Actors", PilotSheet, ["pilot"], "TYPES.Actor.pilot");
  registerSheet("Actors", SupportSheet, ["support"], "TYPES.Actor.support");
  registerSheet("Items", PenanceItemSheet, Object.keys(ITEM_MODELS), "PENANCE.Item.sheet");
  registerTemplates();
  registerFreshness();
  registerMessages();
  registerPenanceMessages();
  registerFanfare();
  registerDamageControls();
  registerJournalButtons();
  registerWelcome();
  registerCampaign();
  registerCombat();
  registerBar();
  registerHeroes();
  registerGames();
}
