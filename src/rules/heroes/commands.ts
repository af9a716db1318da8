import type { Attribute } from "./state";

/** An attribute, and the id of one of the hero's abilities. */
export interface Pool {
  attribute: Attribute;
  ability?: string;
}

export interface HeroCommands {
  act: Pool & { hero: string; targetNumber: number; description: string };
  desperation: { hero: string; targetNumber: number; description: string };
  challenge: Pool & { hero: string; target: string; attack: boolean; description: string };
  /** Answers the opposed action `cause`. `opponent` is the hero who made it. */
  oppose: Pool & { hero: string; cause: string; opponent: string };
  hurt: { targets: string[]; amount: number };
  rollGuts: { hero: string; cause: string };
  dismissDemand: { hero: string; cause: string };
  restoreGuts: { targets: string[]; amount: number };
  nextScene: { heroes: string[] };
  endSession: { awards: { hero: string; points: number }[] };
  /** `on` is an attribute, "resources", or the id of an ability. */
  spendPoint: { hero: string; on: string };
}

export type HeroCommand = {
  [Type in keyof HeroCommands]: { type: Type } & HeroCommands[Type];
}[keyof HeroCommands];
