import "../styles/index.css";
import { api } from "./actions/api";
import { openRoad } from "./actions/road";
import { registerDice } from "./data/dice";
import { registerModels } from "./data/models";
import { watchSeats } from "./data/seats";
import { registerSettings } from "./data/settings";
import { registerStatuses } from "./data/statuses";
import { PenanceActor } from "./documents/actor";
import { PenanceItem } from "./documents/item";

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = PenanceActor;
  CONFIG.Item.documentClass = PenanceItem;
  registerModels();
  registerSettings();
  registerStatuses();
  registerDice();
  watchSeats();
  Object.assign(game, { penance: api });
});

Hooks.once("ready", openRoad);
