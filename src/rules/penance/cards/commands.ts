import { commandsIn } from "../../core/command";
import * as additions from "./additions";
import * as building from "./building";
import * as byHand from "./by-hand";
import * as dealing from "./dealing";
import * as deckActions from "./deck-actions";
import * as deeds from "./deeds";
import * as defend from "./defend";
import * as discards from "./discards";
import * as exploitation from "./exploitation";
import * as foresight from "./foresight";
import * as playCard from "./play-card";

/** The commands of decks, and of conditions and deeds. */
export const CARD_COMMANDS = commandsIn({
  ...additions,
  ...building,
  ...byHand,
  ...dealing,
  ...deckActions,
  ...deeds,
  ...defend,
  ...discards,
  ...exploitation,
  ...foresight,
  ...playCard,
});
