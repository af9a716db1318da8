import * as v from "valibot";
import { gmOnly } from "../../core/command";
import { piece, some, words } from "../../core/schemas";
import { livingPilot } from "../pilot/wounds";
import { defineCommand, type PenancePlay } from "../play";
import { anyPilot } from "../schemas";
import type { Settlement } from "./settlement-state";
import { stockFromDecks } from "./gear";
import { shelve } from "./holdings";
import { isOnRoster, isPhaseDue, rosterPlaces, servingPilots } from "./town";

declare module "../events" {
  interface PenanceEvents {
    enlisted: { settlement: string };
    discharged: { settlement: string };
  }
}

export const enlist = defineCommand({
  schema: {
    settlement: piece,
    pilots: some(anyPilot),
    /** The other settlements that any of them are leaving. */
    from: v.optional(some(piece)),
  },
  args: null,
  rights: ({ settlement, pilots, from = [] }) => [settlement, ...pilots, ...from],
  run(play: PenancePlay, { settlement, pilots, from = [] }) {
    const town = play.get(settlement, "settlement");
    const recruits = pilots.filter((id) => !isOnRoster(town, id)).map((id) => livingPilot(play, id));
    if (recruits.length === 0) play.refuse({ reason: "alreadyEnlisted", actor: pilots[0] });
    const places = rosterPlaces(town);
    if (servingPilots(play.state, town).length + recruits.length > places)
      play.refuseUnlessForced({ reason: "rosterFull", actor: town.id, details: { places } });

    // A recruit's past is no reason for a new phase, but it is part of one that is still to start.
    const isDue = isPhaseDue(play.state, town);
    for (const { id, record } of recruits) {
      for (const other of from) strikeOff(play, play.get(other, "settlement"), id);
      town.roster.push({ id, seen: isDue ? "" : (record.at(-1)?.id ?? "") });
      play.emit({ type: "enlisted", actor: id, settlement });
    }
    stockFromDecks(play, town, recruits);
  },
});

/** The pilot's actor may have been deleted, so `member` is not a piece. */
export const discharge = defineCommand({
  schema: { settlement: piece, member: words(200) },
  args: null,
  rights: gmOnly,
  run(play: PenancePlay, { settlement, member }) {
    const town = play.get(settlement, "settlement");
    if (!isOnRoster(town, member)) play.refuse({ reason: "notEnlisted", actor: member });
    strikeOff(play, town, member);
    play.emit({ type: "discharged", actor: member in play.state ? member : settlement, settlement });
  },
});

/** What they held goes back on the shelves. */
export function strikeOff(play: PenancePlay, town: Settlement, pilot: string): void {
  for (const item of town.stores) if (item.holder === pilot) shelve(play, item);
  town.roster = town.roster.filter(({ id }) => id !== pilot);
}
