import { lookUp } from "../../core/lookup";
import { damageOf, type CardSet, type Library } from "../cards/card";
import { hasDeck } from "../cards/piles";
import type { Trait } from "../cards/vocabulary";
import { casketOf } from "../crew";
import type { PenancePlay } from "../play";
import type { Pilot, Weapon } from "../state";
import { tablesOf, type Tables } from "../tables/tables";
import { giveBoon } from "./boons";
import { gearInUse } from "./gear-in-use";
import { addToStores, shelve, takeFromStores } from "./holdings";
import { lootNamed, type Loot } from "./loot";
import type { Settlement, StoredItem } from "./settlement-state";

// What the things in the stores are, and what they do for whoever has them.

declare module "../events" {
  interface PenanceEvents {
    itemLost: { name: string };
  }
}

export interface Catalog {
  tables: Tables;
  library: Library;
}

/** What an item is: a row of loot, a card set, or both. */
export interface Goods {
  name: string;
  loot?: Loot;
  set?: CardSet;
}

/** For a command that says `usesTables` and `usesCards`. */
export function catalogOf(play: PenancePlay, town: Settlement): Catalog {
  const library = play.options.libraryOf?.(town.id) ?? play.refuse({ reason: "notLoaded" });
  return { tables: tablesOf(play), library };
}

/** An item that the catalog has lost goes by its key. */
export function goodsOf(
  { tables, library }: Catalog,
  { kind, key }: Pick<StoredItem, "kind" | "key">,
): Goods {
  const loot = kind === "loot" ? lootNamed(tables, key) : undefined;
  const set = kind === "equipment" || loot?.equipment ? lookUp(library.sets, key) : undefined;
  return { name: loot?.name ?? set?.name ?? key, loot, set };
}

/** A set's plainest attack, which stands for it where there is no deck. */
function attackOf({ cards }: Library, set: CardSet): Pick<Weapon, "cost" | "damage" | "range"> | undefined {
  const attacks = set.cards.flatMap((key) => {
    const card = cards[key];
    const damage = card && damageOf(card);
    return damage ? { cost: card.cost, damage, range: card.range?.max ?? 1 } : [];
  });
  return attacks[0];
}

/** An upgrade adds to the damage of what can attack, and otherwise to Defense. */
export function upgradeOf(library: Library, set: CardSet): "damage" | "defense" {
  return set.kind !== "shield" && attackOf(library, set) ? "damage" : "defense";
}

function weaponFor(library: Library, set: CardSet, { id, upgraded }: StoredItem): Weapon | null {
  const plain = { id, name: set.name, traits: [] };
  const bonus = upgraded ? 1 : 0;
  if (set.kind === "shield")
    return { ...plain, kind: "shield", grip: "left", cost: 0, damage: 0, range: 1, defense: 1 + bonus };
  const attack = attackOf(library, set);
  const arm = set.kind === "weapon" ? "right" : "none";
  const grip = set.twoHanded ? "both" : arm;
  return attack
    ? { ...plain, kind: "attack", grip, ...attack, damage: attack.damage + bonus, defense: 0 }
    : null;
}

/** Gives an item to a pilot. Equipment becomes a weapon of a casket that has no deck to take its cards. */
export function equip(play: PenancePlay, town: Settlement, item: StoredItem, pilot: Pilot): void {
  const catalog = catalogOf(play, town);
  const { name, loot, set } = goodsOf(catalog, item);
  shelve(play, item);
  item.holder = pilot.id;

  const casket = casketOf(play.state, pilot);
  const weapon = casket && set && !hasDeck(casket) ? weaponFor(catalog.library, set, item) : null;
  if (casket && weapon) casket.weapons = [...casket.weapons, weapon];
  const upgrade: Trait[] =
    set && item.upgraded
      ? [{ modify: upgradeOf(catalog.library, set), by: 1, if: [{ equipped: set.key }] }]
      : [];
  const traits = [...(loot?.traits ?? []), ...upgrade];
  if (traits.length > 0) giveBoon(play, pilot, { id: item.id, name, lasts: "held", traits });
}

export function loseItem(play: PenancePlay, town: Settlement, item: StoredItem): void {
  play.emit({ type: "itemLost", actor: town.id, name: goodsOf(catalogOf(play, town), item).name });
  takeFromStores(play, town, item);
}

/** All that a pilot has, and what their deck was using besides. */
export function loseGear(play: PenancePlay, town: Settlement, pilot: Pilot): void {
  const used = gearInUse(play.state, town).filter(({ user }) => user === pilot.id);
  const lost = town.stores.filter(
    (item) => item.holder === pilot.id || used.some((use) => use.item === item),
  );
  for (const item of lost) loseItem(play, town, item);
}

/** Enters in the stores what these pilots' decks hold and the stores lack. Gives how many that was. */
export function stockFromDecks(play: PenancePlay, town: Settlement, pilots: readonly Pilot[]): number {
  const missing = gearInUse(play.state, town).filter(
    ({ user, item }) => !item && pilots.some(({ id }) => id === user),
  );
  for (const { key } of missing) addToStores(play, town, { kind: "equipment", key });
  return missing.length;
}
