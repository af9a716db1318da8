import * as v from "valibot";
import { reference, whole, words, MAX_AMOUNT } from "../../core/schemas";
import type { CardSet } from "../cards/card";
import { defineCommand, type PenancePlay } from "../play";
import { half } from "./buildings";
import { atHome, ERRAND, ownPilot, requireBuilding, spendAction, type Errand } from "./errand";
import { catalogOf, equip, goodsOf, upgradeOf } from "./gear";
import { addToStores, requireRoom, takeFromStores } from "./holdings";
import { pay, requireScrap, share } from "./money";
import type { Settlement } from "./settlement-state";
import { MARKET, UPGRADE_PRICE, type Price } from "./settlement-tables";
import { itemAtHand, WITH_CATALOG } from "./stores";
import { closeOpening, hasOpening } from "./town";

declare module "../events" {
  interface PenanceEvents {
    acquired: { name: string; how: "craft" | "trade" };
    upgraded: { name: string; stat: "damage" | "defense" };
    sold: { name: string };
  }
}

export function craftPrice(town: Settlement, { craft }: CardSet): Price {
  const { credits = 0, scrap = 0 } = craft ?? {};
  return { credits, scrap: hasOpening(town, "cheapCraft") ? half(scrap) : scrap };
}

export function marketPrice({ craft }: CardSet): Price {
  const { credits = 0, scrap = 0 } = craft ?? {};
  return { credits: credits + scrap * MARKET.scrap + MARKET.markup, scrap: 0 };
}

export function scrapRate(town: Settlement): number {
  return MARKET.scrap + (hasOpening(town, "merchant") ? MARKET.merchantsBonus : 0);
}

function goToMarket(play: PenancePlay, named: Parameters<typeof atHome>[1]): Errand {
  const errand = spendAction(play, named, "trade");
  if (!hasOpening(errand.town, "merchant")) requireBuilding(play, errand.town, "market");
  return errand;
}

/** Whoever pays for a piece of equipment has it. */
function acquire(play: PenancePlay, errand: Errand, key: string, how: "craft" | "trade"): CardSet {
  const { town, pilot } = errand;
  const { set } = goodsOf(catalogOf(play, town), { kind: "equipment", key });
  if (!set?.craft) play.refuse({ reason: "noSuchGoods" });
  requireRoom(play, town);
  play.emit({ type: "acquired", actor: pilot.id, name: set.name, how });
  pay(play, errand, how, how === "craft" ? craftPrice(town, set) : marketPrice(set));
  equip(play, town, addToStores(play, town, { kind: "equipment", key }), pilot);
  return set;
}

export const craft = defineCommand({
  schema: { ...ERRAND, key: words(80) },
  ...WITH_CATALOG,
  rights: ownPilot,
  run(play: PenancePlay, { key, ...named }) {
    const errand = spendAction(play, named, "craft");
    requireBuilding(play, errand.town, "forge");
    if (acquire(play, errand, key, "craft").craft?.scrap) closeOpening(errand.town, "cheapCraft");
  },
});

export const buy = defineCommand({
  schema: { ...ERRAND, key: words(80) },
  ...WITH_CATALOG,
  rights: ownPilot,
  run(play: PenancePlay, { key, ...named }) {
    acquire(play, goToMarket(play, named), key, "trade");
  },
});

export const upgrade = defineCommand({
  /** `using` is a piece of loot that stands in for the Forge, the action and the price. */
  schema: { ...ERRAND, item: reference, using: v.optional(reference) },
  ...WITH_CATALOG,
  rights: ownPilot,
  run(play: PenancePlay, { item: id, using, ...named }) {
    const errand = using ? atHome(play, named) : spendAction(play, named, "upgrade");
    const { town, pilot } = errand;
    const catalog = catalogOf(play, town);
    const item = itemAtHand(play, errand, id);
    const { name, set, loot } = goodsOf(catalog, item);
    if (!set || item.upgraded) play.refuse({ reason: "notUpgradable", details: { item: name } });
    const stat = upgradeOf(catalog.library, set);
    if (loot?.needs) requireBuilding(play, town, loot.needs);
    play.emit({ type: "upgraded", actor: pilot.id, name, stat });

    if (using) {
      const rune = itemAtHand(play, errand, using);
      if (!goodsOf(catalog, rune).loot?.upgrade || stat !== "damage")
        play.refuse({ reason: "notUpgradable", details: { item: name } });
      takeFromStores(play, town, rune);
    } else {
      requireBuilding(play, town, "forge");
      pay(play, errand, "upgrade", UPGRADE_PRICE);
    }
    item.upgraded = true;
    equip(play, town, item, pilot);
  },
});

/** What is sold was the settlement's, so the Credits are shared. */
export const sellScrap = defineCommand({
  schema: { ...ERRAND, scrap: whole(1, MAX_AMOUNT) },
  args: null,
  rights: ownPilot,
  run(play: PenancePlay, { scrap, ...named }) {
    const { town } = goToMarket(play, named);
    requireScrap(play, town, scrap);
    share(play, town, "trade", { credits: scrap * scrapRate(town), scrap: -scrap });
  },
});

export const sellItem = defineCommand({
  schema: { ...ERRAND, item: reference },
  ...WITH_CATALOG,
  rights: ownPilot,
  run(play: PenancePlay, { item: id, ...named }) {
    const errand = goToMarket(play, named);
    const { town, pilot } = errand;
    const item = itemAtHand(play, errand, id);
    const { name, loot } = goodsOf(catalogOf(play, town), item);
    if (!loot?.value) play.refuse({ reason: "noBuyer", details: { item: name } });
    takeFromStores(play, town, item);
    play.emit({ type: "sold", actor: pilot.id, name });
    share(play, town, "trade", { credits: loot.value });
  },
});
