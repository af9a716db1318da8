import { commandsIn } from "../core/command";
import * as patches from "./board/patches";
import * as shove from "./board/shove";
import * as attack from "./combat/attack";
import * as damage from "./combat/damage";
import * as heat from "./combat/heat";
import * as initiative from "./combat/initiative";
import * as movement from "./combat/movement";
import * as strain from "./combat/strain";
import * as turn from "./combat/turn";
import * as waitingHits from "./combat/waiting-hits";
import * as checks from "./pilot/checks";
import * as extraction from "./pilot/extraction";
import * as link from "./pilot/link";
import * as nerves from "./pilot/nerves";
import * as wounds from "./pilot/wounds";
import * as abilities from "./threads/abilities";
import * as repair from "./threads/repair";
import * as snap from "./threads/snap";
import * as taint from "./threads/taint";

/** The commands that every world has. */
export const BASE_COMMANDS = commandsIn({
  ...patches,
  ...shove,
  ...attack,
  ...damage,
  ...heat,
  ...initiative,
  ...movement,
  ...strain,
  ...turn,
  ...waitingHits,
  ...checks,
  ...extraction,
  ...link,
  ...nerves,
  ...wounds,
  ...abilities,
  ...repair,
  ...snap,
  ...taint,
});
