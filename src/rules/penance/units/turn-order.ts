import type { Behaviour, UNIT_RANKS } from "./behaviour";

/** Lower than any roll, so that units with a rank follow every casket: support, then bosses, then the rest. */
const INITIATIVE: Record<(typeof UNIT_RANKS)[number], number> = {
  support: -10,
  boss: -20,
  elite: -30,
  swarm: -30,
};

/** Null for a unit that rolls. */
export function fixedInitiative({ rank }: Pick<Behaviour, "rank">): number | null {
  return rank ? INITIATIVE[rank] : null;
}
