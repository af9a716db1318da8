import type { Refusal } from "../../core/play";
import { isWreck } from "../combat/hit";
import { isDead, type Crew } from "../crew";
import { isParalysed } from "../threads/threads";

/** A casket that its pilot must be brought out of. */
export function isDown(crew: Crew): boolean {
  return isWreck(crew.casket) || isParalysed(crew);
}

export function isTrapped(crew: Crew): boolean {
  return (
    isDown(crew) && crew.pilot !== null && !isDead(crew.pilot) && crew.casket.extraction.state !== "done"
  );
}

/** The objection to mending a casket that a mission left on the field with its pilot inside, which would free them. */
export function stranded(crew: Crew): Refusal | null {
  const { pilot } = crew;
  const wasLeft = pilot?.record.at(-1)?.fate === "leftBehind" && !pilot.mission.id;
  return wasLeft && isTrapped(crew) ? { reason: "leftBehind", actor: pilot.id } : null;
}
