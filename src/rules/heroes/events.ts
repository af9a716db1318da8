import type { Modifier } from "../core/modifiers";

/** A pool as it was rolled: where each die came from, its faces, and their sum. */
export interface Thrown {
  pool: Modifier[];
  dice: number[];
  result: number;
}

/** What each event says, besides its type and whom it happened to. Each rule's file adds those that it emits. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled in by declaration merging
export interface HeroEvents {}

export type HeroEvent = {
  [Type in keyof HeroEvents]: { type: Type; actor: string } & HeroEvents[Type];
}[keyof HeroEvents];
