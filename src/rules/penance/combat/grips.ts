import { together, type Refusal } from "../../core/play";
import { hasDeck } from "../cards/piles";
import type { Crew } from "../crew";
import type { Weapon } from "../state";
import { threadNumber } from "../threads/thread-tables";
import { works } from "../threads/threads";
import { armsOf } from "./attack-tables";
import { isDestroyed } from "./components";

// What a weapon or a shield needs of a casket's arms and threads.

export function cannotHold(crew: Crew, weapon: Weapon): Refusal | null {
  const armless = armsOf(weapon.grip).some((arm) => isDestroyed(crew.casket, `${arm}Arm`));
  return together(
    armless ? { reason: "armDestroyed", actor: crew.casket.id } : null,
    lostThreads(crew, weapon, "thumb", "limpHand"),
  );
}

/** A hand that is given a one-handed weapon has no hold on its shield. */
export function cannotShield(crew: Crew, shield: Weapon): Refusal | null {
  const { id: actor, weapons } = crew.casket;
  if (hasDeck(crew.casket)) return { reason: "needsCard", actor };
  const rival = weapons.find(
    ({ kind, grip }) => kind === "attack" && armsOf(shield.grip).some((arm) => arm === grip),
  );
  return together(
    cannotHold(crew, shield),
    rival ? { reason: "gripTaken", actor, details: { weapon: rival.name } } : null,
  );
}

const ATTACK_FINGERS = ["thumb", "index", "ring"] as const;

export function lostThreads(
  crew: Crew,
  weapon: Weapon,
  finger: (typeof ATTACK_FINGERS)[number],
  reason: Refusal["reason"],
): Refusal | null {
  const threads = armsOf(weapon.grip).map((arm) => threadNumber(arm, finger));
  const lost = threads.filter((thread) => !works(crew, thread));
  return together(...lost.map((thread) => ({ reason, actor: crew.casket.id, details: { thread } })));
}

export function threadsUsed(weapon: Weapon): number[] {
  return armsOf(weapon.grip).flatMap((arm) => ATTACK_FINGERS.map((finger) => threadNumber(arm, finger)));
}
