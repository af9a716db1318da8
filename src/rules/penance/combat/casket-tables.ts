export const COMPONENTS = ["head", "leftArm", "rightArm", "chassis", "legs"] as const;
export type Component = (typeof COMPONENTS)[number];

/** Where an unaimed attack lands, by d6. */
export const HIT_LOCATIONS = ["head", "leftArm", "rightArm", "chassis", "chassis", "legs"] as const;

/** The Component Damage at which a component reaches each condition. Legs hold no pilot, so are never exposed. */
export interface Zones {
  compromised: number;
  exposed: number | null;
  destroyed: number;
}
export type Condition = "whole" | keyof Zones;

/** The figures that a class gives a casket, any of which the GM can override. */
export interface Frame {
  hp: number;
  sp: number;
  /** SP a hex. */
  moveCost: number;
  /** Added to the d6. */
  initiative: number;
  zones: Record<Component, Zones>;
}

type ZoneRow = [compromised: number, exposed: number | null, destroyed: number];

function zones(limbs: ZoneRow, chassis: ZoneRow): Record<Component, Zones> {
  const named = ([compromised, exposed, destroyed]: ZoneRow): Zones => ({ compromised, exposed, destroyed });
  return {
    head: named(limbs),
    leftArm: named(limbs),
    rightArm: named(limbs),
    chassis: named(chassis),
    legs: named([5, null, 10]),
  };
}

export const CLASSES = {
  scout: { hp: 36, sp: 6, moveCost: 0.5, initiative: 3, zones: zones([3, 5, 6], [4, 6, 8]) },
  warden: { hp: 44, sp: 5, moveCost: 1, initiative: 0, zones: zones([4, 6, 8], [5, 7, 10]) },
  vanguard: { hp: 52, sp: 4, moveCost: 1.5, initiative: -1, zones: zones([5, 8, 10], [6, 9, 12]) },
  colossus: { hp: 60, sp: 3, moveCost: 2, initiative: -2, zones: zones([6, 10, 12], [7, 11, 14]) },
} satisfies Record<string, Frame>;

export type CasketClass = keyof typeof CLASSES;
export const CASKET_CLASSES = Object.keys(CLASSES) as CasketClass[];
export const DEFAULT_CLASS: CasketClass = "warden";

export const MAX_HEAT = 10;

/** `running` and `overdue` both leave the pilot inside. */
export const EXTRACTION_STATES = ["none", "running", "overdue", "done"] as const;
export type ExtractionState = (typeof EXTRACTION_STATES)[number];

/** A Corruption Event, by d6. Only Thread Rebellion has rules here; the GM runs the others. */
export const CORRUPTION_EVENTS = [
  "whispers",
  "whispers",
  "threadRebellion",
  "threadRebellion",
  "soulFragmentation",
  "voidBreach",
] as const;
export type CorruptionEvent = (typeof CORRUPTION_EVENTS)[number];
