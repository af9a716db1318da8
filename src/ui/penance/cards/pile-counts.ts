import type { CasketActor } from "../../../data/penance/pilot/links";
import { seesPile } from "../../../data/penance/cards/secrecy";
import { plural, t } from "../../../platform/text";
import type { Pile } from "../../../rules/penance/cards/card-state";
import { cardsIn } from "../../../rules/penance/cards/piles";

const PILE_ICONS: Record<Pile, string> = {
  deck: "layer-group",
  hand: "hand",
  discard: "arrows-rotate",
  graveyard: "skull",
};

export interface PileCount {
  pile: Pile;
  icon: string;
  name: string;
  count: number;
  label: string;
  /** Whether this user may look through it. */
  open: boolean;
}

export function pileCount(casket: CasketActor, pile: Pile): PileCount {
  const name = t(`Pile.${pile}.name`);
  const count = cardsIn({ deck: casket.system.piles }, pile).length;
  return {
    pile,
    icon: PILE_ICONS[pile],
    name,
    count,
    label: plural("Pile.label", count, { name }),
    open: seesPile(casket, pile),
  };
}
