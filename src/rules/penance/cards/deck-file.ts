import * as v from "valibot";
import type { Refusal } from "../../core/play";
import { RECIPE, type Library, type Recipe } from "./card";
import { readCardList, type DeckReading } from "./card-list";
import { FORMAT, VERSION } from "./deck-export";
import { planDeck, withoutUnknown } from "./deck-plan";

/** In characters. The largest deck is a twentieth of it. */
export const MAX_DECK_FILE = 100_000;

const figure = v.union([v.number(), v.pipe(v.string(), v.trim(), v.digits(), v.transform(Number))]);
const OURS = v.object({ format: v.literal(FORMAT), version: figure });
const OUR_RECIPE = v.object({
  ...RECIPE.entries,
  faction: v.pipe(v.string(), v.trim(), v.toLowerCase()),
  counts: v.optional(v.array(v.object({ key: v.string(), copies: figure }))),
});

/** What the game's own deck builder saves: the number of copies of each card, by its id. */
const THEIRS = v.object({
  deck: v.custom<object>((deck) => typeof deck === "object" && deck !== null && !Array.isArray(deck)),
});

/** Reads a file of either format. `faction` is the casket's, for a file whose cards do not tell. */
export function readDeckFile(
  text: string,
  library: Library,
  faction: Recipe["faction"],
): DeckReading | Refusal {
  if (text.length > MAX_DECK_FILE) return { reason: "deckFileTooLarge", details: { most: MAX_DECK_FILE } };
  const json = parsed(text);
  if ("reason" in json) return json;
  const { file } = json;
  const ours = v.safeParse(OURS, file);
  if (ours.success)
    return ours.output.version > VERSION ? { reason: "deckFileNewer" } : readRecipe(file, library);
  if (!v.is(THEIRS, file)) return { reason: "notADeckFile" };
  return readCardList(Object.entries(file.deck), library, faction);
}

function parsed(text: string): { file: unknown } | Refusal {
  try {
    // Trimming takes off a byte-order mark too.
    return { file: JSON.parse(text.trim()) };
  } catch (error) {
    // The parser's own words say where a file that was edited by hand goes wrong.
    return { reason: "deckFileUnreadable", details: { fault: (error as SyntaxError).message } };
  }
}

function readRecipe(file: unknown, library: Library): DeckReading | Refusal {
  const loose = v.safeParse(OUR_RECIPE, file);
  const strict = loose.success ? v.safeParse(RECIPE, loose.output) : loose;
  if (!strict.success)
    return { reason: "deckFileDamaged", details: { part: String(strict.issues[0].path?.[0].key) } };

  // The class decides where a card goes, and not whether it is known.
  const unknown = [...new Set(planDeck(library, "warden", strict.output).unknown)];
  return { recipe: withoutUnknown(strict.output, unknown), unknown, miscounted: [], ambiguous: [] };
}
