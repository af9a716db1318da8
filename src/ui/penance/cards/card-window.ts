import { holdsDeck } from "../../../data/penance/cards/decks";
import type { CasketActor } from "../../../data/penance/pilot/links";
import type { Unit } from "../../../data/world";
import { PenanceWindow, type WindowSubject } from "../../common/window";
import type { HeldCard } from "./held-cards";

/** For the `card-ticks` partial. */
export interface CardTick extends HeldCard {
  ticked: boolean;
  /** A few words beneath the card. */
  note?: string;
  barred?: boolean;
}

/** A window about one unit's cards, some of which can be ticked. It closes once it has nothing left to ask. */
export abstract class CardWindow<Holder extends Unit = CasketActor> extends PenanceWindow {
  constructor(readonly holder: Holder) {
    super();
  }

  protected override stands(): boolean {
    return holdsDeck(this.holder);
  }

  protected subject(): WindowSubject {
    return [this.holder];
  }

  protected tick(id: string): void {
    this.values[tickName(id)] = true;
  }

  protected ticks(cards: readonly HeldCard[]): CardTick[] {
    return cards.map((card) => ({ ...card, ticked: this.ticked(tickName(card.id)) }));
  }

  /** The ids of those of these cards that are ticked. */
  protected tickedOf(cards: readonly { id: string }[]): string[] {
    return cards.map(({ id }) => id).filter((id) => this.ticked(tickName(id)));
  }
}

function tickName(id: string): string {
  return `card-${id}`;
}
