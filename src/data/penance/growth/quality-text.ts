import { plural, signed, t } from "../../../platform/text";
import type { QualityRow } from "../../../rules/penance/growth/qualities";
import type { Row } from "../../../rules/penance/tables/tables";
import { cardText, costText, traitsText } from "../cards/text";

/** What a scar, a trait, a skill or a bargain does, made from its traits and its power. */
export function qualityText({ grit, traits, power, aura }: Omit<QualityRow, keyof Row>): string {
  const use = power && { text: cardText(power), cost: costText(power) };
  return [
    grit !== 0 && t("Growth.grit", { value: signed(grit) }),
    traitsText(traits),
    aura && traitsText(aura.traits, { person: "they", who: plural("Growth.aura", aura.within) }),
    use && t(power.cost > 0 ? "Growth.powerCosting" : "Growth.power", use),
  ]
    .filter(Boolean)
    .join(" ");
}
