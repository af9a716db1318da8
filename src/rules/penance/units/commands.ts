import { commandsIn } from "../../core/command";
import * as judging from "../scenarios/judging";
import * as sabotage from "../scenarios/sabotage";
import * as activate from "./activate";
import * as orders from "./orders";

/** The commands of units that play themselves, and of scenarios. */
export const UNIT_COMMANDS = commandsIn({
  ...judging,
  ...sabotage,
  ...activate,
  ...orders,
});
