import "../styles/index.css";
import { startPipeline } from "./actions/pipeline";
import { watchRecords } from "./actions/records";
import { api } from "./api";
import { warnOfNewerRelease } from "./data/migration";
import { registerModels } from "./data/models";
import { watchForDecks } from "./data/penance/cards/decks";
import { watchBoards } from "./data/penance/board/board";
import { registerTerrain } from "./data/penance/board/terrain-behavior";
import { registerDice } from "./data/penance/combat/dice";
import { watchLinks } from "./data/penance/pilot/links";
import { registerSettings } from "./data/settings";
import { registerStatuses } from "./data/statuses";
import { PenanceActor } from "./documents/actor";
import { PenanceMessage } from "./documents/chat-message";
import { registerCombatDocuments } from "./documents/combat";
import { PenanceItem } from "./documents/item";
import { PenanceToken } from "./documents/token";
import { registerParts } from "./optional";
import { welcome } from "./ui/chat/welcome";
import { forMacros } from "./ui/for-macros";
import { registerInterface } from "./ui/register";

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = PenanceActor;
  CONFIG.Item.documentClass = PenanceItem;
  CONFIG.ChatMessage.documentClass = PenanceMessage;
  CONFIG.Token.documentClass = PenanceToken;
  registerCombatDocuments();
  registerParts();
  registerModels();
  registerSettings();
  registerStatuses();
  registerDice();
  registerTerrain();
  watchBoards();
  watchLinks();
  watchRecords();
  registerInterface();
  Object.assign(game, { penance: { ...api, ...forMacros } });
});

Hooks.once("ready", () => {
  warnOfNewerRelease();
  watchForDecks();
  startPipeline();
  void welcome();
});
