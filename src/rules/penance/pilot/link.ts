import { piece } from "../../core/schemas";
import { casketOf, crewOf } from "../crew";
import { defineCommand, type PenancePlay } from "../play";
import { anyPilot } from "../schemas";
import type { Pilot } from "../state";
import { isTrapped } from "./trapped";

declare module "../events" {
  interface PenanceEvents {
    linked: { casket: string };
    unlinked: { casket: string };
  }
}

export const link = defineCommand({
  schema: { pilot: piece, casket: piece },
  args: null,
  rights: ({ pilot, casket }) => [pilot, casket],
  setsUp: true,
  run(play: PenancePlay, command) {
    const pilot = play.get(command.pilot, "pilot");
    const casket = play.get(command.casket, "casket");
    if (pilot.casket === casket.id) play.refuse({ reason: "alreadyLinked", actor: pilot.id });

    const linked = crewOf(play.state, casket).pilot;
    if (linked) dropLink(play, linked);
    if (play.state[pilot.casket]) dropLink(play, pilot);
    pilot.casket = casket.id;
    casket.linksTokens = true;
    play.emit({ type: "linked", actor: pilot.id, casket: casket.id });
  },
});

export const unlink = defineCommand({
  schema: { pilot: anyPilot },
  args: ["pilot"],
  rights: ({ pilot }) => pilot,
  setsUp: true,
  run(play: PenancePlay, command) {
    const pilot = play.get(command.pilot, "pilot");
    if (!pilot.casket) play.refuse({ reason: "notLinked", actor: pilot.id });
    dropLink(play, pilot);
  },
});

export function dropLink(play: PenancePlay, pilot: Pilot): void {
  const casket = casketOf(play.state, pilot);
  if (casket && isTrapped({ casket, pilot })) play.refuseUnlessForced({ reason: "trapped", actor: pilot.id });
  play.emit({ type: "unlinked", actor: pilot.id, casket: pilot.casket });
  pilot.casket = "";
}
