import type { Library, Recipe } from "../../../rules/penance/cards/card";
import { DECK_RULES } from "../../../rules/penance/cards/card-tables";
import { isEquipment, isOpenTo, own } from "../../../rules/penance/cards/deck-plan";
import type { CasketClass } from "../../../rules/penance/combat/casket-tables";
import { partHolding, PARTS, type Entry, type Part, type Shelf } from "./catalogue";

// The edits that the deck builder makes to a recipe that has not been built yet.

export function emptyRecipe(faction: Recipe["faction"]): Recipe {
  return { faction, core: [], tactics: [], equipment: [], counts: [] };
}

/** A faction's ready deck for this class, or failing that for another. */
export function readyRecipe(
  library: Library,
  faction: Recipe["faction"],
  casketClass: CasketClass,
): Recipe | null {
  const decks = Object.values(library.readyDecks).filter((deck) => deck.faction === faction);
  const deck = decks.find((one) => one.class === casketClass) ?? decks[0];
  return deck
    ? { ...emptyRecipe(faction), core: deck.core, tactics: deck.tactics, equipment: deck.equipment }
    : null;
}

export function toggled(recipe: Recipe, entry: Entry, shelf: Shelf): Recipe {
  const held = partHolding(recipe, entry);
  const part = held ?? partFor(recipe, entry, shelf);
  return {
    ...recipe,
    [part]: held ? recipe[part].filter((key) => key !== entry.key) : [...recipe[part], entry.key],
    counts: recipe.counts?.filter(({ key }) => !entry.cards.some((card) => card.key === key)),
  };
}

/** A core card that is ticked when the core is full becomes a tactic, if there is room for one. */
function partFor({ core, tactics }: Recipe, { set }: Entry, shelf: Shelf): Part {
  if (isEquipment(set)) return "equipment";
  const overflows = core.length >= DECK_RULES.core && tactics.length < DECK_RULES.tactics;
  return set.kind === "tactics" || shelf === "tactics" || overflows ? "tactics" : "core";
}

/** The same recipe for another faction, less all that this one may not hold. */
export function movedTo(library: Library, recipe: Recipe, faction: Recipe["faction"]): Recipe {
  const stays = (key: string): boolean => {
    const set = own(library.sets, own(library.cards, key)?.set ?? key);
    return set !== undefined && isOpenTo(set, faction);
  };
  const moved = { ...recipe, faction, counts: recipe.counts?.filter(({ key }) => stays(key)) };
  for (const part of PARTS) moved[part] = recipe[part].filter(stays);
  return moved;
}
