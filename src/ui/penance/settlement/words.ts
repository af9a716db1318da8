import { traitsText } from "../../../data/penance/cards/text";
import { listed, signed, t } from "../../../platform/text";
import type { Catalog, Goods } from "../../../rules/penance/settlement/gear";
import type { Boon } from "../../../rules/penance/settlement/settlement-state";
import type { Building, Price } from "../../../rules/penance/settlement/settlement-tables";

export function buildingName(building: Building): string {
  return t(`Building.${building}.name`);
}

/** "100 Credits and 3 Scrap". */
export function priceWords({ credits = 0, scrap = 0 }: Partial<Price>): string {
  const parts = [credits > 0 && t("Price.credits", { credits }), scrap > 0 && t("Price.scrap", { scrap })];
  return listed(parts.filter((part) => part !== false)) || t("Price.free");
}

/** A row of loot in its own words, and equipment by its cards. */
export function goodsText({ library }: Catalog, { loot, set }: Goods): string {
  if (loot || !set) return loot?.text ?? "";
  return listed(set.cards.flatMap((key) => library.cards[key]?.name ?? []));
}

export function boonText({ lasts, traits, morale, bar, expertise }: Omit<Boon, "id">): string {
  if (lasts === "gritCheck") return t("Boon.gritCheck");
  const parts = [
    lasts === "mission" && t("Boon.mission"),
    traitsText(traits),
    morale !== 0 && t("Boon.morale", { morale: signed(morale) }),
    bar && t(`Boon.bar.${bar}`),
    expertise && t("Boon.expert", { cards: t(`Boon.expertise.${expertise}`) }),
  ];
  return parts.filter(Boolean).join(" ");
}
