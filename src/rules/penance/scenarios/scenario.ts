import * as v from "valibot";
import { amount, parsedOrNull, whole, words } from "../../core/schemas";
import { size, slug } from "../cards/vocabulary";

/** The players' side, and everyone else. */
export const CAMPS = ["crew", "enemy"] as const;
export type Camp = (typeof CAMPS)[number];

const sites = v.pipe(v.array(slug), v.nonEmpty(), v.maxLength(20));

/** How a scenario is won, besides destroying every opponent. A site is a name that some terrain bears. */
const OBJECTIVE = v.variant("kind", [
  v.strictObject({ kind: v.literal("destroy") }),
  /** A casket that reshuffles so often loses. */
  v.strictObject({ kind: v.literal("duel"), reshuffles: size }),
  /** Each occupied hex of a shrine scores 1 as a round ends, and the cathedral scores as a whole. */
  v.strictObject({ kind: v.literal("control"), shrines: sites, cathedral: slug, toWin: size }),
  /** The crew's inert unit must travel the road to its exit. */
  v.strictObject({ kind: v.literal("escort"), exit: slug }),
  v.strictObject({ kind: v.literal("hill"), site: slug, turns: size }),
  /** The crew are the saboteurs. */
  v.strictObject({ kind: v.literal("sabotage"), reactors: sites, needed: size, exit: slug }),
  /** The boss must fall, and no pilot may fail a Corruption Save. */
  v.strictObject({ kind: v.literal("boss") }),
]);
export type Objective = v.InferOutput<typeof OBJECTIVE>;
export type ObjectiveOf<Kind extends Objective["kind"]> = Extract<Objective, { kind: Kind }>;

/** What a scene says of the fight on it. */
export const BRIEFING = v.strictObject({
  name: v.pipe(words(80), v.nonEmpty()),
  objective: OBJECTIVE,
  rounds: v.optional(size),
  reward: v.optional(words(400)),
});
export type Briefing = v.InferOutput<typeof BRIEFING>;

const ENDINGS = [
  "lastStanding",
  "reshuffles",
  "points",
  "delivered",
  "caravanLost",
  "outOfTime",
  "held",
  "escaped",
  "bossFell",
  "corrupted",
] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Verdict {
  /** "" for a draw. */
  winner: Camp | "";
  ending: Ending;
}

/** How a fight stands. Every field has a default, so a fight that has stored nothing is at its start. */
const PROGRESS = v.object({
  /** The last round whose end has been seen to. */
  round: v.optional(amount, 0),
  score: v.optional(v.object({ crew: v.optional(amount, 0), enemy: v.optional(amount, 0) }), {}),
  /** The turns in a row that each casket has ended on the hill. */
  holders: v.optional(v.array(v.object({ id: v.string(), turns: amount })), []),
  /** The last round in which the caravan had its move. */
  caravanRound: v.optional(amount, 0),
  /** Each at a reactor, with the round of its planting. */
  charges: v.optional(v.array(v.object({ id: slug, round: amount })), []),
  ruined: v.optional(v.array(slug), []),
  revealed: v.optional(v.boolean(), false),
  winner: v.optional(v.picklist(["", ...CAMPS]), ""),
  ending: v.optional(v.picklist(["", ...ENDINGS]), ""),
});
export type Progress = v.InferOutput<typeof PROGRESS>;

/** A fight on a scene that has a briefing. In a world it is the Combat, so a new one starts afresh. */
export interface Scenario extends Progress {
  readonly kind: "scenario";
  readonly id: string;
  readonly briefing: Briefing;
}

export function newScenario(id: string, briefing: Briefing, stored: unknown = {}): Scenario {
  const progress = parsedOrNull(PROGRESS, stored) ?? v.parse(PROGRESS, {});
  return { kind: "scenario", id, briefing, ...progress };
}

/** The sites that an objective asks for, which its map must have. */
export function sitesOf(objective: Objective): string[] {
  switch (objective.kind) {
    case "control":
      return [...objective.shrines, objective.cathedral];
    case "escort":
      return [objective.exit];
    case "hill":
      return [objective.site];
    case "sabotage":
      return [...objective.reactors, objective.exit];
    default:
      return [];
  }
}

export const roundNumber = whole(1, 9999);
