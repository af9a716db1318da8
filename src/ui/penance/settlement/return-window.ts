import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import type { StepOptions } from "../../../api/penance/settlement";
import { penanceState } from "../../../data/penance/pieces";
import { killsFor } from "../../../data/penance/settlement/enemies";
import { settlementPiece, type SettlementActor } from "../../../data/penance/settlement/settlements";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { listed, t } from "../../../platform/text";
import { MAX_PAY } from "../../../rules/penance/campaign/mission";
import { homecomers, objectivesMet, seemsSuccess } from "../../../rules/penance/settlement/homecoming";
import { MAX_KILLS, TIERS } from "../../../rules/penance/settlement/settlement-tables";
import type { Homecoming } from "../../../rules/penance/settlement/town";
import { PenanceWindow, type WindowSubject } from "../../common/window";

interface ReturnView {
  objectives: string;
  kills: { field: string; label: string; value: unknown }[];
  most: { kills: number; reward: number };
  label: string;
}

/** What the GM says of a mission as the party comes home. It starts from the service records and the map. */
export class ReturnWindow extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-return"],
    window: { title: "PENANCE.PhaseStep.return.name", icon: "fa-solid fa-flag-checkered" },
    position: { width: 380 },
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/settlement/return") } };

  readonly #returnAtOpening: string | undefined;

  constructor(private readonly town: SettlementActor) {
    super();
    this.values = { success: seemsSuccess(this.#back), ...killsFor(town), reward: 0 };
    this.#returnAtOpening = this.#returnTaken;
  }

  get #back(): Homecoming[] {
    return homecomers(penanceState([this.town.uuid]), settlementPiece(this.town));
  }

  protected subject(): WindowSubject {
    return [this.town];
  }

  /** Another GM may bring the party home meanwhile, and a second return would start a new phase. */
  protected override stands(): boolean {
    return this.#returnTaken === this.#returnAtOpening;
  }

  get #returnTaken(): string | undefined {
    return this.town.system.phase.done.find(({ id }) => id === "return")?.action;
  }

  protected view(): ReturnView {
    const met = objectivesMet(this.#back).map((objective) => t(`Objective.${objective}`));
    return {
      objectives:
        met.length > 0
          ? t("Settlement.objectivesMet", { objectives: listed(met) })
          : t("Settlement.noObjectives"),
      kills: TIERS.map((field) => ({ field, label: `PENANCE.Kills.${field}`, value: this.values[field] })),
      most: { kills: MAX_KILLS, reward: MAX_PAY },
      label: t("Settlement.comeHome"),
    };
  }

  protected async act(): Promise<boolean> {
    const report: StepOptions = {
      success: this.ticked("success"),
      kills: Object.fromEntries(TIERS.map((tier) => [tier, this.number(tier)])),
      reward: this.number("reward"),
    };
    return (
      (await attempt(({ force }) => api.settlement.step(this.town, "return", { ...report, force }))) !== null
    );
  }
}
