import type { PenanceCommands } from "../commands";
import { casketOf, crewOf } from "../crew";
import { isTrapped } from "./extraction";
import type { PenancePlay } from "../play";
import type { Pilot } from "../state";

export function link(play: PenancePlay, command: PenanceCommands["link"]): void {
  const pilot = play.get(command.pilot, "pilot");
  const casket = play.get(command.casket, "casket");
  if (pilot.casket === casket.id) play.refuse({ reason: "alreadyLinked", actor: pilot.id });

  const linked = crewOf(play.state, casket).pilot;
  if (linked) dropLink(play, linked);
  if (play.state[pilot.casket]) dropLink(play, pilot);
  pilot.casket = casket.id;
  play.emit({ type: "linked", actor: pilot.id, casket: casket.id });
}

export function unlink(play: PenancePlay, command: PenanceCommands["unlink"]): void {
  const pilot = play.get(command.pilot, "pilot");
  if (!pilot.casket) play.refuse({ reason: "notLinked", actor: pilot.id });
  dropLink(play, pilot);
}

function dropLink(play: PenancePlay, pilot: Pilot): void {
  const casket = casketOf(play.state, pilot);
  if (casket && isTrapped({ casket, pilot })) play.refuseUnlessForced({ reason: "trapped", actor: pilot.id });
  play.emit({ type: "unlinked", actor: pilot.id, casket: pilot.casket });
  pilot.casket = "";
}
