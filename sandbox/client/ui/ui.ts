import { ChatLog } from "./chat/chat-log";
import { Hotbar } from "./interface/hotbar";
import { notifications } from "./interface/notifications";
import { Players } from "./interface/players";
import { controls } from "./interface/scene-controls";
import { CombatTracker } from "./sidebar/combat-tracker";
import { CompendiumDirectory } from "./sidebar/compendia";
import * as directories from "./sidebar/directories";
import { Settings } from "./sidebar/settings";

export const sidebarTabs = {
  chat: new ChatLog(),
  combat: new CombatTracker(),
  scenes: new directories.SceneDirectory(),
  actors: new directories.ActorDirectory(),
  items: new directories.ItemDirectory(),
  journal: new directories.JournalDirectory(),
  tables: new directories.RollTableDirectory(),
  compendium: new CompendiumDirectory(),
  settings: new Settings(),
};

export const fixtures = { ...sidebarTabs, controls, hotbar: new Hotbar(), players: new Players() };

export const ui = { ...fixtures, notifications };
