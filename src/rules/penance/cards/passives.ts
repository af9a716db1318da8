import type { Crew } from "../crew";
import type { TraitSource } from "./card-state";
import { lockOn } from "./locks";
import { isHp } from "./piles";

/** The traits of a deck's cards. Each card's hold while any copy is HP and usable, and copies do not stack. */
export function passivesOf(crew: Crew): TraitSource[] {
  const { definitions, deck } = crew.casket;
  return Object.values(definitions)
    .filter(({ traits }) => traits.length > 0)
    .filter(({ key }) => deck.cards.some((card) => card.key === key && isHp(card) && !lockOn(crew, card)))
    .map(({ key, name, traits }) => ({ id: key, source: "card", name, traits }));
}
