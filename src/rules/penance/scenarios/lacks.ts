import { hexesOfSite } from "../board/board";
import type { Field } from "../board/field";
import type { Behaviour } from "../units/behaviour";
import { sitesOf, type Objective } from "./scenario";
import { campOf } from "./standing";

/** Something that an objective needs, and that has been deleted from its map or was never put there. */
export type Lack = { what: "crew" | "enemy" | "caravan" | "boss" } | { what: "site"; site: string };

/** A wreck is still on the map, and so is no lack. */
export function lacksOf(
  objective: Objective,
  { board, places }: Field,
  behaviourOf: (unit: string) => Pick<Behaviour, "inert" | "rank">,
): Lack[] {
  const crew = places.filter((place) => campOf(place) === "crew");
  const lacks: Lack[] = [];
  if (!crew.some(({ isCasket }) => isCasket)) lacks.push({ what: "crew" });
  if (objective.kind === "escort" && !crew.some(({ unit }) => behaviourOf(unit).inert))
    lacks.push({ what: "caravan" });
  if (objective.kind === "boss" && !places.some(({ unit }) => behaviourOf(unit).rank === "boss"))
    lacks.push({ what: "boss" });
  else if (crew.length === places.length) lacks.push({ what: "enemy" });
  for (const site of sitesOf(objective))
    if (hexesOfSite(board, site).length === 0) lacks.push({ what: "site", site });
  return lacks;
}
