import { limited, modifiers, total, type Modifier } from "../../core/modifiers";
import { isDead } from "../crew";
import type { Quality } from "../growth/growth-state";
import type { PenanceOptions } from "../options";
import type { Pilot, Support } from "../state";
import { bandOf } from "../../core/bands";
import { INJURY_TRACKS, MAX_GRIT, MISSION_TRACK, type Track } from "./pilot-tables";

export interface GritHistory extends Pick<Pilot, "faction" | "missions" | "severeInjuries" | "gritBonuses"> {
  qualities: readonly Pick<Quality, "kind" | "name" | "grit">[];
}
type GritOptions = Pick<PenanceOptions, "injuryTrack">;

/** Where each point of the Grit stat comes from. Missions and injuries do not add: the higher counts. */
export function gritParts(pilot: GritHistory, options: GritOptions): Modifier[] {
  const missions = bandOf(MISSION_TRACK, pilot.missions).grit;
  const injuries = bandOf(INJURY_TRACKS[options.injuryTrack], pilot.severeInjuries).grit;
  const parts = modifiers({
    ...(injuries > missions ? { injuries } : { missions }),
    church: pilot.faction === "church" ? 1 : 0,
    fleshBargain: pilot.qualities.some(({ kind }) => kind === "fleshBargain") ? 1 : 0,
  });
  const traits = pilot.qualities
    .filter(({ grit: value }) => value !== 0)
    .map(({ name, grit: value }) => ({ source: "trait", name, value }));
  return limited<string>([...parts, ...traits, ...pilot.gritBonuses], 0, MAX_GRIT);
}

export function grit(pilot: GritHistory, options: GritOptions): number {
  return total(gritParts(pilot, options));
}

/** Grit as it counts wherever it is used: an Elf's is one lower at all times. */
export function effectiveGrit(pilot: GritHistory, options: GritOptions): Modifier[] {
  return modifiers({ grit: grit(pilot, options), elf: pilot.faction === "elves" ? -1 : 0 });
}

/** How many more missions, or else Severe Injuries, would raise Grit. Null where no number would. */
export function nextRank(
  pilot: GritHistory,
  options: GritOptions,
): { missions: number | null; severeInjuries: number | null } {
  const now = grit(pilot, options);
  const along = (track: Track, field: "missions" | "severeInjuries"): number | null => {
    const step = track.find(({ from }) => grit({ ...pilot, [field]: from }, options) > now);
    return step ? step.from - pilot[field] : null;
  };
  return {
    missions: along(MISSION_TRACK, "missions"),
    severeInjuries: along(INJURY_TRACKS[options.injuryTrack], "severeInjuries"),
  };
}

const VETERAN_GRIT = 2;

export function supportMorale(unit: Support, commander: Pilot | null, options: GritOptions): Modifier[] {
  const inspired =
    commander && !isDead(commander) && total(effectiveGrit(commander, options)) >= VETERAN_GRIT;
  return [{ source: "base", value: unit.morale }, ...modifiers({ veteran: inspired ? 1 : 0 })];
}
