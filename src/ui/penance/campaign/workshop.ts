import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { nameOf } from "../../../data/appearance";
import { casketPiece, crewIn } from "../../../data/penance/pieces";
import type { CasketActor } from "../../../data/penance/pilot/links";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { t } from "../../../platform/text";
import { quotes, serves, type Quote } from "../../../rules/penance/campaign/workshop";
import { lostFingers } from "../../../rules/penance/pilot/wound-effects";
import type { Pilot } from "../../../rules/penance/state";
import { THREAD_NUMBERS } from "../../../rules/penance/threads/thread-tables";
import { blockedBy, verdictOn, type Verdict } from "../../common/verdict";
import { PenanceWindow, type WindowSubject } from "../../common/window";
import { PICKER_ACTIONS, threadPicker, tickedAmong, ticks, type PickerView } from "../threads/picker";
import { pilotGrants } from "../../../rules/penance/growth/pilot-traits";

export function openWorkshop(casket: CasketActor): Promise<unknown> {
  return new WorkshopWindow(casket).open();
}

interface WorkshopView {
  picker: PickerView;
  purse: { name: string; credits: number } | null;
  offers: (OfferRow & { chosen: boolean; cheapest: boolean })[];
  label: string;
  verdict: Verdict | null;
}

class WorkshopWindow extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-workshop"],
    window: { icon: "fa-solid fa-hammer" },
    position: { width: 940 },
    actions: PICKER_ACTIONS,
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/campaign/workshop") } };

  constructor(private readonly casket: CasketActor) {
    super();
    const crew = crewIn(casket);
    const damaged = crew.casket.threads.filter(({ state }) => state !== "intact").map(({ number }) => number);
    this.values = ticks(damaged.filter((number) => !lostFingers(crew.pilot).includes(number)));
  }

  protected subject(): WindowSubject {
    return [this.casket];
  }

  override get title(): string {
    return t("Workshop.title", { name: nameOf(this.casket.uuid) });
  }

  /** Every offer for the picked threads. Until one is chosen, it is the cheapest of those open to the pilot. */
  #offers(pilot: Pilot | null): { offers: Quote[]; cheapest?: Quote; chosen?: Quote } {
    const picked = tickedAmong(THREAD_NUMBERS, this.values);
    const offers =
      picked.length > 0 ? quotes(picked, pilotGrants(pilot, casketPiece(this.casket), "cheapRepairs")) : [];
    const [cheapest] = offers.filter((offer) => isOpenTo(pilot, offer)).sort((a, b) => a.cost - b.cost);
    return { offers, cheapest, chosen: offers.find(({ shop }) => shop === this.values.shop) ?? cheapest };
  }

  protected view(): WorkshopView {
    const crew = crewIn(this.casket);
    const { pilot } = crew;
    const { offers, cheapest, chosen } = this.#offers(pilot);
    return {
      picker: threadPicker(crew, {
        offered: THREAD_NUMBERS,
        picked: tickedAmong(THREAD_NUMBERS, this.values),
      }),
      purse: pilot && { name: nameOf(pilot.id), credits: pilot.credits },
      offers: offers.map((offer) => ({
        ...offerRow(offer, pilot),
        chosen: offer === chosen,
        cheapest: offer === cheapest,
      })),
      label: chosen ? t("Workshop.pay", { cost: chosen.cost }) : t("Workshop.replace"),
      verdict: chosen
        ? verdictOn({
            type: "replaceThreads",
            casket: this.casket.uuid,
            shop: chosen.shop,
            threads: chosen.threads,
          })
        : blockedBy(t("Workshop.pickSome")),
    };
  }

  protected async act(): Promise<boolean> {
    const { chosen } = this.#offers(crewIn(this.casket).pilot);
    if (!chosen) return false;
    const { shop, threads } = chosen;
    return (await attempt((options) => api.replaceThreads(this.casket, shop, threads, options))) !== null;
  }
}

function isOpenTo(pilot: Pilot | null, { shop }: Quote): boolean {
  return serves(shop, pilot ?? { faction: "" });
}

interface OfferRow {
  shop: string;
  cost: number;
  days: number;
  foreign: boolean;
  closed: boolean;
  name: string;
  fibre: string;
  effect: string;
  shortfall: number;
}

function offerRow(offer: Quote, pilot: Pilot | null): OfferRow {
  const { shop, cost, days, fibre } = offer;
  const foreign = !isOpenTo(pilot, offer);
  const overhaul = lostFingers(pilot).length > 0 ? "Workshop.allTenNoFinger" : "Workshop.allTen";
  const closed = foreign && !game.user.isGM;
  return {
    shop,
    cost,
    days,
    foreign,
    closed,
    name: t(`Shop.${shop}`),
    fibre: t(`Fibre.${fibre}.name`),
    effect: t(shop === "overhaul" ? overhaul : `Fibre.${fibre}.effect`),
    shortfall: pilot && !closed ? Math.max(0, cost - pilot.credits) : 0,
  };
}
