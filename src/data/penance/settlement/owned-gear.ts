import { gearFor } from "../../../rules/penance/settlement/gear-in-use";
import { setting } from "../../settings";
import { factionOf } from "../cards/decks";
import { loadedLibrary } from "../cards/library";
import { penanceState } from "../pieces";
import { pilotOf } from "../pilot/links";
import { homeOf, settlementPiece } from "./settlements";

/** The equipment that a casket's deck may hold. Null for no limit, as where its pilot has no settlement. */
export function ownedGear(casket: Actor.Implementation): string[] | null {
  const pilot = setting("ownedGear") ? pilotOf(casket) : null;
  const home = pilot && homeOf(pilot);
  if (!home) return null;
  return [...gearFor(penanceState([home.uuid]), settlementPiece(home), pilot.uuid), ...startingGear(casket)];
}

/** A casket comes with its ready deck's equipment, for a first deck. A pilot of no faction may pick any faction's. */
function startingGear(casket: Actor.Implementation): string[] {
  if (!casket.isType("casket") || casket.system.hasDeck) return [];
  const faction = factionOf(casket);
  return Object.values(loadedLibrary()?.readyDecks ?? {})
    .filter((deck) => deck.class === casket.system.class && [deck.faction, ""].includes(faction))
    .flatMap(({ equipment }) => equipment);
}
