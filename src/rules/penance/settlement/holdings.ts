import { casketOf } from "../crew";
import type { PenancePlay } from "../play";
import { endBoons } from "./boons";
import type { Settlement, StoredItem } from "./settlement-state";
import { MAX_STORES } from "./settlement-tables";

export function addToStores(
  play: PenancePlay,
  town: Settlement,
  { kind, key }: Pick<StoredItem, "kind" | "key">,
): StoredItem {
  const item = { id: play.newId(), kind, key, holder: "", upgraded: false };
  town.stores.push(item);
  return item;
}

/** For what is bought or made. Loot that has been rolled is always kept. */
export function requireRoom(play: PenancePlay, town: Settlement): void {
  if (town.stores.length >= MAX_STORES)
    play.refuse({ reason: "storesFull", actor: town.id, details: { most: MAX_STORES } });
}

export function storedItem(play: PenancePlay, town: Settlement, id: string): StoredItem {
  return town.stores.find((item) => item.id === id) ?? play.refuse({ reason: "notInStores", actor: town.id });
}

/** Takes an item from whoever has it, with all that it gave them. */
export function shelve(play: PenancePlay, item: StoredItem): void {
  const holder = play.state[item.holder];
  item.holder = "";
  if (holder?.kind !== "pilot") return;
  endBoons(holder, ({ id }) => id === item.id);
  const casket = casketOf(play.state, holder);
  if (casket) casket.weapons = casket.weapons.filter(({ id }) => id !== item.id);
}

export function takeFromStores(play: PenancePlay, town: Settlement, item: StoredItem): void {
  shelve(play, item);
  town.stores = town.stores.filter((other) => other !== item);
}
