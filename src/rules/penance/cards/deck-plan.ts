import type { Refusal } from "../../core/play";
import type { CasketClass } from "../combat/casket-tables";
import type { CardSet, Library, Recipe } from "./card";
import type { DeckCard } from "./card-state";
import { CLASS_SLOTS, DECK_RULES } from "./card-tables";

export type PlannedCard = Pick<DeckCard, "key" | "slot" | "grip">;

export interface DeckPlan {
  /** One for each copy. */
  cards: PlannedCard[];
  /** The keys that the library lacks, or has for something else. No deck can be built with any. */
  unknown: string[];
  /** The limits that it breaks, which the GM may waive. */
  objections: Refusal[];
}

interface Mounted extends Omit<PlannedCard, "key"> {
  set: CardSet;
  place: keyof (typeof CLASS_SLOTS)[CasketClass];
}

const EQUIPMENT: readonly CardSet["kind"][] = ["weapon", "shield", "secondary", "accessory"];

/** The deck that a recipe makes for a class, and what is wrong with it. */
export function planDeck(library: Library, casketClass: CasketClass, recipe: Recipe): DeckPlan {
  const setOf = (key: string): CardSet | undefined => own(library.sets, own(library.cards, key)?.set ?? "");
  const isChosen = (key: string, ...kinds: CardSet["kind"][]): boolean =>
    kinds.some((kind) => kind === setOf(key)?.kind);
  const core = recipe.core.filter((key) => isChosen(key, "core"));
  const tactics = recipe.tactics.filter((key) => isChosen(key, "tactics", "core"));
  const sets = recipe.equipment
    .flatMap((key) => own(library.sets, key) ?? [])
    .filter(({ kind }) => EQUIPMENT.includes(kind));
  const known = [...core, ...tactics, ...sets.map(({ key }) => key)];

  const universal = Object.values(library.sets).flatMap((set) => (set.kind === "universal" ? set.cards : []));
  const mounted = mount(sets, casketClass);
  const cards = [
    ...[...universal, ...core, ...tactics].map((key): PlannedCard => ({ key, slot: "none", grip: "none" })),
    ...mounted.flatMap(({ set, slot, grip }) =>
      set.cards.flatMap((key) =>
        Array.from({ length: library.cards[key]?.copies ?? 0 }, () => ({ key, slot, grip })),
      ),
    ),
  ];
  const foreign = [...[...core, ...tactics].flatMap((key) => setOf(key) ?? []), ...sets].filter(
    ({ factions }) => factions && !factions.some((faction) => faction === recipe.faction),
  );
  return {
    cards,
    unknown: [...recipe.core, ...recipe.tactics, ...recipe.equipment].filter((key) => !known.includes(key)),
    objections: [
      ...countObjections(core, tactics, cards.length),
      ...[...new Set(foreign)].map(({ name: set }): Refusal => ({
        reason: "foreignCards",
        details: { set },
      })),
      ...slotObjections(mounted, casketClass),
    ],
  };
}

/** Keys come from outside, and `constructor` is no card. */
export function own<Value>(table: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

function mount(sets: CardSet[], casketClass: CasketClass): Mounted[] {
  const shields = sets.filter(({ kind }) => kind === "shield").length;
  let spareShields = sets.some(({ twoHanded }) => twoHanded) ? 0 : CLASS_SLOTS[casketClass].shield - shields;
  const firstWeapon = sets.findIndex(({ kind }) => kind === "weapon");
  return sets.map((set, index): Mounted => {
    if (set.kind === "weapon") {
      const grip = set.twoHanded ? "both" : index === firstWeapon ? "right" : "left";
      return { set, place: "weapon", slot: "primary", grip };
    }
    return set.kind === "shield" || (set.kind === "secondary" && spareShields-- > 0)
      ? { set, place: "shield", slot: "offhand", grip: "left" }
      : { set, place: "accessory", slot: "none", grip: "none" };
  });
}

function countObjections(core: string[], tactics: string[], size: number): Refusal[] {
  const { least, most } = DECK_RULES;
  const objections: Refusal[] = [];
  if (core.length !== DECK_RULES.core)
    objections.push({ reason: "coreCount", details: { count: core.length, needed: DECK_RULES.core } });
  if (tactics.length !== DECK_RULES.tactics)
    objections.push({
      reason: "tacticsCount",
      details: { count: tactics.length, needed: DECK_RULES.tactics },
    });
  if (new Set([...core, ...tactics]).size < core.length + tactics.length)
    objections.push({ reason: "repeatedCard" });
  if (size < least || size > most) objections.push({ reason: "deckSize", details: { size, least, most } });
  return objections;
}

const TOO_MANY = {
  weapon: "tooManyWeapons",
  shield: "tooManyShields",
  accessory: "tooManyAccessories",
} as const;

function slotObjections(mounted: Mounted[], casketClass: CasketClass): Refusal[] {
  const objections = (["weapon", "shield", "accessory"] as const).flatMap((place): Refusal[] => {
    const [count, slots] = [
      mounted.filter((one) => one.place === place).length,
      CLASS_SLOTS[casketClass][place],
    ];
    return count > slots ? [{ reason: TOO_MANY[place], details: { count, slots } }] : [];
  });
  const held = mounted.filter(({ grip }) => grip !== "none");
  const twoHanded = held.find(({ grip }) => grip === "both");
  if (twoHanded && held.length > 1)
    objections.push({ reason: "handsFull", details: { set: twoHanded.set.name } });
  return objections;
}
