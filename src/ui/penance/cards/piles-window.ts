import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { nameOf } from "../../../data/appearance";
import { seesPile } from "../../../data/penance/cards/secrecy";
import type { CasketActor } from "../../../data/penance/pilot/links";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { byName, plural, t } from "../../../platform/text";
import { PILES, type Pile } from "../../../rules/penance/cards/card-state";
import { options, type Choices } from "../../common/figures";
import { CardWindow, type CardTick } from "./card-window";
import { heldCards, type HeldCard } from "./held-cards";
import { pileCount, type PileCount } from "./pile-counts";

export function openPiles(casket: CasketActor, pile: string): Promise<unknown> {
  return new PilesWindow(casket, pile).open();
}

/** A pile as it is read: the newest first, and the deck, which has no order, by name. */
export function readingOrder(casket: CasketActor, pile: Pile): HeldCard[] {
  const cards = seesPile(casket, pile) ? heldCards(casket, pile) : [];
  return pile === "deck" ? cards.sort((a, b) => byName(a.face, b.face)) : cards.reverse();
}

interface PilesView {
  piles: (PileCount & { shown: boolean })[];
  about: string;
  cards: CardTick[];
  move: { to: Choices; label: string; idle: boolean } | null;
}

/** The piles that this user may look through. The GM can move cards between them. */
class PilesWindow extends CardWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-piles"],
    window: { icon: "fa-solid fa-layer-group", resizable: true },
    position: { width: 740, height: 600 },
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/cards/piles-window") } };

  constructor(casket: CasketActor, pile: string) {
    super(casket);
    this.values = { pile };
  }

  override get title(): string {
    return t("Pile.title", { name: nameOf(this.holder.uuid) });
  }

  protected view(): PilesView {
    const shown = this.#pile;
    const cards = readingOrder(this.holder, shown);
    const count = this.tickedOf(cards).length;
    return {
      piles: this.#open.map((pile) => ({ ...pileCount(this.holder, pile), shown: pile === shown })),
      about: t(`Pile.${shown}.about`),
      cards: this.ticks(cards),
      move: game.user.isGM
        ? {
            to: options(this.#others, "Pile", ".name"),
            label: count > 0 ? plural("Pile.move", count) : t("Pile.tickFirst"),
            idle: count === 0,
          }
        : null,
    };
  }

  protected async act(): Promise<boolean> {
    const ids = this.tickedOf(readingOrder(this.holder, this.#pile));
    const to = this.chosen("to", this.#others);
    if (ids.length === 0 || !to) return false;
    if (await attempt(() => api.cards.move(this.holder, ids, to))) this.startAfresh({ pile: this.#pile, to });
    this.refresh();
    return false;
  }

  get #open(): Pile[] {
    return PILES.filter((pile) => seesPile(this.holder, pile));
  }

  get #pile(): Pile {
    return this.chosen("pile", this.#open) ?? "graveyard";
  }

  get #others(): Pile[] {
    return PILES.filter((pile) => pile !== this.#pile);
  }
}
