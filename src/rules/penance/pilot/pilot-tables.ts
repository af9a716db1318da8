export const FACTIONS = [
  "church",
  "dwarves",
  "ossuarium",
  "elves",
  "wyrd",
  "nomads",
  "exchange",
  "crucible",
  "vestige",
  "emergent",
] as const;
export type Faction = (typeof FACTIONS)[number];

export const MAX_GRIT = 3;
export const RANKS = ["untested", "seasoned", "hardened", "ironWill"] as const;

export type Track = readonly [RankStep, ...RankStep[]];
interface RankStep {
  from: number;
  grit: number;
}

export const MISSION_TRACK: Track = [
  { from: 0, grit: 0 },
  { from: 5, grit: 1 },
  { from: 10, grit: 2 },
  { from: 20, grit: 3 },
];

/** The chapter gives two ways for Severe Injuries to raise Grit; a world picks one. */
export const INJURY_TRACKS = {
  fast: [
    { from: 0, grit: 0 },
    { from: 1, grit: 1 },
    { from: 3, grit: 2 },
    { from: 5, grit: 3 },
  ],
  table: [
    { from: 0, grit: 0 },
    { from: 1, grit: 2 },
    { from: 3, grit: 3 },
  ],
} as const satisfies Record<string, Track>;

export const GRIT_BANDS = [
  { result: "fullWound", from: -Infinity },
  { result: "toughItOut", from: 4 },
  { result: "shrugItOff", from: 6 },
  { result: "ironWill", from: 8 },
] as const;
export type GritResult = (typeof GRIT_BANDS)[number]["result"];
export const GRIT_RESULTS = GRIT_BANDS.map(({ result }) => result);

/** What can hurt a pilot: the chapter's five, and anything else that the group decides on. */
export const TRIGGERS = [
  "threadSnap",
  "neuralFeedback",
  "capsuleBreach",
  "taintOverload",
  "casketDestruction",
  "other",
] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const CHECK_KINDS = ["nerveShock", "grit", "corruption"] as const;
export type CheckKind = (typeof CHECK_KINDS)[number];

export const STARTING_MORALE = 2;
