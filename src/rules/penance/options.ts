import type { CRITICAL_GRADES } from "./combat/attack-tables";
import type { INJURY_TRACKS } from "./pilot/pilot-tables";

/** What a world decides where the rules leave a choice. */
export interface PenanceOptions {
  /** The smallest hit that rolls for a snap. */
  snapThreshold: number;
  /** The lowest face of that d6 that snaps a thread. */
  snapOn: number;
  criticalSnaps: keyof typeof CRITICAL_GRADES;
  injuryTrack: keyof typeof INJURY_TRACKS;
  /** An attack deals its own hit, where that leaves nobody a choice. */
  hitsAtOnce: boolean;
  taintFromDamage: boolean;
  gritOnCorruption: boolean;
  threadAbilities: boolean;
  /** The bestiary's d6 of damage are rolled, and not counted as 2 each. */
  rollUnitDamage: boolean;
  /** A Shove gains +1 after a run-up. */
  shoveMomentum: boolean;
  /** Missions earn scars, and pilots keep a chronicle. */
  growth: boolean;
  /** Where pilots grow, missions earn XP too. */
  skills: boolean;
  /** A settlement rolls Arrival and Departure events in place of its own. */
  journeyEvents: boolean;
}

export const DEFAULT_OPTIONS: PenanceOptions = {
  snapThreshold: 10,
  snapOn: 5,
  criticalSnaps: "execution",
  injuryTrack: "fast",
  hitsAtOnce: false,
  taintFromDamage: false,
  gritOnCorruption: false,
  threadAbilities: true,
  rollUnitDamage: false,
  shoveMomentum: false,
  growth: false,
  skills: true,
  journeyEvents: false,
};

/** The chapter's dial, from the most snaps to the fewest. */
export const SNAP_DIAL = [4, 5, 6] as const;
