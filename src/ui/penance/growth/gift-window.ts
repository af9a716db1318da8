import { attempt } from "../../../actions/attempt";
import type { Command } from "../../../actions/commands";
import { order } from "../../../api/order";
import { tablesOrRefusal } from "../../../api/penance/growth";
import { qualityText } from "../../../data/penance/growth/quality-text";
import { pilotPiece } from "../../../data/penance/pieces";
import { casketOfPilot, type PilotActor } from "../../../data/penance/pilot/links";
import { pilotsGrow, setting } from "../../../data/settings";
import type { Parts, WindowOptions } from "../../../platform/applications";
import type { Data } from "../../../platform/documents";
import { templatePath } from "../../../platform/system";
import { t } from "../../../platform/text";
import { bargainsFor } from "../../../rules/penance/growth/bargains";
import { SCAR_KINDS, SHARD_TIERS, SHARDS } from "../../../rules/penance/growth/growth-tables";
import type { Tables } from "../../../rules/penance/tables/tables";
import { options, type Choices } from "../../common/figures";
import { tileChoice, type TileChoice } from "../../common/tiles";
import { blockedBy, verdictOn, type Verdict } from "../../common/verdict";
import { PenanceWindow, type WindowSubject } from "../../common/window";

export function openGift(pilot: PilotActor): Promise<unknown> {
  return attempt(async () => await new GiftWindow(pilot, await tablesOrRefusal()).open());
}

type GiftKind = "xp" | "scar" | "bargain" | "shard";

/** A gift's fields, and its command or else why there is none. */
interface Gift {
  select?: { label: string; field: string; choices: Choices; value: string | number };
  about?: string[];
  command: Command | string;
}

interface GiftView extends Omit<Gift, "command"> {
  kinds: TileChoice;
  isXp: boolean;
  verdict: Verdict | null;
  label: string;
}

/** What a GM gives by their own judgement, where no mission or settlement has. */
class GiftWindow extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { icon: "fa-solid fa-gift" },
    position: { width: 480 },
  };
  static override PARTS: Parts = { form: { template: templatePath("penance/growth/gift-window") } };

  protected override values: Data = { amount: 100 };

  constructor(
    private readonly pilot: PilotActor,
    private readonly tables: Tables,
  ) {
    super();
  }

  protected subject(): WindowSubject {
    return [this.pilot];
  }

  override get title(): string {
    return t("Gift.title", { name: this.pilot.name });
  }

  get #kinds(): GiftKind[] {
    const grows = pilotsGrow();
    const offered = {
      xp: grows && setting("skills"),
      scar: grows,
      bargain: grows,
      shard: setting("soulstoneEnergy"),
    };
    return (["xp", "scar", "bargain", "shard"] as const).filter((kind) => offered[kind]);
  }

  get #kind(): GiftKind {
    return this.chosen("kind", this.#kinds) ?? this.#kinds[0] ?? "scar";
  }

  #gift(): Gift {
    const pilots = [this.pilot.uuid];
    switch (this.#kind) {
      case "xp":
        return { command: { type: "awardXp", pilots, amount: this.number("amount") } };
      case "scar": {
        const kind = this.chosen("table", SCAR_KINDS);
        const choices = { "": t("Gift.anyTable"), ...options(SCAR_KINDS, "Growth.table") };
        return {
          select: { label: "PENANCE.Gift.table", field: "table", choices, value: kind ?? "" },
          about: [t("Gift.scarAbout")],
          command: { type: "offerScar", pilots, kind },
        };
      }
      case "bargain":
        return this.#bargain();
      case "shard":
        return this.#shard();
    }
  }

  #bargain(): Gift {
    const bargains = bargainsFor(this.tables, pilotPiece(this.pilot));
    const bargain = bargains.find(({ key }) => key === this.text("bargain")) ?? bargains[0];
    if (!bargain) return { command: t("Gift.noBargains", { name: this.pilot.name }) };
    const { key, text, wounds, taint, scrap } = bargain;
    const choices = Object.fromEntries(bargains.map((one) => [one.key, one.name]));
    return {
      select: { label: "PENANCE.Gift.bargain", field: "bargain", choices, value: key },
      about: [text, qualityText(bargain), t("Gift.bargainCost", { wounds, taint, scrap })],
      command: { type: "grantBargain", pilot: this.pilot.uuid, bargain: key },
    };
  }

  #shard(): Gift {
    const casket = casketOfPilot(this.pilot)?.uuid;
    const tier = this.chosen("tier", SHARD_TIERS) ?? 1;
    const choices = Object.fromEntries(
      SHARD_TIERS.map((one) => [one, t("Gift.shard", { tier: one, ...SHARDS[one] })]),
    );
    return {
      select: { label: "PENANCE.Gift.tier", field: "tier", choices, value: tier },
      command: casket
        ? { type: "feedCore", casket, tier }
        : t("Refusal.notLinked", { name: this.pilot.name }),
    };
  }

  protected view(): GiftView {
    const { command, ...fields } = this.#gift();
    const tiles = this.#kinds.map((value) => ({ value, name: t(`Gift.kinds.${value}`) }));
    return {
      ...fields,
      kinds: tileChoice("kind", t("Gift.what"), tiles, this.#kind),
      isXp: this.#kind === "xp",
      verdict: typeof command === "string" ? blockedBy(command) : verdictOn(command),
      label: t("Gift.submit"),
    };
  }

  protected async act(): Promise<boolean> {
    const { command } = this.#gift();
    return (
      typeof command !== "string" && (await attempt((options) => order(() => command, options))) !== null
    );
  }
}
