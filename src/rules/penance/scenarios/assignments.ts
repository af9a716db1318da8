import { distance, hexesWithin, hexOf, type Hex } from "../../core/hex";
import { hexesOfSite } from "../board/board";
import type { Presence, Survey } from "../units/survey";
import { BLAST, PLANT_COST, primed, SCAN, untouched } from "./sabotage";
import type { ObjectiveOf, Scenario } from "./scenario";
import { campOf, caravanIn, casketsOf, hexesToSite, isOnSite, rivalOf, roundOf } from "./standing";

/** What a scenario asks of a casket that plays itself, besides fighting. */
export interface Assignment {
  /** It makes for these hexes, and fights from there. */
  hexes?: Hex[];
  /** The enemy that it would sooner attack. */
  quarry?: Presence;
  /** It attacks nobody. */
  stealthy?: boolean;
  /** SP that it needs on arriving. */
  reserve?: number;
  /** What it does once it has moved, if the rules allow. */
  deed?: { type: "plant" | "detonate" } | { type: "scan"; centre: Hex };
}

const SCAN_EVERY = 3;

export function assignmentFor(scenario: Scenario | null, survey: Survey): Assignment {
  if (!scenario || scenario.ending) return {};
  const { state, field, self } = survey;
  const { objective, rounds = Infinity } = scenario.briefing;
  const isCrew = campOf(self.place) === "crew";
  switch (objective.kind) {
    case "hill":
      return roundOf(scenario) <= rounds ? { hexes: hexesOfSite(field.board, objective.site) } : {};
    case "control":
      return { hexes: bestSite(survey, objective) };
    case "escort": {
      const caravan = isCrew ? undefined : caravanIn(state, field);
      return { quarry: survey.others.find(({ place }) => place.id === caravan?.id) };
    }
    case "sabotage":
      return isCrew ? saboteur(scenario, survey, objective) : sentry(scenario, survey, objective);
    default:
      return {};
  }
}

/** The cathedral for whoever of its side is nearest, and for the rest the shrines that no enemy stands on. */
function bestSite({ field, self }: Survey, { shrines, cathedral }: ObjectiveOf<"control">): Hex[] {
  const camp = campOf(self.place);
  const [nearest] = casketsOf(field, camp).sort(
    (a, b) => hexesToSite(field, hexOf(a.at), cathedral) - hexesToSite(field, hexOf(b.at), cathedral),
  );
  const enemies = casketsOf(field, rivalOf(camp));
  const free = shrines.filter((site) => !enemies.some((place) => isOnSite(field, place, site)));
  const sites = nearest?.id === self.place.id || free.length === 0 ? [cathedral] : free;
  return sites.flatMap((site) => hexesOfSite(field.board, site));
}

function beside({ field }: Survey, sites: readonly string[], hexes = 1): Hex[] {
  return sites.flatMap((site) => hexesOfSite(field.board, site)).flatMap((hex) => hexesWithin(hex, hexes));
}

/** It plants as many charges as it needs, and sets them off from the exit, or when time is up. */
function saboteur(scenario: Scenario, survey: Survey, terms: ObjectiveOf<"sabotage">): Assignment {
  const { field, self } = survey;
  const stealthy = !scenario.revealed;
  if (scenario.charges.length + scenario.ruined.length < terms.needed)
    return {
      hexes: beside(survey, untouched(scenario, terms)),
      reserve: PLANT_COST,
      deed: { type: "plant" },
      stealthy,
    };

  const isClear = primed(scenario).every((site) => hexesToSite(field, self.hex, site) > BLAST.radius);
  const isLate = roundOf(scenario) >= (scenario.briefing.rounds ?? Infinity);
  const isReady = isClear || isLate || isOnSite(field, self.place, terms.exit);
  const hexes = hexesOfSite(field.board, terms.exit);
  return { hexes, stealthy, ...(isReady && { deed: { type: "detonate" }, reserve: 1 }) };
}

/** Until it has someone to fight, it walks from one reactor to the next, and now and then scans. */
function sentry(scenario: Scenario, survey: Survey, { reactors }: ObjectiveOf<"sabotage">): Assignment {
  if (scenario.revealed) return {};
  const round = roundOf(scenario);
  const site = reactors[Math.floor((round - 1) / SCAN_EVERY) % reactors.length] ?? "";
  const [centre] = hexesOfSite(survey.field.board, site);
  if (centre && round % SCAN_EVERY === 0 && distance(survey.self.hex, centre) <= SCAN.range)
    return { deed: { type: "scan", centre } };
  return { hexes: beside(survey, [site], 2) };
}
