import type { Rolling } from "../../core/dice";
import type { PenanceCommands } from "../commands";
import { gritCheck } from "./grit-check";
import { nerveShock } from "./nerves";
import { hurtPilot, owe, takesDecay } from "./pilot-damage";
import type { PenancePlay } from "../play";
import type { Check, Pilot } from "../state";
import type { Trigger } from "./pilot-tables";
import { corruptionSave } from "../threads/taint";
import { livingPilot } from "./wounds";

/** Rolls the waiting checks that are due, oldest first, each with the pilot as the last one left them. */
export function* rollChecks(
  play: PenancePlay,
  pilot: Pilot,
  due: (check: Check) => boolean,
  situational = 0,
): Rolling<void> {
  for (let check = pilot.pending.find(due); check; check = pilot.pending.find(due)) {
    if (check.kind === "nerveShock" && pilot.lostTurn) {
      cancelCheck(play, pilot, check, "lostTurn");
      continue;
    }
    drop(pilot, check);
    if (check.kind === "nerveShock") yield* nerveShock(play, pilot);
    else if (check.kind === "corruption") yield* corruptionSave(play, pilot);
    else yield* resistWound(play, pilot, check.trigger, situational);
  }
}

/** Rolls what this action left owing by pilots whom nobody waits for. */
export function* rollUnattended(play: PenancePlay): Rolling<void> {
  for (const piece of Object.values(play.state)) {
    if (piece.kind === "pilot" && piece.rollsAtOnce) {
      yield* rollChecks(play, piece, ({ cause }) => cause === play.actionId);
    }
  }
}

function* resistWound(play: PenancePlay, pilot: Pilot, trigger: Trigger, situational = 0): Rolling<void> {
  if (takesDecay(pilot)) hurtPilot(play, pilot, trigger);
  else yield* gritCheck(play, pilot, trigger, situational);
}

export function cancelCheck(
  play: PenancePlay,
  pilot: Pilot,
  check: Check,
  by: "disconnect" | "waived" | "lostTurn",
): void {
  drop(pilot, check);
  play.emit({ type: "checkCancelled", actor: pilot.id, check, by });
}

function drop(pilot: Pilot, check: Check): void {
  pilot.pending = pilot.pending.filter(({ id }) => id !== check.id);
}

export function* rollGrit(play: PenancePlay, command: PenanceCommands["rollGrit"]): Rolling<void> {
  yield* resistWound(play, livingPilot(play, command.pilot), command.trigger ?? "other", command.modifier);
}

export function* rollPending(play: PenancePlay, command: PenanceCommands["rollPending"]): Rolling<void> {
  const pilot = livingPilot(play, command.pilot);
  const due = ({ cause }: Check): boolean => cause === command.cause;
  if (!pilot.pending.some(due)) play.refuse({ reason: "noCheck", actor: pilot.id });
  yield* rollChecks(play, pilot, due, command.modifier);
}

export function callCheck(play: PenancePlay, { pilots, kind, trigger }: PenanceCommands["callCheck"]): void {
  for (const id of pilots) {
    const pilot = livingPilot(play, id);
    if (kind === "grit") hurtPilot(play, pilot, trigger);
    else owe(play, pilot, kind, kind === "corruption" ? "taintOverload" : trigger);
  }
}

export function waiveCheck(play: PenancePlay, command: PenanceCommands["waiveCheck"]): void {
  const pilot = play.get(command.pilot, "pilot");
  const check = pilot.pending.find(({ id }) => id === command.check);
  if (!check) play.refuse({ reason: "noCheck", actor: pilot.id });
  cancelCheck(play, pilot, check, "waived");
}
