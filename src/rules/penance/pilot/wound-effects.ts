import type { Pilot } from "../state";
import { WOUND_CARDS, WOUND_KINDS, type WoundCard } from "./wound-tables";

type Wounded = Pick<Pilot, "wounds">;

export function faceUpCards({ wounds }: Wounded): WoundCard[] {
  return WOUND_CARDS.filter((card) =>
    wounds.some((wound) => wound.card === card && wound.state !== "lasting"),
  );
}

export function faceDownCards(pilot: Wounded): WoundCard[] {
  const faceUp = faceUpCards(pilot);
  return WOUND_CARDS.filter((card) => !faceUp.includes(card));
}

/** Whether a card's own effect is in force. It never stacks, and a toughed-out card has another. */
export function suffers(pilot: Wounded | null, card: WoundCard): boolean {
  return pilot?.wounds.some((wound) => wound.card === card && wound.state !== "toughed") ?? false;
}

/** An amount if the pilot suffers from the card, and otherwise nothing. */
export function from(pilot: Wounded | null, card: WoundCard, amount: number): number {
  return suffers(pilot, card) ? amount : 0;
}

export function toughedOutCount(pilot: Wounded | null): number {
  return pilot?.wounds.filter(({ state }) => state === "toughed").length ?? 0;
}

export function hasTrauma({ wounds }: Wounded): boolean {
  return wounds.some(({ card }) => WOUND_KINDS[card] === "trauma");
}

export function lostFingers(pilot: Wounded | null): number[] {
  // Asked for each thread of each card, where `flatMap` is slow.
  return pilot?.wounds.reduce<number[]>((lost, { fingers }) => lost.concat(fingers), []) ?? [];
}
