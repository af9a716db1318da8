export const FOUNDING = { population: 10, morale: 5, salvage: 2 };
export const MAX_MORALE = 10;
export const ROSTER_PLACES = { plain: 4, barracks: 6 };

/** Building slots, by Population. */
export const SLOTS = [
  { from: 0, slots: 3 },
  { from: 20, slots: 5 },
  { from: 35, slots: 7 },
] as const;

export interface Price {
  credits: number;
  scrap: number;
}

export const BUILDINGS = [
  "forge",
  "infirmary",
  "market",
  "chapel",
  "barracks",
  "mine",
  "library",
  "machineShop",
] as const;
export type Building = (typeof BUILDINGS)[number];

export interface Blueprint {
  price: Price;
  /** Each phase. */
  yields?: Partial<Price>;
  upkeep?: number;
  /** It needs a town of `LARGE_FROM`, and opens a phase after it is built. */
  large?: true;
  needs?: Building;
}

export const LARGE_FROM = 20;

export const BLUEPRINTS: Record<Building, Blueprint> = {
  forge: { price: { credits: 100, scrap: 3 } },
  infirmary: { price: { credits: 75, scrap: 2 }, upkeep: 5 },
  market: { price: { credits: 50, scrap: 1 }, yields: { credits: 20 } },
  chapel: { price: { credits: 50, scrap: 2 } },
  barracks: { price: { credits: 50, scrap: 2 } },
  mine: { price: { credits: 100, scrap: 3 }, yields: { scrap: 2 } },
  library: { price: { credits: 100, scrap: 3 }, large: true },
  machineShop: {
    price: { credits: 150, scrap: 4 },
    yields: { credits: 10, scrap: 1 },
    large: true,
    needs: "forge",
  },
};

export const STEPS = ["return", "income", "event", "actions", "care", "nextMission"] as const;
export type PhaseStep = (typeof STEPS)[number];

export const UPKEEP = { base: 10, tenPeople: 5, pilot: 10 };
/** Above this the table must take a desperate measure. */
export const DEBT_LIMIT = 200;
export const MEASURES = ["sell", "conscript", "favour"] as const;
export const FAVOUR_CREDITS = 200;
export const MEMORIAL_CREDITS = 50;
export const CARE_DAYS = 7;

/** What each survivor is paid. */
export const OBJECTIVE_PAY = { main: 100, secondary: 50, hidden: 75 };
export type Objective = keyof typeof OBJECTIVE_PAY;
export const OBJECTIVES = Object.keys(OBJECTIVE_PAY) as Objective[];

/** By 1d6 + Salvage. Each of the `dice` is worth ten Credits a pip. */
export const SALVAGE = [
  { from: 0, scrap: 1, dice: 0, loot: false },
  { from: 4, scrap: 2, dice: 1, loot: false },
  { from: 7, scrap: 3, dice: 2, loot: false },
  { from: 10, scrap: 5, dice: 3, loot: true },
] as const;
export const CREDITS_A_PIP = 10;

export const ACTIONS_A_PILOT = 2;
/** What a pilot can spend an action on. */
export const DEEDS = [
  "rest",
  "scavenge",
  "train",
  "drill",
  "surgery",
  "pray",
  "refit",
  "build",
  "craft",
  "upgrade",
  "refine",
  "trade",
  "bargain",
] as const;
export type Deed = (typeof DEEDS)[number];

export const TRAINING = { credits: 50, most: 3 };
export const TRAINED_SKILLS = ["piloting", "repair"] as const;
export const DRILL = { credits: 75, xp: 100 };
export const SURGERY = { credits: 100, needed: 4 };
export const REFIT = { scrap: 3, cards: 5 };
export const SCAVENGING = { scrap: 4, credits: 6 };
export const PRAYER_TAINT = 2;

export const UPGRADE_PRICE: Price = { credits: 100, scrap: 2 };
export const MARKET = { scrap: 20, markup: 20, merchantsBonus: 10 };

/** What an event can leave open: a merchant for this phase, or a discount until it is used. */
export const OPENINGS = ["merchant", "cheapBuilding", "cheapCraft"] as const;
export type Opening = (typeof OPENINGS)[number];

export const TIERS = ["swarm", "elite", "boss"] as const;
export type Tier = (typeof TIERS)[number];

/** Every way in which a settlement's rules make, move or use up Credits and Scrap. */
export const MONEY_RULES = [
  "gift",
  "reward",
  "salvage",
  "loot",
  "memorial",
  "income",
  "event",
  "sale",
  "favour",
  ...DEEDS,
] as const;
export type MoneyRule = (typeof MONEY_RULES)[number];

/** From the commonest. A table's last row may pass to the next. */
export const LOOT_TABLES = ["common-loot", "uncommon-loot", "rare-loot", "legendary-loot"] as const;
export type LootTable = (typeof LOOT_TABLES)[number];

export const OBJECTIVE_LOOT: Partial<Record<Objective, LootTable>> = {
  main: "common-loot",
  hidden: "uncommon-loot",
};

/** A kill leaves loot on the top faces of a d10. A boss always leaves two. */
export const KILL_LOOT = {
  swarm: { table: "common-loot", needed: 10 },
  elite: { table: "uncommon-loot", needed: 6 },
} as const;
export const BOSS_LOOT: readonly LootTable[] = ["rare-loot", "rare-loot"];
export const MAX_KILLS = 50;
export const MAX_STORES = 200;

export const EVENT_TABLES = ["settlement-events", "arrival-events", "departure-events"] as const;
export type EventTable = (typeof EVENT_TABLES)[number];

export const FORCE_TABLES = ["easy-forces", "medium-forces", "hard-forces", "deadly-forces"] as const;
export const MISSIONS_OFFERED = 3;
