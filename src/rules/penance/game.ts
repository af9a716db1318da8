import type { Rolling } from "../core/dice";
import { follow, Play, type Outcome, type Rule, type Setup } from "../core/play";
import { disconnect, overcharge, precisionControl } from "./threads/abilities";
import { attack } from "./combat/attack";
import { callCheck, rollGrit, rollPending, rollUnattended, waiveCheck } from "./pilot/checks";
import type { PenanceCommand, PenanceCommands } from "./commands";
import type { PenanceEvent } from "./events";
import { extract, forgetMendedFalls, tickExtraction, watchCaskets } from "./pilot/extraction";
import { changeHeat } from "./combat/heat";
import { damage, heal } from "./combat/hit";
import { link, unlink } from "./pilot/link";
import { downtime, endMission, startMission } from "./campaign/mission";
import { move, pivot } from "./combat/movement";
import { pilotCheck } from "./pilot/nerves";
import type { PenanceOptions } from "./options";
import type { PenancePlay, PenanceReason } from "./play";
import { fieldRepair } from "./threads/repair";
import { setThread, snapThread, threadRebellion } from "./threads/snap";
import { capSp } from "./combat/sp";
import type { PenancePiece } from "./state";
import { changeTaint } from "./threads/taint";
import { endCombat, endTurn, rollInitiative, startTurn, vent } from "./combat/turn";
import { replaceThreads } from "./campaign/workshop";
import { giveWound, removeWound } from "./pilot/wounds";

export type PenanceOutcome = Outcome<PenancePiece, PenanceEvent, PenanceReason | "missing" | "wrongType">;

const RULES: { [Type in keyof PenanceCommands]: Rule<PenancePlay, PenanceCommands[Type]> } = {
  damage,
  heal,
  changeHeat,
  changeTaint,
  link,
  unlink,
  rollGrit,
  rollPending,
  callCheck,
  waiveCheck,
  pilotCheck,
  giveWound,
  removeWound,
  setThread,
  snapThread,
  threadRebellion,
  fieldRepair,
  replaceThreads,
  precisionControl,
  overcharge,
  disconnect,
  extract,
  tickExtraction,
  startMission,
  endMission,
  downtime,
  attack,
  move,
  pivot,
  vent,
  rollInitiative,
  startTurn,
  endTurn,
  endCombat,
};

/** Plays one command of Penance. The table must hold each piece that it names, with their pilots and caskets. */
export function playPenance(
  setup: Setup<PenancePiece, PenanceOptions>,
  command: PenanceCommand,
): Rolling<PenanceOutcome> {
  const play: PenancePlay = new Play(setup);
  return play.run(withAftermath(play, command.type, command));
}

function* withAftermath<Type extends keyof PenanceCommands>(
  play: PenancePlay,
  type: Type,
  command: PenanceCommands[Type],
): Rolling<void> {
  forgetMendedFalls(play.state);
  yield* follow(RULES[type], play, command);
  yield* rollUnattended(play);
  yield* watchCaskets(play);
  capSp(play.state);
}
