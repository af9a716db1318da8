import { together, type Refusal } from "../../core/play";
import { armsOf, type Grip } from "../combat/attack-tables";
import { isDestroyed } from "../combat/components";
import type { Crew } from "../crew";
import type { Casket } from "../state";
import { ARMS, threadNumber } from "../threads/thread-tables";
import { isParalysed, works } from "../threads/threads";
import type { Playable } from "./card";
import type { DeckCard } from "./card-state";
import { cardOf, isBlank } from "./piles";

const LEGLESS_HEXES = 3;

/** Scrap is not stored: a card is Scrap for as long as what carries it is destroyed. */
export function isScrap(casket: Casket, card: DeckCard): boolean {
  const mount = cardOf(casket, card)?.mountedOn;
  return (
    armsOf(card.grip).some((arm) => isDestroyed(casket, `${arm}Arm`)) ||
    (mount !== undefined && isDestroyed(casket, mount))
  );
}

export function isAttack({ kind, steps }: Playable): boolean {
  return kind === "attack" || steps.some((step) => step.do === "attack");
}

/** The threads that a card needs: the thumb of each hand that holds it, and for an attack the index too. */
export function threadsNeeded(card: Playable, grip: Grip): number[] {
  return armsOf(grip).flatMap((arm) => [
    threadNumber(arm, "thumb"),
    ...(isAttack(card) ? [threadNumber(arm, "index")] : []),
  ]);
}

/** Why a card can be neither played nor counted as a passive, whatever its cost and target. */
export function lockOn(crew: Crew, card: DeckCard): Refusal | null {
  const { casket } = crew;
  const actor = casket.id;
  const definition = cardOf(casket, card);
  if (isBlank(card)) return { reason: "blankCard", actor };
  if (!definition) return { reason: "lostCard", actor };
  if (isScrap(casket, card)) return { reason: "scrapCard", actor };
  if (isParalysed(crew)) return { reason: "paralysed", actor };

  const lost = threadsNeeded(definition, card.grip).filter((thread) => !works(crew, thread));
  const isThumb = (thread: number): boolean => ARMS.some((arm) => threadNumber(arm, "thumb") === thread);
  const displaced =
    card.slot === "offhand" &&
    casket.deck.cards.some(({ slot, grip }) => slot === "primary" && grip === card.grip);
  return together(
    ...lost.map((thread): Refusal => ({
      reason: isThumb(thread) ? "limpHand" : "lockedArm",
      actor,
      details: { thread },
    })),
    displaced ? { reason: "weaponInHand", actor } : null,
  );
}

/** How far a card's movement really goes. A teleport needs neither threads nor legs. */
export function cardMovement(crew: Crew, hexes: number, teleport = false): number {
  if (teleport) return hexes;
  const lame = ARMS.filter((arm) => !works(crew, threadNumber(arm, "middle"))).length;
  const slowed = Math.max(1, Math.floor(hexes / 2 ** lame));
  return isDestroyed(crew.casket, "legs") ? Math.min(slowed, LEGLESS_HEXES) : slowed;
}
