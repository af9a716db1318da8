import { startWaiting } from "../../core/waiting";
import { addBlank, hasDeck } from "../cards/piles";
import { casketOf, crewOf, occupant } from "../crew";
import type { Felt } from "../events";
import type { PenancePlay } from "../play";
import type { Casket, Check, Pilot } from "../state";
import type { CheckKind, Trigger } from "./pilot-tables";

declare module "../events" {
  interface PenanceEvents {
    checkOwed: { check: Check };
    decayGained: { decay: number; trigger: Trigger };
    decayShuffled: { trigger: Trigger };
  }
}

export function owe(play: PenancePlay, pilot: Pilot, kind: CheckKind, trigger: Trigger): void {
  const check = startWaiting(play, pilot, { kind, trigger, casket: pilot.casket });
  play.emit({ type: "checkOwed", actor: pilot.id, check });
}

/** The already dead take no wounds: what would hurt them becomes Decay. */
export function takesDecay(pilot: Pick<Pilot, "faction">): boolean {
  return pilot.faction === "ossuarium";
}

/** One instance of pilot damage. */
export function hurtPilot(play: PenancePlay, pilot: Pilot, trigger: Trigger): void {
  if (!takesDecay(pilot)) {
    owe(play, pilot, "grit", trigger);
    return;
  }
  const casket = casketOf(play.state, pilot);
  if (casket && hasDeck(casket)) {
    addBlank(play, casket, "decay");
    play.emit({ type: "decayShuffled", actor: casket.id, trigger });
    return;
  }
  pilot.decay++;
  play.emit({ type: "decayGained", actor: pilot.id, decay: pilot.decay, trigger });
}

/** The pilot who feels what is done to a casket: nobody, once it has been cut loose. */
export function connectedPilot(play: PenancePlay, casket: Casket): Pilot | null {
  return casket.cutLoose ? null : occupant(crewOf(play.state, casket));
}

export function feltIn(play: PenancePlay, casket: Casket): Felt {
  return connectedPilot(play, casket) ? {} : { unfelt: true };
}

export function hurtThrough(play: PenancePlay, casket: Casket, trigger: Trigger): void {
  const pilot = connectedPilot(play, casket);
  if (pilot) hurtPilot(play, pilot, trigger);
}
