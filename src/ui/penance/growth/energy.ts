import { t } from "../../../platform/text";
import { ENERGY, energyShortfall } from "../../../rules/penance/growth/growth-tables";
import type { Casket } from "../../../rules/penance/state";
import { level, type Level } from "../../common/figures";

/** For the `energy` partial. */
export interface EnergyView extends Level {
  warning: string | false;
}

export function energyView(casket: Casket): EnergyView | null {
  if (!casket.needsEnergy) return null;
  const shortfall = energyShortfall(casket);
  return {
    ...level(casket.energy, ENERGY.most),
    warning:
      shortfall > 0 && t(casket.energy === 0 ? "Growth.energy.empty" : "Growth.energy.low", { shortfall }),
  };
}
