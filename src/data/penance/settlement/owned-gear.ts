import { gearFor } from "../../../rules/penance/settlement/gear";
import { setting } from "../../settings";
import { penanceState } from "../pieces";
import { pilotOf } from "../pilot/links";
import { homeOf, settlementPiece } from "./settlements";

/** The equipment that a casket's deck may hold. Null for no limit, as where its pilot has no settlement. */
export function ownedGear(casket: Actor.Implementation): string[] | null {
  const pilot = setting("ownedGear") ? pilotOf(casket) : null;
  const home = pilot && homeOf(pilot);
  return home && gearFor(penanceState([home.uuid]), settlementPiece(home), pilot.uuid);
}
