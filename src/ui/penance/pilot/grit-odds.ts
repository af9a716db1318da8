import { penanceState } from "../../../data/penance/pieces";
import { penanceOptions, setting } from "../../../data/settings";
import { t } from "../../../platform/text";
import { casketOf, isDead } from "../../../rules/penance/crew";
import { gritCheckModifiers, gritOdds } from "../../../rules/penance/pilot/grit-check";
import { takesDecay } from "../../../rules/penance/pilot/pilot-damage";
import type { Pilot } from "../../../rules/penance/state";
import { GRIT_RESULTS } from "../../../rules/penance/pilot/pilot-tables";
import { odds, rollWords, type Forecast } from "../../common/figures";
import { GRIT_TONES } from "../words";

/** What a pilot would roll for Grit, and the chance of each result. Null for one who never rolls it. */
export function gritRoll(pilot: Pilot, situational = 0): Forecast | null {
  if (isDead(pilot) || takesDecay(pilot)) return null;
  const options = penanceOptions();
  const casket = setting("taintExploitation") ? casketOf(penanceState([pilot.id]), pilot) : null;
  const { formula, why } = rollWords("Grit.formula", gritCheckModifiers(pilot, options, situational, casket));
  const chances = gritOdds(pilot, options, situational, casket);
  return {
    formula,
    why: [why, pilot.faction === "dwarves" ? t("Grit.againstSevere") : ""].filter(Boolean).join("; "),
    odds: GRIT_RESULTS.map((result) => ({
      ...odds(t(`GritResult.${result}.name`), chances[result], GRIT_TONES[result]),
      note: t(`GritResult.${result}.effect`),
    })),
  };
}
