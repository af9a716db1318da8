import { commandsIn, type CommandOf } from "../core/command";
import * as patches from "./board/patches";
import * as shove from "./board/shove";
import * as mission from "./campaign/mission";
import * as workshop from "./campaign/workshop";
import * as additions from "./cards/additions";
import * as building from "./cards/building";
import * as dealing from "./cards/dealing";
import * as deckActions from "./cards/deck-actions";
import * as discards from "./cards/discards";
import * as byHand from "./cards/by-hand";
import * as deeds from "./cards/deeds";
import * as defend from "./cards/defend";
import * as exploitation from "./cards/exploitation";
import * as foresight from "./cards/foresight";
import * as playCard from "./cards/play-card";
import * as attack from "./combat/attack";
import * as heat from "./combat/heat";
import * as damage from "./combat/damage";
import * as initiative from "./combat/initiative";
import * as movement from "./combat/movement";
import * as strain from "./combat/strain";
import * as turn from "./combat/turn";
import * as waitingHits from "./combat/waiting-hits";
import * as growth from "./growth/commands";
import * as checks from "./pilot/checks";
import * as extraction from "./pilot/extraction";
import * as link from "./pilot/link";
import * as nerves from "./pilot/nerves";
import * as wounds from "./pilot/wounds";
import * as judging from "./scenarios/judging";
import * as sabotage from "./scenarios/sabotage";
import * as settlement from "./settlement/commands";
import * as abilities from "./threads/abilities";
import * as repair from "./threads/repair";
import * as snap from "./threads/snap";
import * as taint from "./threads/taint";
import * as activate from "./units/activate";
import * as orders from "./units/orders";

/** Every command that these files define. */
export const PENANCE_COMMANDS = commandsIn({
  ...patches,
  ...shove,
  ...mission,
  ...workshop,
  ...additions,
  ...building,
  ...dealing,
  ...deckActions,
  ...discards,
  ...foresight,
  ...attack,
  ...heat,
  ...damage,
  ...playCard,
  ...defend,
  ...deeds,
  ...exploitation,
  ...byHand,
  ...movement,
  ...initiative,
  ...turn,
  ...strain,
  ...waitingHits,
  ...growth,
  ...checks,
  ...extraction,
  ...link,
  ...nerves,
  ...wounds,
  ...settlement,
  ...abilities,
  ...repair,
  ...snap,
  ...taint,
  ...judging,
  ...sabotage,
  ...activate,
  ...orders,
});

export type PenanceCommand = CommandOf<typeof PENANCE_COMMANDS>;
