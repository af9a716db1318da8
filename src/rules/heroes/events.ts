import type { Modifier } from "../core/modifiers";
import type { Demand } from "./state";

/** A pool as it was rolled: where each die came from, its faces, and their sum. */
export interface Thrown {
  pool: Modifier[];
  dice: number[];
  result: number;
}

export interface HeroEvents {
  acted: Thrown & { description: string; targetNumber: number; outcome: number; succeeded: boolean };
  /** Tried without the ability: no dice, and the GM owes them something terrible. */
  overreached: { description: string };
  challenged: Thrown & { description: string; target: string; attack: boolean };
  demanded: { demand: Demand };
  demandDismissed: object;
  /** Of the defender. Each round holds both Results; all but the last were ties. */
  opposed: {
    opponent: string;
    pool: Modifier[];
    rounds: { attacker: number; defender: number }[];
    winner: string;
    outcome: number;
  };
  hurt: { amount: number };
  alreadyDown: { amount: number };
  gutsRoll: Omit<Thrown, "pool"> & { damage: number; passed: boolean; guts: number };
  knockedOut: object;
  sittingOut: object;
  returned: { guts: number };
  gutsRestored: { amount: number; guts: number };
  rewarded: { points: number };
  /** `name` is an ability's, and "" for anything else. */
  raised: { on: string; name: string; value: number };
}

export type HeroEvent = {
  [Type in keyof HeroEvents]: { type: Type; actor: string } & HeroEvents[Type];
}[keyof HeroEvents];
