import { attempt } from "../../actions/attempt";
import { api } from "../../api";
import { heroPiece } from "../../data/heroes/pieces";
import type { WindowOptions } from "../../platform/applications";
import { t } from "../../platform/text";
import type { Modifier } from "../../rules/core/modifiers";
import { desperationParts } from "../../rules/heroes/creation";
import { TargetNumberDialog } from "./target-number-dialog";

/** The last resort, which needs no ability. */
export class DesperationDialog extends TargetNumberDialog {
  static override DEFAULT_OPTIONS: WindowOptions = { window: { icon: "fa-solid fa-bolt" } };

  override get title(): string {
    return t("Hero.desperation.title", { name: this.hero.name });
  }

  protected get dice(): Modifier[] {
    return desperationParts(heroPiece(this.hero));
  }

  protected async act(): Promise<boolean> {
    const description = this.text("description").trim();
    const result = await attempt(({ force }) =>
      api.desperation(this.hero, this.targetNumber, { description, force }),
    );
    return result !== null;
  }
}
