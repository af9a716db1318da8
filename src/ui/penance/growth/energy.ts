import { t } from "../../../platform/text";
import type { Crew } from "../../../rules/penance/crew";
import { ENERGY } from "../../../rules/penance/growth/growth-tables";
import { coreShortfall } from "../../../rules/penance/growth/pilot-traits";
import { level, type Level } from "../../common/figures";

/** For the `energy` partial. */
export interface EnergyView extends Level {
  warning: string | false;
}

export function energyView({ casket, pilot }: Crew): EnergyView | null {
  if (!casket.needsEnergy) return null;
  const shortfall = coreShortfall(pilot, casket);
  return {
    ...level(casket.energy, ENERGY.most),
    warning:
      shortfall > 0 && t(casket.energy === 0 ? "Growth.energy.empty" : "Growth.energy.low", { shortfall }),
  };
}
