import { distance, hexOf, type Hex } from "../../core/hex";
import { hexesOfSite, type Place } from "../board/board";
import type { Field } from "../board/field";
import { fieldIn, fighterAt } from "../board/on-board";
import type { PenancePlay } from "../play";
import type { PenanceState } from "../state";
import type { Camp, Scenario, Verdict } from "./scenario";

// How a scenario stands, as read off the field. Nothing here changes anything.

export function scenarioIn(state: PenanceState): Scenario | null {
  return Object.values(state).find((piece) => piece.kind === "scenario") ?? null;
}

/** The scenario that a command names, with its field as it now is. */
export function sceneOf(play: PenancePlay, id: string): { scenario: Scenario; field: Field } {
  const scenario = play.get(id, "scenario");
  return { scenario, field: fieldIn(play.state) ?? play.refuse({ reason: "noScenario" }) };
}

export function campOf({ team }: Place): Camp {
  return team === "players" ? "crew" : "enemy";
}

export function rivalOf(camp: Camp): Camp {
  return camp === "crew" ? "enemy" : "crew";
}

export function roundOf({ round }: Scenario): number {
  return round + 1;
}

export function casketsOf({ places }: Field, camp: Camp): Place[] {
  return places.filter((place) => place.isCasket && !place.isWreck && campOf(place) === camp);
}

export function isOnSite({ board }: Field, { at }: Pick<Place, "at">, site: string): boolean {
  return board.patches.some((patch) => patch.site === site && patch.hexes.includes(at));
}

export function hexesToSite({ board }: Field, hex: Hex, site: string): number {
  return Math.min(...hexesOfSite(board, site).map((one) => distance(hex, one)));
}

export function caravanIn(state: PenanceState, { places }: Field): Place | undefined {
  return places.find((place) => isInert(state, place) && campOf(place) === "crew");
}

function isInert(state: PenanceState, place: Place): boolean {
  const unit = fighterAt(state, place);
  return unit?.kind === "support" && unit.behaviour.inert === true;
}

/** The units that this one must act as if it did not know of: saboteurs who have not been revealed. */
export function unseenBy(scenario: Scenario | null, field: Field, unit: string): string[] {
  const isSentry = field.places.some((place) => place.unit === unit && campOf(place) === "enemy");
  if (scenario?.briefing.objective.kind !== "sabotage" || scenario.revealed || !isSentry) return [];
  return field.places.filter((place) => campOf(place) === "crew").map((place) => place.unit);
}

const SENSOR_RANGE = 3;

export function isSensed(field: Field): boolean {
  const sentries = field.places.filter((place) => campOf(place) === "enemy" && !place.isWreck);
  return casketsOf(field, "crew").some((saboteur) =>
    sentries.some((sentry) => distance(hexOf(sentry.at), hexOf(saboteur.at)) <= SENSOR_RANGE),
  );
}

/** The result that the field shows by itself, at any moment, if it shows one. */
export function verdictOn(state: PenanceState, { briefing }: Scenario, field: Field): Verdict | null {
  const { objective } = briefing;
  const units = field.places.flatMap((place) => {
    const unit = fighterAt(state, place);
    return unit ? { place, unit } : [];
  });
  if (objective.kind === "escort" && caravanIn(state, field)?.isWreck)
    return { winner: "enemy", ending: "caravanLost" };

  // The crew is its caskets: support units do not fight on without them.
  const crew = casketsOf(field, "crew");
  const enemies = field.places.filter((one) => campOf(one) === "enemy");
  const isBeaten = enemies.length > 0 && enemies.every(({ isWreck }) => isWreck);
  // A token that has been deleted has not been destroyed.
  if (!field.places.some((place) => place.isCasket && campOf(place) === "crew")) return null;
  if (crew.length === 0) return { winner: isBeaten ? "" : "enemy", ending: "lastStanding" };

  const bosses = units.filter(({ unit }) => unit.kind === "support" && unit.behaviour.rank === "boss");
  if (objective.kind === "boss" && bosses.length > 0 && bosses.every(({ place }) => place.isWreck))
    return { winner: "crew", ending: "bossFell" };
  if (isBeaten) return { winner: "crew", ending: "lastStanding" };

  if (objective.kind !== "duel") return null;
  const spent = units.find(
    ({ unit }) => unit.kind === "casket" && unit.deck.reshuffles >= objective.reshuffles,
  );
  return spent ? { winner: rivalOf(campOf(spent.place)), ending: "reshuffles" } : null;
}
