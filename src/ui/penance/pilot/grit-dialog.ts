import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { pilotPiece } from "../../../data/penance/pieces";
import type { PilotActor } from "../../../data/penance/pilot/links";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { t } from "../../../platform/text";
import { TRIGGERS } from "../../../rules/penance/pilot/pilot-tables";
import { MAX_MODIFIER } from "../../../rules/penance/schemas";
import { options, type Choices, type Forecast } from "../../common/figures";
import { PenanceWindow, type WindowSubject } from "../../common/window";
import { checkNames } from "../words";
import { gritRoll } from "./grit-odds";

interface GritView {
  waiting: string;
  /** The checks that are rolled without the modifier. */
  unmodified: string;
  triggers: Choices | null;
  limit: number;
  roll: Forecast | null;
}

/** A Grit check with its trigger and a modifier, and the odds that they give. */
export class GritDialog extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = { window: { icon: "fa-solid fa-hand-fist" } };
  static override PARTS: Parts = { form: { template: templatePath("penance/pilot/grit-dialog") } };

  protected override values = { trigger: "other", modifier: 0 };

  /** `cause` names the waiting checks to answer. Without it the check is a free one. */
  constructor(
    private readonly pilot: PilotActor,
    private readonly cause?: string,
  ) {
    super();
  }

  protected subject(): WindowSubject {
    return [this.pilot, this.cause];
  }

  override get title(): string {
    return t("Grit.dialogTitle", { name: this.pilot.name });
  }

  /** Its checks may be rolled elsewhere, waived or undone while it is open. */
  protected override stands(): boolean {
    return this.cause === undefined || this.pilot.system.pending.some(({ cause }) => cause === this.cause);
  }

  protected view(): GritView {
    const waiting = this.pilot.system.pending.filter(({ cause }) => cause === this.cause);
    return {
      waiting: checkNames(waiting),
      unmodified: checkNames(waiting.filter(({ kind }) => kind !== "grit")),
      triggers: this.cause === undefined ? options(TRIGGERS, "Trigger") : null,
      limit: MAX_MODIFIER,
      roll: gritRoll(pilotPiece(this.pilot), Math.round(this.number("modifier"))),
    };
  }

  protected async act(): Promise<boolean> {
    const { pilot, cause } = this;
    const modifier = this.number("modifier");
    const result = await attempt(() =>
      cause === undefined
        ? api.rollGrit(pilot, { trigger: this.chosen("trigger", TRIGGERS), modifier })
        : api.rollPending(pilot, { cause, modifier }),
    );
    return result !== null;
  }
}
