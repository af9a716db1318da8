import { attempt } from "../../../actions/attempt";
import { explainEach } from "../../../actions/errors";
import { api } from "../../../api";
import { libraryOf } from "../../../data/penance/cards/decks";
import type { CasketActor } from "../../../data/penance/pilot/links";
import { plural, t } from "../../../platform/text";
import { lookUp } from "../../../rules/core/lookup";
import { planDeck } from "../../../rules/penance/cards/deck-plan";
import { FREE_RESHUFFLES } from "../../../rules/penance/cards/draw";
import type { Click } from "../../common/clicks";
import { actorAround, around } from "../../common/clicks";
import { onCasket } from "../clicks";
import { openDeckBuilder } from "./deck-builder";
import type { HeldCard } from "./held-cards";
import { pileCount, type PileCount } from "./pile-counts";
import { openPiles, readingOrder } from "./piles-window";

/** For the `deck-panel` partial, which is the casket sheet's Deck tab. */
export interface DeckPanel {
  /** Null where HP is a number. */
  deck: {
    summary: string;
    equipment: string;
    wear: string;
    /** As after a change of class. */
    faults: string[];
    piles: (PileCount & { cards: HeldCard[] })[];
  } | null;
}

export function deckPanel(casket: CasketActor): DeckPanel {
  const { hasDeck, piles, hp } = casket.system;
  if (!hasDeck) return { deck: null };
  const { faction, equipment } = piles.recipe;
  const library = libraryOf(casket);
  const sets = library?.sets ?? {};
  const objections = library ? planDeck(library, casket.system.class, piles.recipe).objections : [];
  const size = plural("DeckTab.size", hp.max);
  return {
    deck: {
      summary: faction ? `${t(`Faction.${faction}.name`)} · ${size}` : size,
      equipment: equipment.flatMap((key) => lookUp(sets, key)?.name ?? []).join(" · "),
      wear: t("DeckTab.reshuffles", { count: piles.reshuffles, free: FREE_RESHUFFLES }),
      faults: objections.flatMap(explainEach),
      piles: (["hand", "deck", "discard", "graveyard"] as const).map((pile) => ({
        ...pileCount(casket, pile),
        cards: readingOrder(casket, pile),
      })),
    },
  };
}

export const DECK_CLICKS: Record<string, Click> = {
  buildDeck: onCasket(openDeckBuilder),
  removeDeck: onCasket((casket) => attempt((options) => api.cards.remove(casket, options))),
};

/** A button with `data-holder` and `data-pile`, wherever it is. */
export const PILE_CLICKS: Record<string, Click> = {
  openPile(target) {
    const casket = actorAround(target, "holder");
    return casket?.isType("casket") ? openPiles(casket, around(target, "pile")) : null;
  },
};
