export type WoundKind = "minor" | "severe" | "trauma";

/** The Wound deck. */
export const WOUND_KINDS = {
  concussion: "minor",
  brokenFinger: "minor",
  internalBleeding: "minor",
  dislocatedShoulder: "minor",
  crackedRib: "minor",
  shatteredHand: "severe",
  spinalTrauma: "severe",
  rupturedOrgan: "severe",
  ptsd: "trauma",
  dissociation: "trauma",
} as const satisfies Record<string, WoundKind>;

export type WoundCard = keyof typeof WOUND_KINDS;
export const WOUND_CARDS = Object.keys(WOUND_KINDS) as WoundCard[];

/** `toughed`: a Severe card that acts as a Minor. `lasting`: its effect stays, its card is back in the deck. */
export const WOUND_STATES = ["open", "toughed", "lasting"] as const;
export type WoundState = (typeof WOUND_STATES)[number];
