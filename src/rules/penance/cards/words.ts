// The closed lists that cards are written in. vocabulary.ts puts them together.

/** The most of each counter that a unit can hold. */
export const COUNTER_LIMITS = {
  bleed: 8,
  /** Thornvine seeds in the hex where the unit stands. */
  seeds: 4,
  fury: 3,
  rage: 5,
  runes: 2,
  soulShards: 15,
  bargain: 10,
  scrap: 999,
  credit: 10,
  forge: 5,
  biomass: 10,
  metamorph: 15,
} as const;
export type Counter = keyof typeof COUNTER_LIMITS;
export const COUNTERS = Object.keys(COUNTER_LIMITS) as Counter[];

/** What can be gained, removed and spent. */
export const RESOURCES = ["sp", "heat", "taint", ...COUNTERS] as const;
export type Resource = (typeof RESOURCES)[number];

/** What can be counted. */
export const QUANTITIES = [
  ...RESOURCES,
  "hp",
  /** Cards in hand. */
  "hand",
  /** On all components together. */
  "componentDamage",
  /** Hexes moved, attacks made, and cards lost or discarded by choice, in the unit's latest turn. */
  "moved",
  "attacks",
  "sacrificed",
  /** Units that it has destroyed on this mission. */
  "kills",
  /** Those standing `within` so many hexes. */
  "enemies",
  "allies",
  /** The bearer's allies whose deck is of its faction, whoever they are counted around. */
  "kin",
  /** Hexes to the other unit. */
  "range",
  /** The size of what set a trigger off, or of the hit being answered. */
  "amount",
  /** What a killing hit had to spare. */
  "excess",
] as const;
export type Quantity = (typeof QUANTITIES)[number];

export const SCHOOLS = ["fire", "ice", "lightning", "death", "nature", "light", "void"] as const;

/** What is so or not of an attack, or of the card being played. */
export const FACTS = [
  /** The card's optional price was paid. */
  "boosted",
  "melee",
  /** The side struck is 1, or 4. */
  "front",
  "rear",
  "inCover",
  /** The head was named as its aim. */
  "atHead",
  /** It meets a shield. */
  "shielded",
  /** Its target is below half its HP. */
  "bloodied",
  /** Its card has further targets. */
  "several",
  /** As the bearer's turn starts: it has taken no damage since its last one did. */
  "unhurt",
  /** The hit being answered would take the last HP, or brings Component Damage. */
  "lethal",
  "harmsComponent",
  /** The other unit is a casket, or one of the bearer's faction. */
  "casket",
  "kindred",
  /** The card is a spell of this school. */
  ...SCHOOLS,
] as const;
export type Fact = (typeof FACTS)[number];

/** The figures that a trait can change. */
export const STATS = [
  // Of the bearer's attacks.
  "damage",
  "targetNumber",
  "advantage",
  "ignoreDefense",
  "range",
  /** Attack dice rolled again, the lowest first, if the attack would miss. */
  "rerolls",
  "componentDamage",
  /** More Component Damage, if the cards paid for the hit add any. */
  "componentDamageIfPaid",
  /** More damage on a Critical or an Execution. */
  "criticalDamage",
  /** The SP of a weapon's attack, or of an attack card. */
  "attackCost",
  // Of attacks on the bearer, before the defence dice.
  "defense",
  /** Added to the attacker's target number. */
  "evasion",
  /** The attacker's Advantage. */
  "exposure",
  "incomingDamage",
  // Of attacks on the bearer, after the defence dice.
  "reduction",
  /** The most that one attack can take. The lowest counts. */
  "damageCap",
  /** Component Damage prevented. */
  "componentGuard",
  // Of the bearer's turn.
  "maxSp",
  "moveCost",
  "cardCost",
  /** Cards drawn as the turn ends. */
  "draw",
  /** Added to each gain of Heat. */
  "heatGain",
  "initiative",
  /** Each point makes one of a turn's first hexes free. Each below 0 adds 1 SP to the first. */
  "movement",
  /** The Heat at which Strain starts, and what is added to its die. */
  "strainThreshold",
  "strainRoll",
  /** Cards drawn for Salvage. */
  "salvageDraw",
  // Of the bearer's pilot.
  /** Every check and save. */
  "checks",
  "willpower",
  "settlementMorale",
] as const;
export type Stat = (typeof STATS)[number];

