import { explainEach } from "../../../actions/errors";
import { cardText } from "../../../data/penance/cards/text";
import { plural, t } from "../../../platform/text";
import type { Library, Recipe } from "../../../rules/penance/cards/card";
import { CLASS_SLOTS, DECK_RULES } from "../../../rules/penance/cards/card-tables";
import { DEAREST_COLUMN, figuresOf } from "../../../rules/penance/cards/deck-figures";
import { isEquipment, isOpenTo, type DeckPlan } from "../../../rules/penance/cards/deck-plan";
import type { CasketClass } from "../../../rules/penance/combat/casket-tables";
import { odds, type Odds } from "../../common/figures";
import { threadName } from "../words";
import { faceOf, type CardFace } from "./card-face";
import { partHolding, SHELVES, type Entry, type Shelf } from "./catalogue";
import { cardNames } from "./pile-lines";

/** A recipe with all that follows from it. */
export interface Draft {
  library: Library;
  casketClass: CasketClass;
  recipe: Recipe;
  plan: DeckPlan;
}

export interface ShelfTab {
  shelf: Shelf;
  name: string;
  count: string;
  tone: string;
  open: boolean;
}

export function shelfTabs({ recipe, plan, casketClass }: Draft, open: Shelf): ShelfTab[] {
  return SHELVES.map((shelf) => {
    const tab = { shelf, name: t(`Builder.shelf.${shelf}`), open: shelf === open };
    if (shelf === "chosen") return { ...tab, count: String(plan.cards.length), tone: "plain" };
    const isCards = shelf === "core" || shelf === "tactics";
    const value = isCards ? recipe[shelf].length : plan.places.filter(({ place }) => place === shelf).length;
    const max = isCards ? DECK_RULES[shelf] : CLASS_SLOTS[casketClass][shelf];
    const tone = value > max ? "bad" : value === max ? "good" : isCards ? "warn" : "plain";
    return { ...tab, count: t("Builder.filled", { value, max }), tone };
  });
}

export interface EntryRow {
  key: string;
  name: string;
  /** A card's cost, or how many cards a set has. */
  figure: string;
  about: string;
  tags: string;
  ticked: boolean;
  fixed: boolean;
}

export function entryRow({ recipe, plan }: Draft, entry: Entry, owned: readonly string[] | null): EntryRow {
  const { key, name, set, cards } = entry;
  const [card] = cards;
  const isSet = key === set.key;
  const fixed = set.kind === "universal";
  const part = partHolding(recipe, entry);
  const grip = plan.places.find((place) => place.set === key)?.grip ?? (set.twoHanded ? "both" : "none");
  const tags = [
    grip !== "none" && t(`Grip.${grip}`),
    part === "tactics" && t("Builder.asTactic"),
    !isOpenTo(set, recipe.faction) && t("Builder.foreign"),
    isEquipment(set) && owned && !owned.includes(key) && t("Builder.notOwned"),
  ];
  const size = cards.reduce((total, { copies }) => total + (fixed ? 1 : copies), 0);
  return {
    key,
    name,
    figure:
      isSet || !card
        ? plural("Builder.cards", size)
        : card.kind === "passive"
          ? t("CardFace.kind.passive")
          : t("Builder.sp", { sp: card.cost }),
    about: isSet || !card ? cards.map((one) => one.name).join(" · ") : cardText(card),
    tags: tags.filter(Boolean).join(" · "),
    ticked: fixed || part !== undefined,
    fixed,
  };
}

export interface Preview {
  name: string;
  cards: { key: string; face: CardFace; copies: string }[];
}

/** An entry's cards, with the number of each that the deck holds, or would. */
export function previewOf({ library, recipe }: Draft, { name, set, cards }: Entry): Preview {
  return {
    name,
    cards: cards.map(({ key, copies: usual }) => {
      const count = recipe.counts?.find((one) => one.key === key)?.copies ?? (isEquipment(set) ? usual : 1);
      return { key, face: faceOf(library, key), copies: count === 1 ? "" : t("Builder.copies", { count }) };
    }),
  };
}

export interface DeckSummary {
  hp: number;
  curve: { sp: string; count: number; share: number; label: string }[];
  opening: Odds[];
  locks: { thread: string; count: string; names: string }[];
  /** What is illegal, and why. */
  faults: string[];
  uneven: boolean;
}

export function summaryOf({ library, recipe, plan }: Draft): DeckSummary {
  const { curve, openingAttack, locks } = figuresOf(library, plan.cards);
  return {
    hp: plan.cards.length,
    curve: curve.map((count, cost) => {
      const sp = cost === DEAREST_COLUMN ? `${cost}+` : String(cost);
      const share = (100 * count) / Math.max(1, ...curve);
      return { sp, count, share, label: plural("Builder.atCost", count, { sp }) };
    }),
    opening: [odds(t("Builder.openingAttack"), openingAttack, "good")],
    locks: [...locks].map(([thread, cards]) => ({
      thread: threadName(thread),
      count: plural("Builder.cards", cards.length),
      names: cardNames(cards) ?? "",
    })),
    faults: plan.objections.flatMap(explainEach),
    uneven: Boolean(recipe.counts?.length),
  };
}
