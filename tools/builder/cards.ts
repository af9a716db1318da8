import path from "node:path";
import * as v from "valibot";
import { CARD_SET, flawsOf, READY_DECK, type Library } from "../../src/rules/penance/cards/card";
import { planDeck } from "../../src/rules/penance/cards/deck-plan";
import { slug } from "../../src/rules/penance/cards/vocabulary";
import { readWords } from "../packs/words";
import { failOn } from "../support/command";
import { listFiles, ROOT, writeFile } from "../support/files";
import { problemsIn } from "./yaml";

const FILE = /^(sets|decks)\/([^/]+)\.yaml$/;

/** Reads `sets/<key>.yaml` and `decks/<key>.yaml`. Fails with every card that is unsound and every illegal deck. */
export function readLibrary(folder = path.join(ROOT, "cards")): Library {
  const library: Library = { cards: {}, sets: {}, readyDecks: {} };
  // In this order, as decks are checked against the sets.
  const files = listFiles(folder).sort(
    (a, b) => Number(a.startsWith("decks")) - Number(b.startsWith("decks")),
  );
  const problems = files.flatMap((file) =>
    addFile(library, folder, file).map((problem) => `${file}: ${problem}`),
  );
  failOn("The card library has faults:", problems);
  return library;
}

/** Writes `cards.json`, which only a world with a deck loads. */
export function bundleCards(packageDir: string): Library {
  const library = readLibrary();
  writeFile(path.join(packageDir, "cards.json"), JSON.stringify(library));
  return library;
}

function addFile(library: Library, folder: string, file: string): string[] {
  const [, kind, key] = FILE.exec(file) ?? [];
  if (!v.is(slug, key)) return ["this is not sets/<key>.yaml or decks/<key>.yaml, with a key in kebab case"];
  return problemsIn(path.join(folder, file), (written) =>
    kind === "sets" ? addSet(library, key, written) : addDeck(library, key, written),
  );
}

function addSet(library: Library, key: string, written: unknown): string[] {
  const { cards, prefix = key, mountedOn, school, ...set } = v.parse(CARD_SET, written);
  library.sets[key] = { key, ...set, cards: Object.keys(cards).map((name) => `${prefix}/${name}`) };
  return Object.entries(cards).flatMap(([name, card]) => {
    const cardKey = `${prefix}/${name}`;
    const flaws = [
      ...flawsOf(card).map(inWords),
      ...(cardKey in library.cards ? ["another card has this key"] : []),
    ];
    library.cards[cardKey] = {
      key: cardKey,
      set: key,
      ...(mountedOn && { mountedOn }),
      ...(school && { school }),
      ...card,
    };
    return flaws.map((flaw) => `${name}: ${flaw}`);
  });
}

function inWords(flaw: string): string {
  return readWords(path.join(ROOT, "lang/en.json"))(`PENANCE.CardFlaw.${flaw}`);
}

function addDeck(library: Library, key: string, written: unknown): string[] {
  const deck = v.parse(READY_DECK, written);
  const { unknown, objections } = planDeck(library, deck.class, deck);
  library.readyDecks[key] = deck;
  return [
    ...unknown.map((missing) => `${missing} is not in the library, or cannot go there`),
    ...objections.map(({ reason, details = {} }) => `${reason} ${JSON.stringify(details)}`),
  ];
}
