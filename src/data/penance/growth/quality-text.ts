import { t } from "../../../platform/text";
import type { QualityRow } from "../../../rules/penance/growth/qualities";
import { cardText, costText, traitsText } from "../cards/text";

/** What a scar, a trait, a skill or a bargain does, made from its traits and its power. */
export function qualityText({ grit, traits, power }: Pick<QualityRow, "grit" | "traits" | "power">): string {
  const use = power && { text: cardText(power), cost: costText(power) };
  return [
    grit !== 0 && t("Growth.grit", { value: grit > 0 ? `+${grit}` : `−${-grit}` }),
    traitsText(traits),
    use && t(power.cost > 0 ? "Growth.powerCosting" : "Growth.power", use),
  ]
    .filter(Boolean)
    .join(" ");
}
