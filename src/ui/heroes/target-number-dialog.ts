import type { Parts, WindowOptions } from "../../platform/applications";
import { templatePath } from "../../platform/system";
import { t } from "../../platform/text";
import { NEVER, type Chance } from "../../rules/core/chance";
import { total, type Modifier } from "../../rules/core/modifiers";
import { MAX_AMOUNT } from "../../rules/core/schemas";
import { actionChance } from "../../rules/heroes/action";
import { MAX_DESCRIPTION } from "../../rules/heroes/schemas";
import { TARGET_NUMBERS } from "../../rules/heroes/state";
import { around } from "../common/clicks";
import { odds, type Odds } from "../common/figures";
import { PenanceWindow, type WindowSubject } from "../common/window";
import { poolWords, type HeroActor } from "./pool";

export interface TargetNumberView {
  pool: string | null;
  longest: number;
  highest: number;
  usual: (Odds & { value: number; picked: boolean })[];
  odds: Odds[] | false;
}

/** A described roll against a Target Number, with the chance of reaching each of the usual ones. */
export abstract class TargetNumberDialog extends PenanceWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["penance-heroes"],
    position: { width: 440 },
    actions: {
      pickTargetNumber(this: TargetNumberDialog, _event, target) {
        this.values.targetNumber = Number(around(target, "key"));
        this.refresh();
      },
    },
  };

  static override PARTS: Parts = { form: { template: templatePath("heroes/action-dialog") } };

  constructor(protected readonly hero: HeroActor) {
    super();
    this.values = { targetNumber: TARGET_NUMBERS.normal, description: "" };
  }

  protected subject(): WindowSubject {
    return [this.hero];
  }

  /** The dice that would be rolled, or null where the action would fail with no roll. */
  protected abstract get dice(): Modifier[] | null;

  protected get targetNumber(): number {
    return this.number("targetNumber");
  }

  protected view(): TargetNumberView {
    const { dice, targetNumber } = this;
    const chanceOf = (wanted: number): Chance => (dice ? actionChance(total(dice), wanted) : NEVER);
    const isSound = Number.isInteger(targetNumber) && targetNumber >= 1;
    return {
      pool: dice && poolWords(dice),
      longest: MAX_DESCRIPTION,
      highest: MAX_AMOUNT,
      usual: Object.entries(TARGET_NUMBERS).map(([name, value]) => ({
        ...odds(t(`Hero.difficulty.${name}`), chanceOf(value)),
        value,
        picked: value === targetNumber,
      })),
      odds: isSound && [odds(t("Hero.action.chance"), chanceOf(targetNumber), "good")],
    };
  }
}
