import { lookUp } from "../../core/lookup";
import type { Refusal } from "../../core/play";
import type { CasketClass } from "../combat/casket-tables";
import type { CardSet, Library, Recipe } from "./card";
import type { DeckCard } from "./card-state";
import { CLASS_SLOTS, DECK_RULES } from "./card-tables";

export type PlannedCard = Pick<DeckCard, "key" | "slot" | "grip">;

export interface DeckPlan {
  /** One for each copy. */
  cards: PlannedCard[];
  /** Where each set of equipment goes. */
  places: (Pick<Mounted, "place" | "grip"> & { set: string })[];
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

export function isEquipment({ kind }: CardSet): boolean {
  return EQUIPMENT.includes(kind);
}

export function isOpenTo({ factions }: CardSet, faction: Recipe["faction"]): boolean {
  return !factions || factions.some((one) => one === faction);
}

/** The deck that a recipe makes for a class, and what is wrong with it. `owned` limits its equipment. */
export function planDeck(
  library: Library,
  casketClass: CasketClass,
  recipe: Recipe,
  owned?: readonly string[] | null,
): DeckPlan {
  const isChosen = (key: string, ...kinds: CardSet["kind"][]): boolean =>
    kinds.some((kind) => kind === setHolding(library, key)?.kind);
  const core = recipe.core.filter((key) => isChosen(key, "core"));
  const tactics = recipe.tactics.filter((key) => isChosen(key, "tactics", "core"));
  const sets = recipe.equipment.flatMap((key) => lookUp(library.sets, key) ?? []).filter(isEquipment);
  const known = [...core, ...tactics, ...sets.map(({ key }) => key)];

  const universal = Object.values(library.sets).flatMap((set) => (set.kind === "universal" ? set.cards : []));
  const mounted = mount(sets, casketClass);
  const usual = [
    ...[...universal, ...core, ...tactics].map((key): PlannedCard => ({ key, slot: "none", grip: "none" })),
    ...mounted.flatMap(({ set, slot, grip }) =>
      set.cards.flatMap((key) =>
        Array.from({ length: library.cards[key]?.copies ?? 0 }, () => ({ key, slot, grip })),
      ),
    ),
  ];
  const { counts = [] } = recipe;
  const cards = recounted(usual, counts);
  const unowned = sets.filter(({ key }) => owned?.includes(key) === false);
  const foreign = [...[...core, ...tactics].flatMap((key) => setHolding(library, key) ?? []), ...sets].filter(
    (set) => !isOpenTo(set, recipe.faction),
  );
  return {
    cards,
    places: mounted.map(({ set, place, grip }) => ({ set: set.key, place, grip })),
    unknown: [
      ...[...recipe.core, ...recipe.tactics, ...recipe.equipment].filter((key) => !known.includes(key)),
      ...counts.map(({ key }) => key).filter((key) => !usual.some((card) => card.key === key)),
    ],
    objections: [
      ...countObjections(core, tactics, cards.length),
      ...[...new Set(foreign)].map(({ name: set }): Refusal => ({
        reason: "foreignCards",
        details: { set },
      })),
      ...slotObjections(mounted, casketClass),
      ...unowned.map(({ name: set }): Refusal => ({ reason: "notOwned", details: { set } })),
      ...(counts.length > 0 ? [{ reason: "unevenSets" } as const] : []),
    ],
  };
}

function recounted(usual: PlannedCard[], counts: NonNullable<Recipe["counts"]>): PlannedCard[] {
  return usual.flatMap((card) => {
    const length = counts.find(({ key }) => key === card.key)?.copies;
    if (length === undefined) return card;
    return usual.find(({ key }) => key === card.key) === card ? Array.from({ length }, () => card) : [];
  });
}

/** The recipe without what a plan of it has found unknown. */
export function withoutUnknown(recipe: Recipe, unknown: readonly string[]): Recipe {
  const isKnown = (key: string): boolean => !unknown.includes(key);
  return {
    faction: recipe.faction,
    core: recipe.core.filter(isKnown),
    tactics: recipe.tactics.filter(isKnown),
    equipment: recipe.equipment.filter(isKnown),
    counts: recipe.counts?.filter(({ key }) => isKnown(key)) ?? [],
  };
}

/** The set that a card belongs to. */
export function setHolding(library: Library, key: string): CardSet | undefined {
  return lookUp(library.sets, lookUp(library.cards, key)?.set ?? "");
}

function mount(sets: CardSet[], casketClass: CasketClass): Mounted[] {
  const shields = sets.filter(({ kind }) => kind === "shield").length;
  let spareShields = sets.some(({ twoHanded }) => twoHanded) ? 0 : CLASS_SLOTS[casketClass].shield - shields;
  const firstWeapon = sets.findIndex(({ kind }) => kind === "weapon");
  return sets.map((set, index): Mounted => {
    if (set.kind === "weapon") {
      const arm = index === firstWeapon ? "right" : "left";
      return { set, place: "weapon", slot: "primary", grip: set.twoHanded ? "both" : arm };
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
    const count = mounted.filter((one) => one.place === place).length;
    const slots = CLASS_SLOTS[casketClass][place];
    return count > slots ? [{ reason: TOO_MANY[place], details: { count, slots } }] : [];
  });
  const held = mounted.filter(({ grip }) => grip !== "none");
  const twoHanded = held.find(({ grip }) => grip === "both");
  if (twoHanded && held.length > 1)
    objections.push({ reason: "handsFull", details: { set: twoHanded.set.name } });
  return objections;
}
