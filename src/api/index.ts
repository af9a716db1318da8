import type { ActionResult } from "../actions/commands";
import { refuse } from "../actions/errors";
import { idForCause } from "../actions/ids";
import { recordOf } from "../actions/records";
import { send } from "../actions/send";
import * as campaign from "./penance/campaign";
import {
  applyAttack,
  attack,
  endCombat,
  endTurn,
  move,
  pivot,
  rollInitiative,
  startTurn,
  vent,
} from "./penance/combat";
import { applyDamage, changeHeat, changeTaint, heal } from "./penance/damage";
import * as heroes from "./heroes";
import {
  callCheck,
  giveWound,
  link,
  pilotCheck,
  removeWound,
  rollGrit,
  rollPending,
  unlink,
  waiveCheck,
} from "./penance/pilot";
import * as threads from "./penance/threads";

/** Takes an action back, with all that followed from it. */
async function undo(action: string): Promise<ActionResult> {
  const record = recordOf(action) ?? refuse("noRecord");
  if (record.undone) refuse("alreadyUndone");
  return await send({ type: "undo", action }, { id: idForCause("undo", action) });
}

/** `game.penance`. Every action of the rules is here, and the interface uses the same functions. */
export const api = {
  ...{ applyDamage, heal, changeHeat, changeTaint },
  ...{ link, unlink, rollGrit, rollPending, callCheck, waiveCheck, pilotCheck, giveWound, removeWound },
  ...threads,
  ...campaign,
  ...{ attack, applyAttack, move, pivot, vent, rollInitiative, startTurn, endTurn, endCombat },
  ...heroes,
  undo,
};
