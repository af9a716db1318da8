import { lookUp } from "../../../rules/core/lookup";
import { parsedOrNull } from "../../../rules/core/schemas";
import type { Library } from "../../../rules/penance/cards/card";
import {
  asOwnCard,
  HOMEBREW,
  itemNameOf,
  mountingOf,
  withHomebrew,
  type Homebrew,
} from "../../../rules/penance/cards/homebrew";
import { cardsOn, homebrewOf, isCardItem, mountingOn, type CardItem } from "./card-item";

/** Whether an Item is still just what the library has under its origin. */
export function isUnchanged(item: CardItem, library: Library): boolean {
  const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  const card = lookUp(library.cards, item.system.origin);
  if (card) {
    const { name } = item;
    const isSameCard = isSame(cardsOn(item), [{ ...asOwnCard(card), name }]);
    return isSameCard && (name === card.name || name === itemNameOf(library, card));
  }
  const set = lookUp(library.sets, item.system.origin);
  const cards = set?.cards.flatMap((key) => library.cards[key] ?? []).map(asOwnCard);
  return (
    set?.name === item.name && isSame([mountingOn(item), cardsOn(item)], [mountingOf(library, set), cards])
  );
}

/** By what the casket carries, as text. */
const libraries = new Map<string, Library>();
let inWorld: Homebrew[] | undefined;

export function watchHomebrew(): void {
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, (item: Item.Implementation) => {
      if (!isCardItem(item)) return;
      inWorld = undefined;
      libraries.clear();
    });
  }
}

/** The shipped library, with the custom cards of the world that this user can see, and those that a deck carries. */
export function withCustomCards(shipped: Library, carried: readonly object[]): Library {
  inWorld ??= game.items.contents
    .flatMap((item: Item.Implementation) => (isCardItem(item) ? item : []))
    .filter((item) => item.visible && !isUnchanged(item, shipped))
    .flatMap((item) => homebrewOf(item) ?? []);
  if (inWorld.length + carried.length === 0) return shipped;

  const key = JSON.stringify(carried);
  // An imported file may have been edited, so what a deck carries is checked like anything from outside.
  const sound = (): Homebrew[] => carried.flatMap((stored) => parsedOrNull(HOMEBREW, stored) ?? []);
  const library = libraries.get(key) ?? withHomebrew(shipped, [...inWorld, ...sound()]);
  libraries.set(key, library);
  return library;
}
