import type { Modifier } from "../../core/modifiers";
import { occasionOf } from "../cards/occasion";
import { traitsOf } from "../cards/traits";
import type { Flag, Stat } from "../cards/words";
import type { Casket, Pilot } from "../state";
import { energyShortfall } from "./growth-tables";

// For what befalls the pilot and not the casket. With no casket, the traits that ask nothing still hold.

export function pilotParts(pilot: Pilot, casket: Casket | null, stat: Stat): Modifier[] {
  if (casket) return traitsOf(occasionOf({ casket, pilot })).parts(stat);
  return pilot.qualities.flatMap(({ kind: source, name, traits }) =>
    traits.flatMap((trait) =>
      "modify" in trait && trait.modify === stat && typeof trait.by === "number" && !trait.if
        ? { source, name, value: trait.by }
        : [],
    ),
  );
}

export function pilotGrants(pilot: Pilot | null, casket: Casket | null, flag: Flag): boolean {
  if (casket) return traitsOf(occasionOf({ casket, pilot })).grants(flag);
  const traits = pilot?.qualities.flatMap((quality) => quality.traits) ?? [];
  return traits.some((trait) => "grant" in trait && trait.grant === flag && !trait.if);
}

export function runsOnCore(pilot: Pilot | null, casket: Casket): boolean {
  return casket.needsEnergy && !pilotGrants(pilot, casket, "ownCore");
}

/** What a low core takes off Pilot checks, and adds to each turn's Heat. */
export function coreShortfall(pilot: Pilot | null, casket: Casket | null): number {
  return casket && runsOnCore(pilot, casket) ? energyShortfall(casket.energy) : 0;
}
