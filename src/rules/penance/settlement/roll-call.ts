import type { Effect } from "../cards/card-state";
import type { Trait } from "../cards/vocabulary";
import type { RowOf } from "../tables/tables";
import type { MissionOffer } from "./settlement-state";
import type { Tier } from "./settlement-tables";

/** The id of what a commander gives the others, which ends when it falls. */
const COMMAND_EFFECT = "eliteCommander00";

/** One enemy of a generated mission. */
export interface Recruit {
  name: string;
  tier: Tier;
  /** The round in which it arrives, or 0 if it is there from the start. */
  round: number;
  leads: boolean;
  effect: Effect | null;
}

/** A mission's enemies one by one, strongest first. */
export function rollCall(
  offer: MissionOffer,
  faction?: RowOf<"enemy-factions">,
  modifier?: RowOf<"mission-modifiers">,
): Recruit[] {
  const swarm = faction?.pool?.swarm;
  const groups = [
    ...offer.enemies.map((group) => ({ ...group, round: 0 })),
    ...(swarm ? offer.waves.map((wave) => ({ ...swarm, ...wave, tier: "swarm" as const })) : []),
  ];
  const { commander, name: cause = "" } = modifier ?? {};
  return groups
    .flatMap(({ name, tier, round, count }) => Array.from({ length: count }, () => ({ name, tier, round })))
    .map((recruit, at) => ({
      ...recruit,
      leads: commander !== undefined && at === 0,
      effect: commander ? lasting(cause, at === 0 ? commander.own : commander.others) : null,
    }));
}

function lasting(name: string, traits: Trait[]): Effect {
  return {
    id: COMMAND_EFFECT,
    name,
    condition: "",
    origin: "",
    source: "",
    against: "",
    traits,
    until: "mission",
    turns: 0,
    once: false,
  };
}
