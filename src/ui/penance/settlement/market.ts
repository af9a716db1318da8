import { byName, t } from "../../../platform/text";
import type { CardSet } from "../../../rules/penance/cards/card";
import { isOpenTo } from "../../../rules/penance/cards/deck-plan";
import { goodsOf, upgradeOf, type Goods } from "../../../rules/penance/settlement/gear";
import type { StoredItem } from "../../../rules/penance/settlement/settlement-state";
import { UPGRADE_PRICE } from "../../../rules/penance/settlement/settlement-tables";
import { craftPrice, marketPrice, scrapRate } from "../../../rules/penance/settlement/trade";
import type { Offer } from "./offer-window";
import { errandFields, type PilotContext } from "./town-context";
import { goodsText } from "./words";

/** What is made and sold, of all that the pilot's faction can use. */
function wares({ catalog, pilot }: PilotContext): CardSet[] {
  return Object.values(catalog.library.sets)
    .filter((set) => set.craft && isOpenTo(set, pilot.faction))
    .sort(byName);
}

function listing({ catalog }: PilotContext, set: CardSet): Pick<Offer, "key" | "name" | "detail"> {
  return { key: set.key, name: set.name, detail: goodsText(catalog, { name: set.name, set }) };
}

/** The items that are the pilot's own, or nobody's. */
export function atHand({ town, pilot, catalog }: PilotContext): (Goods & { item: StoredItem })[] {
  return town.stores
    .filter(({ holder }) => !holder || holder === pilot.id)
    .map((item) => ({ item, ...goodsOf(catalog, item) }));
}

export function craftOffers(context: PilotContext): Offer[] {
  return wares(context).map((set) => ({
    ...listing(context, set),
    price: craftPrice(context.town, set),
    command: { type: "craft", ...errandFields(context), key: set.key },
  }));
}

/** `using` is the loot that pays for it, which works only on a weapon. */
export function upgradeOffers(context: PilotContext, _count: number, using?: string): Offer[] {
  return atHand(context).flatMap(({ item, name, set }): Offer | [] => {
    const stat = set && !item.upgraded ? upgradeOf(context.catalog.library, set) : null;
    if (!stat || (using && stat !== "damage")) return [];
    return {
      key: item.id,
      name,
      detail: t(`Upgrade.${stat}`),
      price: using ? {} : UPGRADE_PRICE,
      command: { type: "upgrade", ...errandFields(context), item: item.id, using },
    };
  });
}

export function tradeOffers(context: PilotContext, scrap: number): Offer[] {
  const [sell, buy] = [t("Settlement.sell"), t("Settlement.buy")];
  const rate = scrapRate(context.town);
  const scrapSale: Offer = {
    key: "scrap",
    group: sell,
    name: t("Settlement.scrap"),
    detail: t("Settlement.scrapRate", { rate }),
    pays: Math.max(1, scrap) * rate,
    counts: "PENANCE.Settlement.scrapToSell",
    command: { type: "sellScrap", ...errandFields(context), scrap },
  };
  return [
    ...(context.town.scrap > 0 ? [scrapSale] : []),
    ...atHand(context).flatMap(({ item, name, loot }): Offer | [] =>
      loot?.value
        ? {
            key: item.id,
            group: sell,
            name,
            detail: loot.text,
            pays: loot.value,
            command: { type: "sellItem", ...errandFields(context), item: item.id },
          }
        : [],
    ),
    ...wares(context).map((set): Offer => ({
      ...listing(context, set),
      group: buy,
      price: marketPrice(set),
      command: { type: "buy", ...errandFields(context), key: set.key },
    })),
  ];
}
