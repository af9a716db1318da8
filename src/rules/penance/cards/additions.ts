import * as v from "valibot";
import { GM_ONLY } from "../../core/command";
import { lookUp } from "../../core/lookup";
import { together } from "../../core/play";
import { piece } from "../../core/schemas";
import { crewOf } from "../crew";
import { defineCommand, type PenancePlay } from "../play";
import { checkedPlan, rebuildObstacle } from "./building";
import { cardKey, RECIPE_PARTS, type CardSet, type Recipe, type RecipePart } from "./card";
import { DECK_RULES } from "./card-tables";
import { planDeck } from "./deck-plan";
import { HOMEBREW, homebrewIn, recipeKeyOf, withHomebrew, withoutVersion } from "./homebrew";
import { casketWithDeck, hpOf, isBlank, newCard } from "./piles";

declare module "../events" {
  interface PenanceEvents {
    addedToDeck: { name: string; updated: boolean };
  }
}

function listFor({ kind }: CardSet, recipe: Recipe): RecipePart {
  if (kind !== "core" && kind !== "tactics") return "equipment";
  return kind === "core" && recipe.core.length < DECK_RULES.core ? "core" : "tactics";
}

/**
 * Adds one card or item, and leaves the other cards where they are. A newer version of a custom one takes the old
 * one's place. Only a GM may send a definition; a player names one that the world has.
 */
export const addToDeck = defineCommand({
  schema: { casket: piece, what: v.union([cardKey, HOMEBREW]) },
  args: null,
  rights: ({ casket, what }) => (typeof what === "string" ? casket : GM_ONLY),
  setsUp: true,
  run(play: PenancePlay, { casket: actor, what }) {
    const casket = casketWithDeck(play, actor);
    const { deck } = casket;
    const known = play.options.libraryOf?.(actor) ?? play.refuse({ reason: "notLoaded" });
    const [key, library] =
      typeof what === "string" ? [what, known] : [recipeKeyOf(what), withHomebrew(known, [what])];
    const card = lookUp(library.cards, key);
    const set =
      lookUp(library.sets, card?.set ?? key) ??
      play.refuse({ reason: "unknownCards", details: { keys: key } });
    const { name } = card ?? set;
    if (RECIPE_PARTS.some((list) => deck.recipe[list].includes(key)))
      play.refuse({ reason: "alreadyInDeck", actor, details: { card: name } });

    const owned = play.options.equipmentOwned?.(actor);
    const before = planDeck(library, casket.class, deck.recipe, owned);
    const listed = deck.recipe[listFor(set, deck.recipe)];
    const older = listed.findIndex((other) => withoutVersion(other) === withoutVersion(key));
    listed[older < 0 ? listed.length : older] = key;
    const { cards, objections } = checkedPlan(play, library, casket.class, deck.recipe, owned);
    const waived = before.objections.map((objection) => JSON.stringify(objection));
    play.refuseUnlessForced(together(...objections.filter((one) => !waived.includes(JSON.stringify(one)))));
    play.refuseUnlessForced(rebuildObstacle(crewOf(play.state, casket)));

    const unclaimed = [...deck.cards];
    const kept = cards.map((planned) => {
      const index = unclaimed.findIndex((held) => withoutVersion(held.key) === withoutVersion(planned.key));
      const [held] = index < 0 ? [] : unclaimed.splice(index, 1);
      if (!held) return newCard(play.newId(), planned);
      // A weapon may have changed hands since it was mounted.
      const isAsMounted = held.key === planned.key && held.slot === planned.slot;
      return isAsMounted ? held : { ...held, ...planned };
    });
    deck.cards = [...kept, ...unclaimed.filter(isBlank)];
    deck.homebrew = homebrewIn(library, cards);
    casket.hp = hpOf(deck);
    play.emit({ type: "addedToDeck", actor, name, updated: older >= 0 });
  },
});
