import type { ActionResult } from "../actions/commands";
import { refuse } from "../actions/errors";
import { idForCause } from "../actions/ids";
import { recordOf } from "../actions/records";
import { send, worldConverted } from "../actions/send";
import { BASE_COMMANDS } from "../rules/penance/base-commands";
import { functionsFor, functionsInParts } from "./derive";
import { apiOf, prepared } from "./parts";
import { board, shove } from "./penance/board";
import { endMission } from "./penance/campaign";
import { cards } from "./penance/cards";
import { applyAttack, attack } from "./penance/combat";
import { applyDamage, heal } from "./penance/damage";
import { chooseGrowth, generatePilot, rollGrowth } from "./penance/growth";
import { callCheck, link, rollPending, waiveCheck } from "./penance/pilot";
import { settlement } from "./penance/settlement";
import { status } from "./penance/threads";
import { activate, detonate, plant, scan } from "./penance/units";
import { waiting, waive } from "./waiting";
import * as heroes from "./heroes";

/** Takes an action back, with all that followed from it. */
async function undo(action: string): Promise<ActionResult> {
  await worldConverted();
  const record = recordOf(action) ?? refuse("noRecord");
  if (record.undone) refuse("alreadyUndone");
  return await send({ type: "undo", action }, { id: idForCause("undo", action) });
}

/** `game.penance`. Every action of the rules is here, and the interface uses the same functions. */
export const api = {
  ...functionsFor(BASE_COMMANDS),
  ...functionsInParts(),
  // These read the world, or choose a command, before they send one.
  applyDamage,
  heal,
  attack,
  applyAttack,
  link,
  rollPending,
  callCheck,
  waiveCheck,
  status,
  endMission,
  generatePilot,
  rollGrowth,
  chooseGrowth,
  usePower: prepared("usePower", () => apiOf("campaign").usePower),
  shove,
  activate,
  plant,
  detonate,
  scan,
  ...heroes,
  waiting,
  waive,
  undo,
  board,
  cards,
  settlement,
};
