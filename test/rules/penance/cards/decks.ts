import type { Recipe } from "../../../../src/rules/penance/cards/card";
import { PILES, type Pile } from "../../../../src/rules/penance/cards/card-state";
import { planDeck } from "../../../../src/rules/penance/cards/deck-plan";
import { addBlank, cardsIn, hpOf, moveCard } from "../../../../src/rules/penance/cards/piles";
import type { Casket } from "../../../../src/rules/penance/state";
import { readLibrary } from "../../../../tools/builder/cards";
import { Game, newCasket, type Start } from "../game";

export const LIBRARY = readLibrary();

/** Thirty cards: eighteen fixed, a Longsword's six, a Kite Shield's three and a Targeting Sigil's three. */
export const WARDEN: Recipe = {
  faction: "church",
  core: [
    "blood-offering",
    "righteous-wrath",
    "divine-judgment",
    "chains-of-penance",
    "absolution",
    "last-rites",
  ].map((name) => `church/${name}`),
  tactics: ["tactics/divine-guidance", "tactics/zealots-focus"],
  equipment: ["longsword", "kite-shield", "targeting-sigil"],
  counts: [],
};

/** For each pile, the keys of its cards, oldest first, or how many it takes of those that are left. */
export type Layout = Partial<Record<Exclude<Pile, "deck">, (string | number)[] | number>>;

export function casketWith(layout: Layout = {}, fields: Partial<Casket> = {}, recipe = WARDEN): Casket {
  const casket = newCasket("casket", fields);
  const cards = planDeck(LIBRARY, casket.class, recipe).cards;
  Object.assign(casket.deck, {
    recipe,
    deal: layout.hand ? "kept" : "undealt",
    cards: cards.map((card, at) => ({ id: `card${at}`, ...card, pile: "deck", place: 0, spent: false })),
  });
  const named = Object.values(layout).flat();
  let blanks = 0;
  for (const [pile, wanted] of Object.entries(layout)) {
    for (const key of [wanted]
      .flat()
      .flatMap((one) => (typeof one === "number" ? Array(one).fill("") : one))) {
      if (key === "damage" || key === "decay")
        addBlank({ newId: () => `blank${blanks++}` } as never, casket, key);
      const card = cardsIn(casket, "deck").find((one) => (key ? one.key === key : !named.includes(one.key)));
      moveCard(casket, card!, pile as Pile);
    }
  }
  const definitions = Object.fromEntries(cards.map(({ key }) => [key, LIBRARY.cards[key]]));
  return { ...casket, definitions, hp: hpOf(casket.deck) };
}

/** A game whose casket has a deck, and which can build others. */
export class DeckGame extends Game {
  constructor(layout: Layout | null = {}, { casket, ...start }: Start = {}, recipe = WARDEN) {
    super({
      ...start,
      casket: layout ? casketWith(layout, casket, recipe) : casket,
      options: { ...start.options, libraryOf: () => LIBRARY } as Start["options"],
    });
  }

  /** Deck, hand, discard and graveyard, as in "24/6/0/0". */
  get piles() {
    return PILES.map((pile) => cardsIn(this.casket, pile).length).join("/");
  }

  keysIn(pile: Pile) {
    return cardsIn(this.casket, pile).map(({ key }) => key);
  }

  card(key: string) {
    return this.casket.deck.cards.find((card) => card.key === key)!;
  }

  startTurn(dice = "") {
    return this.play({ type: "startTurn", actor: "casket" }, dice);
  }

  endTurn() {
    return this.play({ type: "endTurn", actor: "casket" });
  }
}
