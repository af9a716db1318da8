import type { Refusal } from "../../core/play";
import type { Fighter } from "../state";
import type { Playable } from "./card";
import { allHold, type Occasion } from "./occasion";
import { isUsedUp } from "./traits";

// What a card asks before it can be played, as an action or as a reaction.

export function limitReached(unit: Fighter, { limit }: Playable, key: string): Refusal | null {
  if (!isUsedUp(unit, limit, key)) return null;
  return { reason: limit === "turn" ? "onceATurn" : "onceAMission", actor: unit.id };
}

/** To play a card is to say yes to what it requires of the table, unless the answer was no. */
export function unmet({ requires }: Playable, occasion: Occasion): Refusal | null {
  return allHold(requires, { ...occasion, confirmed: occasion.confirmed ?? true })
    ? null
    : { reason: "termsUnmet", actor: occasion.unit.id };
}
