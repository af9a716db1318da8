import { createHash } from "node:crypto";
import { ITEM_ART } from "../../src/data/art";
import type { CardSet, Library } from "../../src/rules/penance/cards/card";
import { asOwnCard, itemNameOf, mountingOf } from "../../src/rules/penance/cards/homebrew";
import { artOf } from "../../src/ui/penance/cards/card-art";
import type { Drafts } from "./sources";

/** Many keys begin alike, and an id is only 16 characters long. */
function slugFor(key: string): string {
  return createHash("sha256").update(key).digest("hex").slice(0, 16);
}

function costOf({ craft }: CardSet): string {
  if (!craft) return "";
  return `Crafted for ${craft.scrap ? `${craft.scrap} Scrap` : `${craft.credits ?? 0} Credits`}.`;
}

/** Every card of the library, and every set that is equipment, as an Item. */
export function cardDrafts(library: Library): Drafts {
  const cards = Object.values(library.cards).map((card) => ({
    slug: slugFor(card.key),
    name: itemNameOf(library, card),
    type: "card",
    img: artOf(card, card.set),
    system: { origin: card.key, cards: [asOwnCard(card)] },
  }));
  const equipment = Object.values(library.sets).flatMap((set) => {
    const mounting = mountingOf(library, set);
    if (!mounting) return [];
    const held = set.cards.flatMap((key) => library.cards[key] ?? []);
    return {
      slug: slugFor(set.key),
      name: set.name,
      type: "equipment",
      img: held[0] ? artOf(held[0], set.key) : ITEM_ART.equipment,
      system: { origin: set.key, ...mounting, cards: held.map(asOwnCard), description: costOf(set) },
    };
  });
  return { cards, equipment };
}
