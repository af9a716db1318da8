import * as v from "valibot";
import { same } from "../../core/changes";
import { gmOnly } from "../../core/command";
import { piece, reference, words } from "../../core/schemas";
import { agendaOf } from "../cards/agenda";
import { isEquipment } from "../cards/deck-plan";
import { occasionFor } from "../cards/occasion";
import { casketOf } from "../crew";
import { defineCommand, type PenancePlay } from "../play";
import { measuredDistance } from "../schemas";
import { atHome, ERRAND, errandOf, ownPilot, requireBuilding, type Errand } from "./errand";
import { catalogOf, equip, goodsOf, loseItem, stockFromDecks } from "./gear";
import { addToStores, requireRoom, shelve, storedItem, takeFromStores } from "./holdings";
import type { Loot } from "./loot";
import { follow } from "./outcomes";
import { GOODS, type StoredItem } from "./settlement-state";
import { membersOf } from "./town";

declare module "../events" {
  interface PenanceEvents {
    itemMoved: { name: string; how: "taken" | "returned" | "stocked" };
    itemUsed: { name: string; text: string };
    decksStocked: { count: number };
  }
}

export const WITH_CATALOG = { args: null, usesTables: true, usesCards: true } as const;

/** An item that is the pilot's own, or nobody's. */
export function itemAtHand(play: PenancePlay, { town, pilot }: Errand, id: string): StoredItem {
  const item = storedItem(play, town, id);
  if (item.holder && item.holder !== pilot.id) play.refuse({ reason: "itemHeld", actor: item.holder });
  return item;
}

export const takeItem = defineCommand({
  schema: { ...ERRAND, item: reference },
  ...WITH_CATALOG,
  rights: ownPilot,
  run(play: PenancePlay, { item: id, ...named }) {
    const { town, pilot } = atHome(play, named);
    const item = storedItem(play, town, id);
    if (item.holder) play.refuse({ reason: "itemHeld", actor: item.holder });
    const { name, loot } = goodsOf(catalogOf(play, town), item);
    if (loot?.needs) requireBuilding(play, town, loot.needs);
    play.emit({ type: "itemMoved", actor: pilot.id, name, how: "taken" });
    equip(play, town, item, pilot);
  },
});

export const returnItem = defineCommand({
  schema: { ...ERRAND, item: reference },
  ...WITH_CATALOG,
  rights: ownPilot,
  run(play: PenancePlay, { item: id, ...named }) {
    const { town, pilot } = atHome(play, named);
    const item = storedItem(play, town, id);
    if (item.holder !== pilot.id) play.refuse({ reason: "itemNotHeld", actor: pilot.id });
    shelve(play, item);
    play.emit({
      type: "itemMoved",
      actor: pilot.id,
      name: goodsOf(catalogOf(play, town), item).name,
      how: "returned",
    });
  },
});

export function isUsable(loot: Loot | undefined): loot is Loot {
  return Boolean(loot?.outcomes ?? loot?.steps ?? loot?.consumable);
}

/** Uses up a consumable. On a mission, it must be one that the pilot took along. */
export const useItem = defineCommand({
  schema: { ...ERRAND, item: reference, target: v.optional(piece), distance: measuredDistance },
  ...WITH_CATALOG,
  rights: ownPilot,
  measures: ({ pilot, target }) => [target && pilot, target ?? pilot],
  *run(play: PenancePlay, { item: id, target, distance, ...named }) {
    const errand = errandOf(play, named);
    const { town, pilot } = errand;
    const item = itemAtHand(play, errand, id);
    if (!item.holder) atHome(play, named);
    const { name, loot } = goodsOf(catalogOf(play, town), item);
    if (!isUsable(loot)) play.refuse({ reason: "notConsumable", details: { item: name } });
    if (loot.range && !target) play.refuse({ reason: "needsTarget", details: { item: name } });
    if (loot.range && (distance ?? 0) > loot.range)
      play.refuseUnlessForced({ reason: "beyondReach", details: { item: name, range: loot.range } });
    takeFromStores(play, town, item);
    play.emit({ type: "itemUsed", actor: pilot.id, name, text: loot.consumable ? loot.text : "" });
    if (loot.consumable) return;

    yield* follow(play, loot.outcomes ?? [], { town, pilots: [pilot], name });
    const isIdle = (): boolean =>
      Object.values(play.state).every((one) => one === town || same(one, play.before[one.id]));
    const casket = casketOf(play.state, pilot);
    // One that has both takes its steps only where its outcomes found nothing to do.
    if (casket && loot.steps && isIdle()) {
      const other = loot.range && target ? play.get(target, "casket", "support") : null;
      const occasion = occasionFor(play.state, casket, { other });
      agendaOf(play).push({ steps: loot.steps, occasion, from: { id, source: "effect", name } });
    }
    agendaOf(play).push(() => {
      if (isIdle()) play.refuse({ reason: "noUse", actor: pilot.id, details: { item: name } });
    });
  },
});

/** The GM's gift, or what the party had before it settled. */
export const stockItem = defineCommand({
  schema: { settlement: piece, kind: v.picklist(GOODS), key: words(80) },
  ...WITH_CATALOG,
  rights: gmOnly,
  run(play: PenancePlay, { settlement, ...wanted }) {
    const town = play.get(settlement, "settlement");
    const { name, loot, set } = goodsOf(catalogOf(play, town), wanted);
    if (!loot && !(set && isEquipment(set))) play.refuse({ reason: "noSuchGoods" });
    requireRoom(play, town);
    addToStores(play, town, wanted);
    play.emit({ type: "itemMoved", actor: town.id, name, how: "stocked" });
  },
});

export const stockDecks = defineCommand({
  schema: { settlement: piece },
  args: null,
  rights: gmOnly,
  run(play: PenancePlay, { settlement }) {
    const town = play.get(settlement, "settlement");
    const count = stockFromDecks(play, town, membersOf(play.state, town));
    if (count > 0) play.emit({ type: "decksStocked", actor: town.id, count });
  },
});

export const discardItem = defineCommand({
  schema: { settlement: piece, item: reference },
  ...WITH_CATALOG,
  rights: gmOnly,
  run(play: PenancePlay, { settlement, item }) {
    const town = play.get(settlement, "settlement");
    loseItem(play, town, storedItem(play, town, item));
  },
});
