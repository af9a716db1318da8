import { loadedLibrary } from "../../../data/penance/cards/library";
import type { CasketActor } from "../../../data/penance/pilot/links";
import { notify, t } from "../../../platform/text";
import { cardsIn } from "../../../rules/penance/cards/piles";
import { around, press } from "../../common/clicks";
import { onSubject, type BarRow } from "../bar/subject";
import type { CardFace } from "./card-face";
import { usesOf } from "./card-uses";
import { PILE_CLICKS } from "./deck-panel";
import type { CardUse } from "./held-cards";
import { pileCount, type PileCount } from "./pile-counts";

interface HandView {
  uuid: string;
  piles: PileCount[];
  cards: (Omit<CardUse, "run"> & { id: string; face: CardFace })[];
  /** Why there are none. */
  empty: string;
}

/** A deck's hand, with its piles beside it. The bar is only ever for a unit that this user owns. */
export const HAND_ROW: BarRow = {
  partial: "penance/cards/hand",

  view({ actor, token }): HandView | null {
    if (!actor.isType("casket") || !actor.system.hasDeck) return null;
    return {
      uuid: actor.uuid,
      piles: (["deck", "discard", "graveyard"] as const).map((pile) => pileCount(actor, pile)),
      cards: usesOf({ actor, token }),
      empty: t(`Hold.empty.${whyEmpty(actor)}`),
    };
  },

  news({ actor }) {
    const held = actor.isType("casket") ? cardsIn({ deck: actor.system.piles }, "hand") : [];
    return held.map(({ id }) => id).join();
  },

  clicks: {
    ...PILE_CLICKS,
    useCard: onSubject(async ({ actor, token }, card, event) => {
      const hand = card.closest<HTMLElement>(".hand");
      if (!hand || !actor.isType("casket")) return null;
      const use = usesOf({ actor, token }).find(({ id }) => id === around(card, "card"));
      // The cards close up as one leaves, so it is the whole hand that must ignore a second press.
      await press(hand, event, async () => {
        if (!use) notify("warn", t("Hold.gone"));
        const result: unknown = (await use?.run(event)) ?? null;
        // The keyboard stays by the hand, but on no card, where a second Enter would play it.
        if (result && event.detail === 0 && !hand.ownerDocument.activeElement?.closest("form")) hand.focus();
        return result;
      });
      return null;
    }),
  },
};

function whyEmpty({ system }: CasketActor): string {
  if (!loadedLibrary()) return "loading";
  if (system.hp.value === 0) return "wreck";
  return system.piles.deal === "undealt" ? "undealt" : "played";
}
