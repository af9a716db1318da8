import { loadLibrary } from "../../data/penance/cards/library";
import { cardText } from "../../data/penance/cards/text";
import { automationOf, damageOf, type Automation, type Card } from "../../rules/penance/cards/card";

export interface CardListing extends Pick<Card, "key" | "name" | "cost"> {
  /** What its key starts with. */
  set: string;
  range: { min: number; max: number } | null;
  damage: number | null;
  reaction: boolean;
  automation: Automation;
  text: string;
}

export async function library(): Promise<CardListing[]> {
  return Object.values((await loadLibrary()).cards).map((card) => ({
    key: card.key,
    name: card.name,
    set: card.key.slice(0, card.key.indexOf("/")),
    cost: card.cost,
    range: card.range ? { ...card.range } : null,
    damage: damageOf(card),
    reaction: card.kind === "reaction",
    automation: automationOf(card),
    text: cardText(card),
  }));
}
