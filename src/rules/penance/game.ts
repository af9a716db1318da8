import { runCommand, type AnyCommandSpec } from "../core/command";
import type { Rolling } from "../core/dice";
import type { Outcome, Setup } from "../core/play";
import { agendaOf } from "./cards/agenda";
import { keepHandLimits } from "./cards/deck-turn";
import { TRIGGER_LIMITS, workAgenda } from "./cards/steps";
import { capSp } from "./combat/sp";
import type { PenanceCommand } from "./commands";
import type { PenanceEvent } from "./events";
import { keepChronicle } from "./growth/chronicle";
import { noteHarm } from "./growth/exploits";
import { rollUnattended } from "./pilot/checks";
import { forgetMendedFalls, watchCaskets } from "./pilot/extraction";
import { newPlay, type PenancePlay, type PlayOptions } from "./play";
import type { PenancePiece } from "./state";
import { watchUnits } from "./units/upkeep";

export type PenanceCommands = Record<string, AnyCommandSpec<PenancePlay>>;

/** Plays one command of Penance. The state must hold each piece that it names, with their pilots and caskets. */
export function playPenance(
  commands: PenanceCommands,
  setup: Setup<PenancePiece, PlayOptions>,
  command: PenanceCommand,
): Rolling<Outcome<PenancePiece, PenanceEvent>> {
  const play = newPlay(setup);
  return play.run(withAftermath(commands, play, command));
}

function* withAftermath(
  commands: PenanceCommands,
  play: PenancePlay,
  command: PenanceCommand,
): Rolling<void> {
  forgetMendedFalls(play.state);
  yield* runCommand(commands, play, command);
  yield* workAgenda(play);
  // A check can bring Heat, which can set off a trigger, which can bring a check.
  for (let round = 0; round < TRIGGER_LIMITS.chain; round++) {
    yield* rollUnattended(play);
    if (agendaOf(play).length === 0) break;
    yield* workAgenda(play);
  }
  yield* watchUnits(play);
  yield* watchCaskets(play);
  keepHandLimits(play);
  capSp(play.state);
  noteHarm(play);
  keepChronicle(play);
}
