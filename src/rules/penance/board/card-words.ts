// The closed lists that the board's verbs are written in.

/** Whom a card can summon: the slug of each one's actor in the compendium of support units. */
export const SUMMONS = {
  shade: "shade",
  mercenary: "mercenary",
  skeleton: "skeleton",
  skeletalMinion: "skeletal-minion",
  treant: "treant",
  snare: "thornvine-snare",
  sentinel: "bramble-sentinel",
} as const;
export type Summon = keyof typeof SUMMONS;
export const SUMMON_NAMES = Object.keys(SUMMONS) as Summon[];

export const SPROUTS_AT = { snare: 3, sentinel: 4 } as const;

/** The most hexes that one step lets a player choose. */
export const MOST_CHOSEN = 12;

/** A `cone` opens from the player's front, and a `line` runs from the player to the card's target. */
export const SHAPES = ["cone", "line"] as const;
