import type { PenanceCommands } from "./commands";
import { casketOf, crewOf } from "./crew";
import { isTrapped } from "./extraction";
import type { PenancePlay } from "./play";
import type { Pilot } from "./state";

export function link(play: PenancePlay, command: PenanceCommands["link"]): void {
  const pilot = play.get(command.pilot, "pilot");
  const casket = play.get(command.casket, "casket");
  if (pilot.casket === casket.id) play.refuse({ reason: "alreadyLinked", actor: pilot.id });

  const seated = crewOf(play.table, casket).pilot;
  if (seated) unseat(play, seated);
  if (play.table[pilot.casket]) unseat(play, pilot);
  pilot.casket = casket.id;
  play.emit({ type: "linked", actor: pilot.id, casket: casket.id });
}

export function unlink(play: PenancePlay, command: PenanceCommands["unlink"]): void {
  const pilot = play.get(command.pilot, "pilot");
  if (!pilot.casket) play.refuse({ reason: "notLinked", actor: pilot.id });
  unseat(play, pilot);
}

function unseat(play: PenancePlay, pilot: Pilot): void {
  const casket = casketOf(play.table, pilot);
  if (casket && isTrapped({ casket, pilot })) play.object({ reason: "trapped", actor: pilot.id });
  play.emit({ type: "unlinked", actor: pilot.id, casket: pilot.casket });
  pilot.casket = "";
}
