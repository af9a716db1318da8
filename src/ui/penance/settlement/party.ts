import { pilotPiece } from "../../../data/penance/pieces";
import type { PilotActor } from "../../../data/penance/pilot/links";
import { homeOf } from "../../../data/penance/settlement/settlements";
import { isDead } from "../../../rules/penance/crew";
import { roster } from "../campaign/roster";

/** The pilots of the mission window who live, and have no home yet. */
export function unenlistedParty(): PilotActor[] {
  return roster(new Set()).pilots.filter((pilot) => !homeOf(pilot) && !isDead(pilotPiece(pilot)));
}
