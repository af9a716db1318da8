import { commandsIn } from "../../core/command";
import * as growth from "../growth/commands";
import * as settlement from "../settlement/commands";
import * as mission from "./mission";
import * as workshop from "./workshop";

/** The commands of missions, the workshop, growth and the settlement. */
export const CAMPAIGN_COMMANDS = commandsIn({
  ...growth,
  ...settlement,
  ...mission,
  ...workshop,
});
