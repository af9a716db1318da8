import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { crewIn } from "../../../data/penance/pieces";
import type { CasketActor } from "../../../data/penance/pilot/links";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { t } from "../../../platform/text";
import { spForSale } from "../../../rules/penance/cards/deck-actions";
import { verdictOn } from "../../common/verdict";
import { CardWindow } from "./card-window";
import type { ChoiceView } from "./discards";
import { payable } from "./held-cards";

export function openOverspend(casket: CasketActor): Promise<unknown> {
  return new OverspendWindow(casket).open();
}

const MOST = 99;

class OverspendWindow extends CardWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-overspend"],
    window: { title: "PENANCE.Command.overspend", icon: "fa-solid fa-heart-crack" },
    position: { width: 540 },
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/cards/choose-cards") } };

  protected override values = { amount: 1 };

  protected view(): ChoiceView & { most: number } {
    const { amount, pay } = this.#order();
    return {
      question: t("Overspend.about", { left: spForSale(crewIn(this.holder)) }),
      most: MOST,
      cards: this.ticks(payable(this.holder)),
      verdict: verdictOn({ type: "overspend", casket: this.holder.uuid, amount, pay }),
      icon: "heart-crack",
      label: t("Overspend.buy", { amount }),
    };
  }

  protected async act(): Promise<boolean> {
    const { amount, pay } = this.#order();
    return (await attempt(({ force }) => api.cards.overspend(this.holder, amount, { pay, force }))) !== null;
  }

  #order(): { amount: number; pay?: string[] } {
    const pay = this.tickedOf(payable(this.holder));
    return { amount: this.whole("amount", 1, MOST), ...(pay.length > 0 && { pay }) };
  }
}
