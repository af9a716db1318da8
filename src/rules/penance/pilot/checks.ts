import * as v from "valibot";
import { gmOnly } from "../../core/command";
import type { Rolling } from "../../core/dice";
import { reference, some } from "../../core/schemas";
import { stopWaiting } from "../../core/waiting";
import { defineCommand, type PenancePlay } from "../play";
import { adjustment, anyPilot } from "../schemas";
import type { Check, Pilot } from "../state";
import { corruptionSave } from "../threads/taint";
import { gritCheck } from "./grit-check";
import { nerveShock } from "./nerves";
import { hurtPilot, owe, takesDecay } from "./pilot-damage";
import { CHECK_KINDS, TRIGGERS, type Trigger } from "./pilot-tables";
import { livingPilot } from "./wounds";

declare module "../events" {
  interface PenanceEvents {
    checkCancelled: { check: Check; by: "disconnect" | "waived" | "lostTurn" };
  }
}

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
  stopWaiting(pilot, ({ id }) => id === check.id);
}

export const rollGrit = defineCommand({
  schema: { pilot: anyPilot, trigger: v.optional(v.picklist(TRIGGERS)), modifier: v.optional(adjustment) },
  args: ["pilot"],
  rights: ({ pilot }) => pilot,
  *run(play: PenancePlay, command) {
    yield* resistWound(play, livingPilot(play, command.pilot), command.trigger ?? "other", command.modifier);
  },
});

export const rollPending = defineCommand({
  schema: { pilot: anyPilot, cause: reference, modifier: v.optional(adjustment) },
  args: null,
  rights: ({ pilot }) => pilot,
  *run(play: PenancePlay, command) {
    const pilot = livingPilot(play, command.pilot);
    const due = ({ cause }: Check): boolean => cause === command.cause;
    if (!pilot.pending.some(due)) play.refuse({ reason: "noCheck", actor: pilot.id });
    yield* rollChecks(play, pilot, due, command.modifier);
  },
});

export const callCheck = defineCommand({
  schema: {
    pilots: some(anyPilot),
    kind: v.optional(v.picklist(CHECK_KINDS), "grit"),
    trigger: v.optional(v.picklist(TRIGGERS), "other"),
  },
  args: null,
  rights: gmOnly,
  run(play: PenancePlay, { pilots, kind, trigger }) {
    for (const id of pilots) {
      const pilot = livingPilot(play, id);
      if (kind === "grit") hurtPilot(play, pilot, trigger);
      else owe(play, pilot, kind, kind === "corruption" ? "taintOverload" : trigger);
    }
  },
});

export const waiveCheck = defineCommand({
  schema: { pilot: anyPilot, check: reference },
  args: null,
  rights: gmOnly,
  run(play: PenancePlay, command) {
    const pilot = play.get(command.pilot, "pilot");
    const check = pilot.pending.find(({ id }) => id === command.check);
    if (!check) play.refuse({ reason: "noCheck", actor: pilot.id });
    cancelCheck(play, pilot, check, "waived");
  },
});