/** What a trait can make so. */
export const FLAGS = [
  "armourPiercing",
  "cannotMiss",
  "ignoreCover",
  "ignoreRange",
  /** No defence dice are rolled against the bearer's attack. */
  "unblockable",
  /** No reaction answers the bearer's attack. */
  "noReaction",
  /** After Defense, and before the defence dice. */
  "doubleDamage",
  /** One hit in ten misses after all. */
  "fumbles",
  /** No attack is made with the left hand alone. */
  "noLeftGrip",
  /** Bleed that the bearer deals is doubled. */
  "doubleBleed",
  "cannotMove",
  "cannotAttack",
  "cannotRecover",
  "cannotSpendCounters",
  "cannotReact",
  /** Attacks cannot be aimed at the bearer. */
  "untargetable",
  /** Attacks on the bearer deal no damage. */
  "unharmed",
  /** It plays no defence card. */
  "cannotDefend",
  /** An attacker cannot name the component. */
  "noCalledShots",
  /** Terrain and climbs cost no more SP. */
  "surefooted",
  "noStrain",
  "alwaysStrained",
  /** A Corruption Save that fails is passed. */
  "resistCorruption",
  /** The pilot gains no Trauma scar. */
  "traumaProof",
  /** It needs no Soulstone Energy. */
  "ownCore",
  /** Threads cost half at the workshop. */
  "cheapRepairs",
  /** Crafting takes two of the settlement's actions. */
  "slowCrafting",
  /** Units that act alone pick the bearer before any other enemy. */
  "taunt",
] as const;
export type Flag = (typeof FLAGS)[number];

/** What sets a trigger off. In its steps, `target` and `attacker` both mean the other unit concerned. */
export const MOMENTS = [
  "missionStart",
  "missionEnd",
  "fightEnd",
  "settlementPhase",
  "turnStart",
  "turnEnd",
  /** The bearer's attack has landed, missed, or destroyed its target. */
  "hit",
  "miss",
  "kill",
  /** The bearer's attack has destroyed a component. */
  "brokeComponent",
  /** An attack has landed on the bearer. */
  "attacked",
  "damaged",
  "componentDamaged",
  "heatGained",
  "drewDamage",
  /** The bearer has lost or discarded cards by choice. */
  "sacrificed",
  /** The bearer is at 0 HP, and not yet a wreck. */
  "lethal",
  /** An ally is, and nothing of its own has saved it. */
  "allyLethal",
  "destroyed",
  "allyDestroyed",
  "enemyDestroyed",
] as const;
export type Moment = (typeof MOMENTS)[number];

/**
 * Whom a step acts on. `others` are the card's further targets, `splash` is those of the target's side who stand
 * next to it, and `source` is whoever gave an effect.
 */
export const SUBJECTS = ["self", "target", "attacker", "others", "splash", "source"] as const;
export type Subject = (typeof SUBJECTS)[number];

/** By the bearer's own turns: to the end of this one, to the start of the next, or to the end of the next. */
export const DURATIONS = ["thisTurn", "nextTurn", "endOfNextTurn", "mission"] as const;
export type Duration = (typeof DURATIONS)[number];

/** Once between the starts of the bearer's turns, or once a mission. */
export const LIMITS = ["turn", "mission"] as const;
export type Limit = (typeof LIMITS)[number];

/** A trait may also hold once in a pilot's life. */
export const TRAIT_LIMITS = [...LIMITS, "career"] as const;
export type TraitLimit = (typeof TRAIT_LIMITS)[number];

/** Effects that have a name and an icon, and that cards can ask about. */
export const CONDITION_NAMES = [
  "rooted",
  "slowed",
  "staggered",
  "burning",
  "marked",
  "blessed",
  "cursed",
  "veiled",
  "morphed",
  "duelling",
  "branded",
] as const;
export type ConditionName = (typeof CONDITION_NAMES)[number];

export const CARD_KINDS = ["attack", "movement", "defense", "utility", "reaction", "passive"] as const;
export type CardKind = (typeof CARD_KINDS)[number];
