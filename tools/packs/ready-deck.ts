import { lookUp } from "../../src/rules/core/lookup";
import type { Library } from "../../src/rules/penance/cards/card";
import { planDeck } from "../../src/rules/penance/cards/deck-plan";
import { newCard } from "../../src/rules/penance/cards/piles";
import { readLibrary } from "../builder/cards";
import { ToolError } from "../support/command";
import { type Data, merge, textOf } from "./data";

let library: Library | undefined;

/** `readyDeck: <key>` gives a casket's draft that deck, whole and not yet dealt, and the class that it is for. */
export function withReadyDeck({ readyDeck, ...draft }: Data): Data {
  if (readyDeck === undefined) return draft;
  library ??= readLibrary();
  const key = textOf(readyDeck);
  const deck = lookUp(library.readyDecks, key);
  if (!deck) throw new ToolError(`there is no ready deck "${key}"`);
  const { faction, core, tactics, equipment } = deck;
  const cards = planDeck(library, deck.class, deck).cards.map((card, index) => newCard(`card${index}`, card));
  const system = {
    class: deck.class,
    hp: { value: cards.length },
    deck: { recipe: { faction, core, tactics, equipment }, cards },
  };
  return merge(draft, { system });
}
