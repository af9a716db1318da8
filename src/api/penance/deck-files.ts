import type { ActionResult } from "../../actions/commands";
import { ActionError, refuse } from "../../actions/errors";
import { loadOrRefuse } from "../../actions/prepare";
import { reportOn, type DeckReport } from "../../data/penance/cards/deck-report";
import { factionOf, libraryOf } from "../../data/penance/cards/decks";
import { LIBRARY } from "../../data/penance/cards/library";
import type { CasketActor } from "../../data/penance/pilot/links";
import type { Library, Recipe } from "../../rules/penance/cards/card";
import { readDeckFile } from "../../rules/penance/cards/deck-file";
import { optionsIn } from "../arguments";
import type { Forceable, Target } from "../targets";
import { casketAt, decks } from "./decks";

/** The cards that a casket can hold, once they are loaded. */
export async function libraryFor(casket: CasketActor): Promise<Library> {
  await loadOrRefuse(LIBRARY);
  return libraryOf(casket) ?? refuse("notLoaded");
}

/** What a file would build on a casket, once the library is loaded. It changes nothing. */
export function previewDeck(casket: CasketActor, text: unknown): DeckReport & { recipe: Recipe } {
  if (typeof text !== "string") refuse("notADeckFile");
  const library = libraryOf(casket) ?? refuse("notLoaded");
  const reading = readDeckFile(text, library, factionOf(casket));
  if ("reason" in reading) throw new ActionError(reading);
  return { recipe: reading.recipe, ...reportOn(reading, library) };
}

/** A file with cards that are unknown or guessed at is refused, by their names, unless it is accepted or forced. */
export async function importDeck(
  target: Target,
  text: string,
  options?: { accept?: boolean } & Forceable,
): Promise<ActionResult & { notes: string[] }> {
  const { accept, force } = optionsIn(options);
  const { recipe, doubts, notes } = previewDeck(casketAt(target), text);
  if (doubts.length > 0 && !accept && !force) refuse("deckFileDoubts", { doubts: doubts.join(" ") });
  return { ...(await decks.build(target, { ...recipe, force })), notes: [...doubts, ...notes] };
}
