import { lookUp } from "../../../rules/core/lookup";
import type { Card, Library, Recipe } from "../../../rules/penance/cards/card";
import { ActorIndex } from "../../actor-index";
import { watchHomebrew, withCustomCards } from "./homebrew";
import { pilotOf, type CasketActor } from "../pilot/links";
import { loadedLibrary, loadLibrary } from "./library";

export function holdsDeck(actor: Actor.Implementation | null): boolean {
  return actor !== null && actor.isType("casket") && actor.system.hasDeck;
}

const deckHolders = new ActorIndex(holdsDeck);

/** Whether the rules may be asked about a card that has not been loaded. */
export function awaitsLibrary(): boolean {
  return loadedLibrary() === null && deckHolders.actors.length > 0;
}

/** From `ready`: loads the library as soon as the world has a deck, and never otherwise. */
export function watchForDecks(): void {
  const load = (): void => {
    // An action that needs it tries again, and says so if that fails too.
    if (awaitsLibrary()) loadLibrary().catch(console.error);
  };
  load();
  watchHomebrew();
  for (const hook of ["createActor", "updateActor", "createToken"] as const) Hooks.on(hook, load);
}

/** The cards that a casket can hold, custom ones included. Null until the library is loaded. */
export function libraryOf(casket: Actor.Implementation | null): Library | null {
  const shipped = loadedLibrary();
  return shipped && withCustomCards(shipped, casket?.isType("casket") ? casket.system.deck.homebrew : []);
}

/** Its pilot's faction, or else its deck's. */
export function factionOf(casket: CasketActor): Recipe["faction"] {
  const faction = pilotOf(casket)?.system.faction ?? "";
  return faction === "" ? casket.system.piles.recipe.faction : faction;
}

/** The keys of the sets of equipment that a casket's party owns, or null where nobody keeps count. */
type Inventory = (casket: Actor.Implementation) => readonly string[] | null;

let inventory: Inventory = () => null;

/** Has the builder mark other equipment as not owned, and the rules object to it. */
export function limitEquipmentTo(owned: Inventory): void {
  inventory = owned;
}

export function equipmentOwned(casket: Actor.Implementation | null): readonly string[] | null {
  return casket && inventory(casket);
}

/** What each card of a casket's deck does, by its key. */
export function definitionsFor(casket: Actor.OfType<"casket">): Record<string, Card> {
  const library = holdsDeck(casket) ? libraryOf(casket) : null;
  const cards = library
    ? casket.system.piles.cards.flatMap(({ key }) => lookUp(library.cards, key) ?? [])
    : [];
  return Object.fromEntries(cards.map((card) => [card.key, card]));
}
