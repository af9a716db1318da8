import { cardSentences, costText, rangeText } from "../../../data/penance/cards/text";
import { t } from "../../../platform/text";
import { lookUp } from "../../../rules/core/lookup";
import {
  automationOf,
  damageOf,
  type CardSet,
  type Library,
  type Playable,
} from "../../../rules/penance/cards/card";
import { BLANKS } from "../../../rules/penance/cards/card-state";
import { artOf, KIND_ICONS, SPOILED_ART } from "./card-art";

/**
 * For the `card-face` partial, which draws it `size="large"` (all of it), `"small"` (no text) or `"line"` (cost
 * and name). It is made of spans, so it can go inside a button.
 */
export interface CardFace {
  name: string;
  /** The letters in its name's longest word, which a small face shrinks to fit on a line. */
  longestWord: number;
  /** Its colour: a faction, or else `common`, `equipment` or `spoiled`. */
  suit: string;
  kind: { name: string; icon: string };
  art: string;
  /** Null for a card that is never played. */
  cost: { sp: number; label: string } | null;
  damage: { base: number; label: string } | null;
  range: string;
  sentences: string[];
  /** The name of its set. */
  set: string;
  /** Null if the system does all of it. */
  byHand: { name: string; about: string } | null;
}

type Origin = Pick<CardSet, "key" | "name" | "kind" | "factions">;

export function cardFace(card: Playable, set?: Origin): CardFace {
  const damage = damageOf(card);
  const automation = automationOf(card);
  const faction = set?.factions?.length === 1 ? set.factions[0] : undefined;
  return {
    ...named(card.name),
    suit: faction ?? (!set || set.kind === "universal" ? "common" : "equipment"),
    kind: { name: t(`CardFace.kind.${card.kind}`), icon: KIND_ICONS[card.kind] },
    art: artOf(card, set?.key ?? ""),
    cost: card.kind === "passive" ? null : { sp: card.cost, label: costText(card) },
    damage: damage === null ? null : { base: damage, label: t("Combat.damage", { damage }) },
    range: rangeText(card),
    sentences: cardSentences(card),
    set: set?.name ?? "",
    byHand:
      automation === "full"
        ? null
        : { name: t(`CardFace.${automation}.name`), about: t(`CardFace.${automation}.about`) },
  };
}

function named(name: string): Pick<CardFace, "name" | "longestWord"> {
  return { name, longestWord: Math.max(...name.split(/[\s-]/).map(({ length }) => length)) };
}

/** Making a card's text takes a while, and a hand is redrawn often. */
const drawn = new WeakMap<Playable, CardFace>();

/** The face of any key that a deck can hold: a card, a blank, or one that the library has lost. */
export function faceOf(library: Library, key: string): CardFace {
  const card = lookUp(library.cards, key);
  if (!card) return spoiledFace(BLANKS.find((blank) => blank === key) ?? "unknown");
  const face = drawn.get(card) ?? cardFace(card, lookUp(library.sets, card.set));
  drawn.set(card, face);
  return face;
}

/** A card that cannot be played. Scrap is given the name of what it was. */
export function spoiledFace(what: keyof typeof SPOILED_ART, was = ""): CardFace {
  return {
    ...named(t(`CardFace.spoiled.${what}.name`)),
    suit: "spoiled",
    kind: { name: t("CardFace.unplayable"), icon: "ban" },
    art: SPOILED_ART[what],
    cost: null,
    damage: null,
    range: "",
    sentences: [t(`CardFace.spoiled.${what}.text`)],
    set: was,
    byHand: null,
  };
}
