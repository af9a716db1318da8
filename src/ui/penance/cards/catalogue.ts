import { cardText } from "../../../data/penance/cards/text";
import { byName } from "../../../platform/text";
import {
  automationOf,
  RECIPE_PARTS,
  type Card,
  type CardSet,
  type Library,
  type Recipe,
  type RecipePart,
} from "../../../rules/penance/cards/card";
import { isEquipment, isOpenTo } from "../../../rules/penance/cards/deck-plan";

/** The deck builder's lists. `chosen` is all that the deck holds. */
export const SHELVES = ["core", "tactics", "weapon", "shield", "accessory", "chosen"] as const;
export type Shelf = (typeof SHELVES)[number];

/** What can be ticked: one card, or a set of equipment with all of its cards. */
export interface Entry {
  key: string;
  name: string;
  set: CardSet;
  cards: Card[];
}

export interface Filter {
  shelf: Shelf;
  /** With any words, every shelf is searched. */
  search: string;
  /** "" lets any through. */
  kind: string;
  cost: string;
  automated: boolean;
  everyFaction: boolean;
}

const STOCKED: Record<Exclude<Shelf, "chosen">, CardSet["kind"][]> = {
  core: ["core"],
  // Unused core cards stand in for tactics.
  tactics: ["tactics", "core"],
  weapon: ["weapon"],
  shield: ["shield", "secondary"],
  accessory: ["accessory", "secondary"],
};

const catalogues = new WeakMap<Library, Entry[]>();

export function entriesOf(library: Library): Entry[] {
  const entries = catalogues.get(library) ?? sortedEntries(library);
  catalogues.set(library, entries);
  return entries;
}

function sortedEntries(library: Library): Entry[] {
  const entries = Object.values(library.sets).flatMap((set): Entry[] => {
    const cards = set.cards.flatMap((key) => library.cards[key] ?? []);
    if (set.kind === "universal" || isEquipment(set)) return [{ key: set.key, name: set.name, set, cards }];
    return cards.map((card) => ({ key: card.key, name: card.name, set, cards: [card] }));
  });
  // Real tactics come before the core cards that may stand in for them.
  const rank = ({ set }: Entry): number =>
    isEquipment(set) ? 3 : ["universal", "tactics", "core"].indexOf(set.kind);
  return entries.sort((a, b) => rank(a) - rank(b) || byName(a, b));
}

export function partHolding(recipe: Recipe, { key }: Entry): RecipePart | undefined {
  return RECIPE_PARTS.find((part) => recipe[part].includes(key));
}

/** `owned` is null where nobody keeps count. */
export function isUnowned({ key, set }: Entry, owned: readonly string[] | null): boolean {
  return isEquipment(set) && owned?.includes(key) === false;
}

export function matching(entries: readonly Entry[], recipe: Recipe, filter: Filter): Entry[] {
  const words = folded(filter.search).split(/\s+/).filter(Boolean);
  const fits = (card: Card, { set }: Entry): boolean =>
    (filter.kind === "" || card.kind === filter.kind) &&
    (filter.cost === "" || (card.kind !== "passive" && String(card.cost) === filter.cost)) &&
    (!filter.automated || automationOf(card) === "full") &&
    words.every((word) => wordsOf(card, set).includes(word));
  const isOffered = (entry: Entry): boolean => {
    const part = partHolding(recipe, entry);
    if (!part && !filter.everyFaction && !isOpenTo(entry.set, recipe.faction)) return false;
    if (words.length > 0) return true;
    if (filter.shelf === "chosen") return part !== undefined || entry.set.kind === "universal";
    return STOCKED[filter.shelf].includes(entry.set.kind) && !(filter.shelf === "tactics" && part === "core");
  };
  return entries.filter((entry) => isOffered(entry) && entry.cards.some((card) => fits(card, entry)));
}

/** Making every card's text takes several frames, so it is done a little at a time, before anyone has typed. */
export function prepareSearch(entries: readonly Entry[]): void {
  const BATCH = 10;
  for (const { cards, set } of entries.slice(0, BATCH)) for (const card of cards) wordsOf(card, set);
  if (entries.length > BATCH) window.setTimeout(prepareSearch, 0, entries.slice(BATCH));
}

const searchable = new WeakMap<Card, string>();

function wordsOf(card: Card, set: CardSet): string {
  const words = searchable.get(card) ?? folded(`${set.name} ${card.name} ${cardText(card)}`);
  searchable.set(card, words);
  return words;
}

/** Without case, accents or apostrophes. */
function folded(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
}
