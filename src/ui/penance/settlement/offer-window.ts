import { attempt } from "../../../actions/attempt";
import type { ActionResult, Command } from "../../../actions/commands";
import { order } from "../../../api/order";
import { loadCatalog, type SettlementActor } from "../../../data/penance/settlement/settlements";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { worldActor } from "../../../platform/documents";
import { templatePath } from "../../../platform/system";
import { t } from "../../../platform/text";
import type { Catalog } from "../../../rules/penance/settlement/gear";
import type { Price } from "../../../rules/penance/settlement/settlement-tables";
import { blockedBy, verdictOn, type Verdict } from "../../common/verdict";
import { PenanceWindow, type WindowSubject } from "../../common/window";
import { townContext, type TownContext } from "./town-context";
import { priceWords } from "./words";

/** One thing that can be chosen, and the command that it comes to. */
export interface Offer {
  key: string;
  name: string;
  detail?: string;
  /** The heading that it is listed under. */
  group?: string;
  price?: Partial<Price>;
  /** The Credits that it brings in. */
  pays?: number;
  /** The label of a number that it asks for. */
  counts?: string;
  command: Command;
}

/** A list of offers. It is read again whenever the world changes, so it never shows what another player has spent. */
export interface OfferList {
  key: string;
  title: string;
  /** The words on its button. */
  verb: string;
  icon: string;
  /** What it says when it has nothing to offer. */
  empty: string;
  /** Whose purse is shown. */
  pilot?: string;
  /** Several things are usually done with it. */
  staysOpen?: boolean;
  offers(context: TownContext, count: number): Offer[];
}

export function sendOrder(command: Command): Promise<ActionResult | null> {
  return attempt((options) => order(() => command, options));
}

export async function openOffers(town: SettlementActor, list: OfferList): Promise<unknown> {
  return await new OfferWindow(town, list, await loadCatalog()).open();
}

/** A longer list has a search field. */
const SHORT_LIST = 10;

interface OfferRow extends Pick<Offer, "key" | "name" | "detail"> {
  figure: string;
  isDear: boolean;
  chosen: boolean;
}

interface OffersView {
  title: string;
  funds: string;
  searchable: boolean;
  groups: { name: string; rows: OfferRow[] }[];
  empty: string;
  counts?: string;
  submit: { icon: string; label: string; verdict: Verdict | null } | false;
}

class OfferWindow extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-offers"],
    window: { icon: "fa-solid fa-house-flag" },
    position: { width: 520 },
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/settlement/offers") } };

  constructor(
    private readonly town: SettlementActor,
    private readonly list: OfferList,
    private readonly catalog: Catalog,
  ) {
    super();
    this.values = { count: 1, search: "" };
  }

  override get title(): string {
    return this.list.title;
  }

  protected subject(): WindowSubject {
    return [this.town, this.list.pilot, this.list.key];
  }

  protected override stands(): boolean {
    const { pilot } = this.list;
    return !pilot || worldActor(pilot) !== null;
  }

  #read(): { context: TownContext; all: Offer[]; shown: Offer[]; chosen?: Offer } {
    const context = townContext(this.town, this.catalog);
    const all = this.list.offers(context, this.number("count"));
    const wanted = this.text("search").trim().toLowerCase();
    const shown = all.filter(({ name, detail = "" }) => `${name} ${detail}`.toLowerCase().includes(wanted));
    return { context, all, shown, chosen: shown.find(({ key }) => key === this.text("offer")) };
  }

  protected view(): OffersView {
    const { context, all, shown, chosen } = this.#read();
    const { title, verb, icon, empty, pilot: id = "" } = this.list;
    const pilot = context.state[id];
    const funds = { credits: pilot?.kind === "pilot" ? pilot.credits : 0, scrap: context.town.scrap };
    const rowOf = ({ key, name, detail, price, pays }: Offer): OfferRow => ({
      key,
      name,
      detail,
      figure: sumWords({ price, pays }),
      isDear: (price?.credits ?? 0) > funds.credits || (price?.scrap ?? 0) > funds.scrap,
      chosen: key === chosen?.key,
    });
    return {
      title,
      funds: pilot ? t("Settlement.funds", funds) : "",
      searchable: all.length > SHORT_LIST,
      groups: Array.from(
        Map.groupBy(shown, ({ group = "" }) => group),
        ([name, offers]) => ({ name, rows: offers.map(rowOf) }),
      ),
      empty: all.length > 0 ? t("Settlement.noMatch") : empty,
      counts: chosen?.counts,
      submit: all.length > 0 && {
        icon,
        label: verb,
        verdict: chosen ? verdictOn(chosen.command) : blockedBy(t("Settlement.chooseOne")),
      },
    };
  }

  protected async act(): Promise<boolean> {
    const { chosen } = this.#read();
    if (!chosen || !(await sendOrder(chosen.command))) return false;
    if (!this.list.staysOpen) return true;
    // With nothing chosen, a second press has nothing to repeat.
    this.startAfresh({ count: 1, search: this.text("search") });
    await this.render();
    return false;
  }
}

function sumWords({ price, pays }: Pick<Offer, "price" | "pays">): string {
  if (pays) return t("Price.pays", { credits: pays });
  return price ? priceWords(price) : "";
}
