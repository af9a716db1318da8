import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { casketPiece, crewIn } from "../../../data/penance/pieces";
import type { CasketActor } from "../../../data/penance/pilot/links";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { plural, t } from "../../../platform/text";
import type { Discard } from "../../../rules/penance/cards/card-state";
import { HAND_SIZE } from "../../../rules/penance/cards/card-tables";
import { dueFor, leastUseful } from "../../../rules/penance/cards/discards";
import { named } from "../../../rules/penance/cards/piles";
import { blockedBy, type Verdict } from "../../common/verdict";
import type { Choice, WaitingKind } from "../../common/waiting";
import { CardWindow, type CardTick } from "./card-window";
import { heldCards } from "./held-cards";
import { cardNames } from "./pile-lines";

export const WAITING_DISCARDS: WaitingKind = {
  kinds: ["discard"],

  matter(actor, cause, name) {
    if (!actor.isType("casket")) return null;
    const owed = actor.system.piles.pending.find((entry) => entry.cause === cause);
    if (!owed) return null;
    const count = dueFor(casketPiece(actor), owed);
    return {
      heading: owed.count > 0 ? t("Discard.forCard") : t("Discard.overLimit", { limit: HAND_SIZE }),
      text: plural("Discard.count", count),
      waitsFor: t("Discard.waiting", { name: name(actor.uuid) }),
      choices: actor.isOwner ? choicesFor(actor, owed, count) : [],
    };
  },

  settled: (by) => t(by === "waiveDiscard" ? "Piles.discardWaived" : "Discard.settled"),
};

function choicesFor(actor: CasketActor, owed: Discard, count: number): Choice[] {
  const crew = crewIn(actor);
  const cards = cardNames(named(crew.casket, leastUseful(crew, count))) ?? "";
  return [
    {
      key: "discard",
      icon: "arrow-down",
      label: count === 1 ? t("Discard.this", { cards }) : t("Discard.leastUseful"),
      detail: count === 1 ? undefined : cards,
      run: () => attempt(() => api.cards.discard(actor, undefined, { id: owed.id })),
    },
    {
      key: "choose",
      icon: "hand-pointer",
      label: t("Discard.choose"),
      minor: true,
      run: () => new DiscardWindow(actor, owed).open(),
    },
  ];
}

/** A click on a card in hand discards it, or where more than one is owed starts the choice with it. */
export function discardFromHand(actor: CasketActor, owed: Discard, card: string): Promise<unknown> {
  return dueFor(casketPiece(actor), owed) === 1
    ? attempt(() => api.cards.discard(actor, [card], { id: owed.id }))
    : new DiscardWindow(actor, owed, card).open();
}

export interface ChoiceView {
  question: string;
  cards: CardTick[];
  verdict: Verdict | null;
  icon: string;
  label: string;
}

class DiscardWindow extends CardWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-discard"],
    window: { title: "PENANCE.Discard.title", icon: "fa-solid fa-arrow-down" },
    position: { width: 540 },
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/cards/choose-cards") } };

  constructor(
    casket: CasketActor,
    private readonly owed: Discard,
    first?: string,
  ) {
    super(casket);
    if (first) this.tick(first);
  }

  protected override stands(): boolean {
    return this.holder.system.piles.pending.some(({ id }) => id === this.owed.id);
  }

  protected view(): ChoiceView {
    const hand = heldCards(this.holder, "hand");
    const due = dueFor(casketPiece(this.holder), this.owed);
    const chosen = this.tickedOf(hand).length;
    return {
      question: t("Discard.about"),
      cards: this.ticks(hand),
      verdict: chosen === due ? null : blockedBy(t("Discard.chosen", { chosen, due })),
      icon: "arrow-down",
      label: plural("Discard.count", due),
    };
  }

  protected async act(): Promise<boolean> {
    const cards = this.tickedOf(heldCards(this.holder, "hand"));
    return (await attempt(() => api.cards.discard(this.holder, cards, { id: this.owed.id }))) !== null;
  }
}
