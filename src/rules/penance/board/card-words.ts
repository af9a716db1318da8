// The closed lists that the board's verbs are written in.

/** Whom a card can summon: the id of each one's actor in the compendium of support units. */
export const SUMMONS = {
  shade: "shade00000000000",
  mercenary: "mercenary0000000",
  skeleton: "skeleton00000000",
  skeletalMinion: "skeletalMinion00",
  treant: "treant0000000000",
  snare: "thornvineSnare00",
  sentinel: "brambleSentinel0",
} as const;
export type Summon = keyof typeof SUMMONS;
export const SUMMON_NAMES = Object.keys(SUMMONS) as Summon[];

export const SPROUTS_AT = { snare: 3, sentinel: 4 } as const;

/** The most hexes that one step lets a player choose. */
export const MOST_CHOSEN = 12;

/** A `cone` opens from the player's front, and a `line` runs from the player to the card's target. */
export const SHAPES = ["cone", "line"] as const;
