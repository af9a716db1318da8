import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import type { CasketActor } from "../../../data/penance/pilot/links";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { t } from "../../../platform/text";
import { knownTop } from "../../../rules/penance/cards/piles";
import { blockedBy, verdictOn } from "../../common/verdict";
import { CardWindow } from "./card-window";
import type { ChoiceView } from "./discards";
import { heldCards, type HeldCard } from "./held-cards";

export function openForesight(casket: CasketActor): Promise<unknown> {
  return new ForesightWindow(casket).open();
}

/** The deck's top cards that have been looked at. It stays open, so that they can be put in any order. */
class ForesightWindow extends CardWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-foresight"],
    window: { title: "PENANCE.Command.putOnTop", icon: "fa-solid fa-eye" },
    position: { width: 540 },
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/cards/choose-cards") } };

  protected override stands(): boolean {
    return super.stands() && this.#cards.length > 0;
  }

  protected view(): ChoiceView {
    const card = this.#chosen;
    return {
      question: t("Foresight.about"),
      cards: this.ticks(this.#cards).map((tick, index) => ({
        ...tick,
        barred: index === 0,
        note: index === 0 ? t("Foresight.next") : undefined,
      })),
      verdict: card
        ? verdictOn({ type: "putOnTop", casket: this.holder.uuid, card })
        : blockedBy(t("Foresight.tickOne")),
      icon: "arrow-up",
      label: t("Foresight.putOnTop"),
    };
  }

  protected async act(): Promise<boolean> {
    const card = this.#chosen;
    if (card && (await attempt((options) => api.cards.putOnTop(this.holder, card, options))))
      this.startAfresh({});
    this.refresh();
    return false;
  }

  /** The next first. */
  get #cards(): HeldCard[] {
    const held = heldCards(this.holder, "deck");
    return knownTop({ deck: this.holder.system.piles }).flatMap(({ id }) =>
      held.filter((one) => one.id === id),
    );
  }

  get #chosen(): string | undefined {
    const ticked = this.tickedOf(this.#cards.slice(1));
    return ticked.length === 1 ? ticked[0] : undefined;
  }
}
