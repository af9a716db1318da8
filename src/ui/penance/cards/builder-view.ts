import { equipmentOwned } from "../../../data/penance/cards/decks";
import { plural, t } from "../../../platform/text";
import type { Card, CardSet, Recipe } from "../../../rules/penance/cards/card";
import { CLASS_SLOTS, DECK_RULES } from "../../../rules/penance/cards/card-tables";
import { DEAREST_COLUMN } from "../../../rules/penance/cards/deck-figures";
import { isEquipment, isOpenTo } from "../../../rules/penance/cards/deck-plan";
import { CARD_KINDS } from "../../../rules/penance/cards/words";
import { FACTIONS } from "../../../rules/penance/pilot/pilot-tables";
import { options, type Choices } from "../../common/figures";
import { faceOf, type CardFace } from "./card-face";
import { isUnowned, partHolding, SHELVES, type Entry, type Shelf } from "./catalogue";
import type { Draft } from "./draft";

/** The most rows that are drawn. No one faction's shelf has as many. */
const MOST_ROWS = 40;

/** As many as the window shows without scrolling. */
const ROWS_IN_VIEW = 12;

export interface Controls {
  faction: string;
  factions: Choices;
  kinds: Choices;
  costs: Choices;
  hasReady: boolean;
  shelves: { shelf: Shelf; name: string; count: string; tone: string; open: boolean }[];
}

export function controlsOf({ casket, recipe, plan, ready }: Draft, open: Shelf): Controls {
  const filling = (shelf: Shelf): { count: string; tone: string } => {
    if (shelf === "chosen") return { count: String(plan.cards.length), tone: "plain" };
    const isCards = shelf === "core" || shelf === "tactics";
    const value = isCards ? recipe[shelf].length : plan.places.filter(({ place }) => place === shelf).length;
    const max = isCards ? DECK_RULES[shelf] : CLASS_SLOTS[casket.system.class][shelf];
    const tone = fillingTone(value, max, isCards);
    return { count: t("Builder.filled", { value, max }), tone };
  };
  const costs = Array.from({ length: DEAREST_COLUMN + 1 }, (_, sp) => [sp, t("Builder.sp", { sp })] as const);
  return {
    faction: recipe.faction,
    factions: options(FACTIONS, "Faction", ".name"),
    kinds: options(CARD_KINDS, "CardFace.kind"),
    costs: Object.fromEntries(costs),
    hasReady: ready !== null,
    shelves: SHELVES.map((shelf) => ({
      shelf,
      name: t(`Builder.shelf.${shelf}`),
      open: shelf === open,
      ...filling(shelf),
    })),
  };
}

function fillingTone(value: number, max: number, mustBeFull: boolean): string {
  if (value < max) return mustBeFull ? "warn" : "plain";
  return value === max ? "good" : "bad";
}

interface EntryRow {
  key: string;
  name: string;
  /** A card's cost, or how many cards a set has. */
  figure: string;
  about: string;
  tags: string;
  ticked: boolean;
  fixed: boolean;
}

export interface EntryList {
  rows: EntryRow[];
  more: number;
}

export function listOf(
  { casket, library, recipe, plan }: Draft,
  found: readonly Entry[],
  isTyping: boolean,
): EntryList {
  const owned = equipmentOwned(casket);
  const rows = found.slice(0, isTyping ? ROWS_IN_VIEW : MOST_ROWS).map((entry): EntryRow => {
    const { key, name, set } = entry;
    const fixed = set.kind === "universal";
    const part = partHolding(recipe, entry);
    const grip = plan.places.find((place) => place.set === key)?.grip ?? (set.twoHanded ? "both" : "none");
    const tags = [
      grip !== "none" && t(`Grip.${grip}`),
      part === "tactics" && set.kind === "core" && t("Builder.asTactic"),
      !isOpenTo(set, recipe.faction) && t("Builder.foreign"),
      isUnowned(entry, owned) && t("Builder.notOwned"),
    ];
    const words = key === set.key ? wordsForSet(recipe, entry) : wordsForCard(faceOf(library, key));
    return { key, name, ...words, tags: tags.filter(Boolean).join(" · "), ticked: fixed || !!part, fixed };
  });
  return { rows, more: found.length - rows.length };
}

/** How many of a card the deck holds, or would. */
function copiesOf({ counts }: Recipe, set: CardSet, card: Card): number {
  return counts?.find(({ key }) => key === card.key)?.copies ?? (isEquipment(set) ? card.copies : 1);
}

function wordsForSet(recipe: Recipe, { set, cards }: Entry): Pick<EntryRow, "figure" | "about"> {
  const size = cards.reduce((total, card) => total + copiesOf(recipe, set, card), 0);
  return { figure: plural("Builder.cards", size), about: cards.map(({ name }) => name).join(" · ") };
}

function wordsForCard({ cost, kind, sentences }: CardFace): Pick<EntryRow, "figure" | "about"> {
  return { figure: cost ? t("Builder.sp", { sp: cost.sp }) : kind.name, about: sentences.join(" ") };
}

export interface Preview {
  cards: { face: CardFace; copies: string }[];
}

export function previewOf({ library, recipe }: Draft, { set, cards }: Entry): Preview {
  return {
    cards: cards.map((card) => {
      const count = copiesOf(recipe, set, card);
      return { face: faceOf(library, card.key), copies: count === 1 ? "" : t("Builder.copies", { count }) };
    }),
  };
}
