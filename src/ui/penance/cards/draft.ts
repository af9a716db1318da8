import type { DeckReport } from "../../../data/penance/cards/deck-report";
import { equipmentOwned, factionOf } from "../../../data/penance/cards/decks";
import type { CasketActor } from "../../../data/penance/pilot/links";
import { same } from "../../../rules/core/changes";
import { lookUp } from "../../../rules/core/lookup";
import { RECIPE_PARTS, type Library, type Recipe, type RecipePart } from "../../../rules/penance/cards/card";
import { emptyRecipe } from "../../../rules/penance/cards/card-state";
import { DECK_RULES } from "../../../rules/penance/cards/card-tables";
import { isEquipment, isOpenTo, planDeck, type DeckPlan } from "../../../rules/penance/cards/deck-plan";
import { FACTIONS } from "../../../rules/penance/pilot/pilot-tables";
import {
  entriesOf,
  isUnowned,
  matching,
  partHolding,
  type Entry,
  type Filter,
  type Shelf,
} from "./catalogue";

export interface FileReport extends DeckReport {
  file: string;
}

/** A deck that is being put together. Nothing of it is stored until it is built. */
export class Draft {
  recipe: Recipe;
  /** How it was read, if it came from a file. */
  report: FileReport | null = null;
  /** The recipe as the list came into view. It orders the list, so that no row moves as it is ticked. */
  #pinned: Recipe;

  /** It starts as the casket's deck, or else as the ready one for its faction and class. */
  constructor(
    readonly casket: CasketActor,
    public library: Library,
  ) {
    const { hasDeck, piles } = casket.system;
    this.recipe = emptyRecipe(factionOf(casket) || FACTIONS[0]);
    this.recipe = hasDeck ? structuredClone(piles.recipe) : (this.ready ?? this.recipe);
    this.#pinned = this.recipe;
  }

  get entries(): Entry[] {
    return entriesOf(this.library);
  }

  get plan(): DeckPlan {
    return planDeck(this.library, this.casket.system.class, this.recipe, equipmentOwned(this.casket));
  }

  get empty(): Recipe {
    return emptyRecipe(this.recipe.faction);
  }

  /** The faction's ready deck for this class, or failing that for another. */
  get ready(): Recipe | null {
    const decks = Object.values(this.library.readyDecks).filter(
      ({ faction }) => faction === this.recipe.faction,
    );
    const deck = decks.find((one) => one.class === this.casket.system.class) ?? decks[0];
    return deck ? { ...this.empty, core: deck.core, tactics: deck.tactics, equipment: deck.equipment } : null;
  }

  /** What the deck holds comes first, and equipment that the party lacks last. */
  matching(filter: Filter): Entry[] {
    const owned = equipmentOwned(this.casket);
    const rank = (entry: Entry): number => {
      if (filter.shelf === "chosen" || partHolding(this.#pinned, entry)) return 0;
      return isUnowned(entry, owned) ? 2 : 1;
    };
    return matching(this.entries, this.recipe, filter).sort((a, b) => rank(a) - rank(b));
  }

  start(recipe: Recipe, report: FileReport | null = null): void {
    this.recipe = recipe;
    this.#pinned = recipe;
    this.report = report;
  }

  pin(): void {
    this.#pinned = this.recipe;
  }

  toggle(key: string, shelf: Shelf): void {
    const { recipe } = this;
    const entry = this.entries.find((one) => one.key === key);
    if (!entry) return;
    const held = partHolding(recipe, entry);
    const part = held ?? partFor(recipe, entry, shelf);
    this.recipe = {
      ...recipe,
      [part]: held ? recipe[part].filter((other) => other !== key) : [...recipe[part], key],
      counts: recipe.counts?.filter((count) => !entry.cards.some((card) => card.key === count.key)),
    };
  }

  /** Drops all that the new faction may not hold. A ready deck that nobody has touched gives way to that faction's. */
  changeFaction(faction: Recipe["faction"]): void {
    const { library, recipe } = this;
    const isUntouched = same(recipe, this.ready);
    const stays = (key: string): boolean => {
      const set = lookUp(library.sets, lookUp(library.cards, key)?.set ?? key);
      return set !== undefined && isOpenTo(set, faction);
    };
    this.recipe = { ...recipe, faction, counts: recipe.counts?.filter(({ key }) => stays(key)) };
    for (const part of RECIPE_PARTS) this.recipe[part] = recipe[part].filter(stays);
    if (isUntouched) this.recipe = this.ready ?? this.recipe;
  }
}

/** A core card that is ticked when the core is full becomes a tactic, if there is room for one. */
function partFor({ core, tactics }: Recipe, { set }: Entry, shelf: Shelf): RecipePart {
  if (isEquipment(set)) return "equipment";
  const overflows = core.length >= DECK_RULES.core && tactics.length < DECK_RULES.tactics;
  return set.kind === "tactics" || shelf === "tactics" || overflows ? "tactics" : "core";
}
