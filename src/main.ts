import "../styles/index.css";
import { api } from "./api";
import { startPipeline } from "./actions/pipeline";
import { registerDice } from "./data/dice";
import { migrateWorld } from "./data/migration";
import { registerModels } from "./data/models";
import { watchLinks } from "./data/penance/pilot/links";
import { registerSettings } from "./data/settings";
import { registerStatuses } from "./data/statuses";
import { PenanceActor } from "./documents/actor";
import { PenanceMessage } from "./documents/chat-message";
import { registerCombatDocuments } from "./documents/combat";
import { PenanceItem } from "./documents/item";
import { open } from "./ui/open";
import { registerInterface } from "./ui/register";
import { welcome } from "./ui/chat/welcome";

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = PenanceActor;
  CONFIG.Item.documentClass = PenanceItem;
  CONFIG.ChatMessage.documentClass = PenanceMessage;
  registerCombatDocuments();
  registerModels();
  registerSettings();
  registerStatuses();
  registerDice();
  watchLinks();
  registerInterface();
  Object.assign(game, { penance: { ...api, open } });
});

Hooks.once("ready", () => {
  startPipeline(migrateWorld());
  void welcome();
});
