import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import { tablesOrRefusal } from "../../../api/penance/growth";
import { qualityText } from "../../../data/penance/growth/quality-text";
import { pilotPiece } from "../../../data/penance/pieces";
import type { PilotActor } from "../../../data/penance/pilot/links";
import type { Parts, WindowOptions } from "../../../platform/applications";
import { templatePath } from "../../../platform/system";
import { t } from "../../../platform/text";
import type { GrowthRoll } from "../../../rules/penance/growth/growth-state";
import { choicesFor } from "../../../rules/penance/growth/rolling";
import type { Tables } from "../../../rules/penance/tables/tables";
import { blockedBy, type Verdict } from "../../common/verdict";
import { PenanceWindow, type WindowSubject } from "../../common/window";

export function openChoice(pilot: PilotActor, roll: string): Promise<unknown> {
  return attempt(async () => await new ChoiceWindow(pilot, roll, await tablesOrRefusal()).open());
}

interface ChoiceView {
  rows: { key: string; name: string; effect: string; chosen: boolean }[];
  verdict: Verdict | null;
  label: string;
}

/** For a scar or a skill whose roll has left it to the player. */
class ChoiceWindow extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-growth-choice"],
    window: { icon: "fa-solid fa-list" },
    position: { width: 560 },
  };

  static override PARTS: Parts = { form: { template: templatePath("penance/growth/choice-window") } };

  constructor(
    private readonly pilot: PilotActor,
    private readonly roll: string,
    private readonly tables: Tables,
  ) {
    super();
  }

  protected subject(): WindowSubject {
    return [this.pilot, this.roll];
  }

  override get title(): string {
    const choose = t(`Growth.choose.${this.#waiting?.kind ?? "scar"}`);
    return t("Growth.chooseTitle", { name: this.pilot.name, choose });
  }

  protected override stands(): boolean {
    return this.#waiting !== undefined;
  }

  get #waiting(): GrowthRoll | undefined {
    return this.pilot.system.growth.pending.find(({ id, rolled }) => id === this.roll && rolled);
  }

  protected view(): ChoiceView {
    const choices = this.#waiting ? choicesFor(this.tables, pilotPiece(this.pilot), this.#waiting) : [];
    const chosen = choices.find(({ key }) => key === this.text("key"));
    return {
      rows: choices.map((draft) => ({ ...draft, effect: qualityText(draft), chosen: draft === chosen })),
      verdict: chosen ? null : blockedBy(t("Growth.chooseOne")),
      label: chosen ? t("Growth.take", { name: chosen.name }) : t("Growth.takeIt"),
    };
  }

  protected async act(): Promise<boolean> {
    const key = this.text("key");
    return (
      key !== "" && (await attempt(() => api.chooseGrowth(this.pilot, key, { roll: this.roll }))) !== null
    );
  }
}
