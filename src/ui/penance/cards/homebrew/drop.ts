import { attempt } from "../../../../actions/attempt";
import { order } from "../../../../api/order";
import { homebrewOf, type CardItem } from "../../../../data/penance/cards/card-item";
import { isUnchanged } from "../../../../data/penance/cards/homebrew";
import { loadLibrary } from "../../../../data/penance/cards/library";
import { notify, t } from "../../../../platform/text";
import type { Library } from "../../../../rules/penance/cards/card";
import { setHolding } from "../../../../rules/penance/cards/deck-plan";
import { recipeKeyOf, type Homebrew } from "../../../../rules/penance/cards/homebrew";

/** Puts a dropped card or item of equipment into a casket's deck. */
export async function dropInDeck(casket: Actor.Implementation, item: CardItem): Promise<void> {
  const what = additionOf(item, await loadLibrary());
  if (!what) {
    notify("warn", t("CardForm.unfinished", { name: item.name }));
    return;
  }
  // One more card always breaks a full deck's limits, so a GM who drops one is not asked about them.
  const isGift = game.user.isGM && item.type === "card";
  const done = await attempt(({ force }) =>
    order((name) => ({ type: "addToDeck", casket: name.one(casket), what }), { force: force || isGift }),
  );
  if (done) notify("info", t("CardForm.dropped", { name: item.name, casket: casket.name }));
}

function additionOf(item: CardItem, library: Library): string | Homebrew | null {
  const { origin } = item.system;
  if (isUnchanged(item, library)) {
    // A card of an item has no place of its own in a recipe, so alone it goes in as a custom one.
    const { kind } = setHolding(library, origin) ?? {};
    if (!kind || kind === "core" || kind === "tactics") return origin;
  }
  const homebrew = homebrewOf(item);
  return homebrew && !game.user.isGM ? recipeKeyOf(homebrew) : homebrew;
}
